"""From a student's question to the passages that answer it."""

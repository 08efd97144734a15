"""A course, how it is read and drawn, and the built-in courses."""

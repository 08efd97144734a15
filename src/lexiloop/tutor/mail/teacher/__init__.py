"""What the teacher is sent, and what the teacher's replies do."""

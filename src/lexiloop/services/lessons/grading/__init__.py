"""Grading a typed answer: by the word list, in Latin letters, and by the model."""

"""Finds a fact inside the long sections of a course that was built from notes."""

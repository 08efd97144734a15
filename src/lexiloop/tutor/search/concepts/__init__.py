"""Answers from concepts that were written as such, with names, definitions and short facts."""

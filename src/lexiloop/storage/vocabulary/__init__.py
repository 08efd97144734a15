"""Queries on words, and on the words that each learner has."""

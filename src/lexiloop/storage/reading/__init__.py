"""Queries on what learners read."""

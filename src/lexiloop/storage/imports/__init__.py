"""Queries on imports, and on the rows that they add."""

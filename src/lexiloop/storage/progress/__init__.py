"""Queries on lessons, and on what they add up to."""

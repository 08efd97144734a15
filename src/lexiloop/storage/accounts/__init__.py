"""Queries on learners, their profiles and their settings."""

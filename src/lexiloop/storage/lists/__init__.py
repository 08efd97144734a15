"""Queries on word lists."""

"""Queries on classes."""

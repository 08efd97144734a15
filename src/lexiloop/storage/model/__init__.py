"""Queries on the model's cached replies, and on its use."""

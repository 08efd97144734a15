"""Checking, creating and migrating a database."""

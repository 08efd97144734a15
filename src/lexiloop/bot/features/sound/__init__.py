"""Hearing a word."""

"""Finds the concepts in a document, their other names and their relations."""

"""Learning words from a text."""

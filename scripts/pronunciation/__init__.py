"""Scripts that build the tables of pronunciations."""

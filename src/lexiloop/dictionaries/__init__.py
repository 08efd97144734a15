"""The FreeDict dictionaries that an operator has installed, for words that the list lacks."""

"""Goes on with the last topic of a conversation."""

"""Voice clips of words: making, keeping and finding them."""

"""Named lists of words: making, practising, sharing and taking them."""

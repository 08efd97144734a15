"""Speech: what a word sounds like, and the voices that say it."""

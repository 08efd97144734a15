"""Questions about particular words, which the word list answers better than a course."""

"""Learning words from a text that the learner brings."""

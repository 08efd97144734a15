"""Looking words up, a learner's words, topics, and reported mistakes."""

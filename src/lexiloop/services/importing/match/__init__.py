"""Comparing a file with the learner's dictionary, to make a plan. Nothing here writes."""

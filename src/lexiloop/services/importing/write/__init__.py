"""Adding a confirmed plan to the learner's dictionary, one short transaction at a time."""

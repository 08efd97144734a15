"""A teacher's notes, the questions that students pass on, and the answers that are kept."""

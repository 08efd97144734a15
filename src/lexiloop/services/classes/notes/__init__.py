"""A class's notes, the questions that go to its teacher, and the answers that are kept."""

"""Questions to the tutor in the chat, answered from a course or from the word list."""

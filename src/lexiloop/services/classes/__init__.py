"""Classes: a teacher assigns words to students, and sees how they get on."""

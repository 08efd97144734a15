notes-button = 🎓 Notes and questions
notes-student-button = 🎓 Questions

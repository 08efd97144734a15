notes-button = 🎓 Apuntes y preguntas
notes-student-button = 🎓 Preguntas

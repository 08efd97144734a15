notes-button = 🎓 Конспекты и вопросы
notes-student-button = 🎓 Вопросы

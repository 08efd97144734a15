## A teacher who learns no language

class-teachers-menu = 🎓 Para enviar palabras o apuntes a tus estudiantes, abre primero su clase. Para buscar palabras y hacer tus propias lecciones, empieza a aprender un idioma.
class-i-teach = 🎓 Soy profe
class-learn-too = 🌍 Aprender un idioma
settings-of-teacher =
    ⚙️ <b>Ajustes</b>
    Lengua materna: { $native }
    Idioma de la interfaz: { $interface }
    Zona horaria: { $zone } (ahora, { $time })

    Las fechas de tus tareas e informes siguen esta zona horaria.

## The list of classes

go-class = 🎓 Clases
command-class = Dar una clase o ver las mías
class-intro =
    🎓 <b>Clases</b>
    ¿Enseñas un idioma? Crea una clase, asigna las palabras de cada semana y mira quién practica y qué les cuesta.
class-how-to-join = ¿Eres estudiante? Pide a tu profe el enlace de la clase.
class-yours =
    <b>Tus clases</b>
    🎓 enseñas · 🎒 estudias
class-new = ➕ Crear una clase
class-open = 🎓 Ir a la clase
class-ask-language = ¿Qué idioma aprende la clase?
class-ask-name = ¿Cómo se llama la clase? Tus estudiantes verán este nombre.
class-bad-name = El nombre debe tener alguna letra o cifra, y { $most } caracteres como máximo. Envía otro.
class-too-many-classes = Puedes dar hasta { $most } clases. Cierra alguna primero.

## Running a class

class-student-count = Estudiantes: { $count }
class-no-tasks = Aún no hay tareas.
class-invite-first = Pulsa «Invitar» para obtener el enlace para tus estudiantes.
class-assign = ➕ Asignar palabras
class-report = 📊 Informe
class-assignments = 📝 Tareas
class-students = 👥 Estudiantes
class-link = 🔗 Invitar
class-manage = ⚙️ Gestionar
class-link-on = Envía este enlace a tus estudiantes. Cualquiera que lo tenga puede unirse, hasta { $most } personas.
class-link-off = La clase no tiene enlace, así que nadie más puede unirse.
class-link-make = 🔗 Crear un enlace
class-link-replace = 🔄 Cambiar el enlace
class-link-revoke = 🚫 Anular el enlace
class-link-changed = Hecho. Los enlaces anteriores ya no funcionan.
class-rename = ✏️ Renombrar
class-close = 🗑 Cerrar la clase
class-close-question = ¿Cerrar «{ $name }» para siempre? Se borrarán sus tareas, informes, apuntes y respuestas guardadas. Tus estudiantes conservarán sus palabras y su progreso.
class-close-yes = 🗑 Sí, cerrarla
class-remove = 🚪 Quitar de la clase
class-remove-question = ¿Quitar a { $name }? Dejarás de ver su trabajo y no podrá volver a unirse hasta que lo permitas.
class-remove-yes = 🚪 Sí, quitar
class-readmit = Readmitir a quienes quitaste ({ $count })
class-readmitted = Ya pueden volver a unirse con el enlace.

## Assigning

class-ask-words =
    Envía las palabras, una por línea o en un archivo (hasta { $most }). Puedes añadir tus traducciones al { $native }:
    <i>palabra = traducción</i>
class-or-list = O elige una de tus listas.
class-translate-into = 🌍 Traduzco al { $language }
class-no-words = Ahí no hay palabras que asignar.
class-other-language = Parece que estas palabras no están en el idioma de la clase, o que las traducciones no están en el que elegiste.
class-too-many-words = En una tarea caben hasta { $most } palabras. Repártelas en varias.
class-no-room = En una clase caben hasta { $assignments } tareas, con { $words } palabras en total. Retira primero alguna antigua.
class-unknown-words = ⚠️ Quedan fuera porque no tengo su traducción: { $words }. Para incluirlas, vuelve atrás y envía de nuevo las palabras con traducción.
class-skipped-lines = ⚠️ Líneas que he omitido: { $lines }.
class-draft = 📝 <b>{ $title }</b> · { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
class-ask-date = ¿Para cuándo es? Pulsa una fecha o escríbela, por ejemplo «el viernes» o «15 de marzo».
class-confirm-date = Pulsa la fecha para confirmarla para «{ $title }», o escribe otra.
class-unclear-date = No he entendido la fecha. Prueba con «el viernes», «15 de marzo» o «en 2 semanas».
class-date-out-of-range = La fecha debe estar entre hoy y el { $last }. Envía otra.
class-ask-title = ¿Cómo se llamará la tarea?
class-assigned = ✅ Tarea asignada. { $count ->
        [0] Tus estudiantes recibirán las palabras al unirse.
        [one] Avisaré a tu estudiante cuando sea de día en su zona. Quien se una antes de la fecha también la recibirá.
       *[other] Avisaré a tus { $count } estudiantes cuando sea de día en su zona. Quien se una antes de la fecha también la recibirá.
    }
class-date-moved = ✅ Fecha guardada. Tus estudiantes la verán en /class, sin un segundo aviso.
class-see-progress = 📊 Progreso
class-pick-task = Elige una tarea para ver cómo va cada estudiante.
class-words-and-date = 📅 Palabras y fecha
class-withdraw = 🗑 Retirar
class-withdraw-question = ¿Retirar «{ $title }»? Desaparecerá de tus informes. Tus estudiantes conservarán las palabras.
class-withdraw-yes = 🗑 Sí, retirarla

## Joining, and a student's screens

class-invited = Te han invitado a una clase:
class-consent =
    <b>Tu profe verá</b>
    • el nombre que elijas;
    • cuántas de las palabras asignadas has empezado y cuántas te sabes, incluidas las que aprendiste antes;
    • qué días las practicas a partir de ahora y cuántas respuestas aciertas;
    • tus respuestas erróneas a ellas, junto con las de la clase y sin tu nombre;
    • con tu nombre, las preguntas de /ask que yo no sepa responder o que tú le envíes.

    <b>No verá</b> tu cuenta de Telegram, tus respuestas anteriores ni tus demás palabras, textos, preguntas e idiomas.

    Te enviaré un mensaje por cada tarea. Puedes salir cuando quieras con /class y desaparecerás de sus informes.
class-join = ✅ Unirme a la clase
class-ask-own-name = ¿Qué nombre quieres que vea tu profe? Escríbelo.
class-use-name = Usar «{ $name }»
class-name-taken = Ya hay alguien con ese nombre en la clase. Escríbelo con tu apellido o una inicial.
class-dead-link = Este enlace a una clase ya no funciona. Pide uno nuevo a tu profe.
class-barred = Tu profe te quitó de esta clase, así que necesitas su permiso para volver.
class-full = Esta clase está completa: admite hasta { $most } estudiantes.
class-too-many-joined = Puedes estar en { $most } clases como máximo. Sal de alguna primero.
class-welcome = ✅ Ya estás en la clase. Las palabras asignadas serán las primeras entre las nuevas.
class-your-name = Tu profe te ve como { $name }.
class-nothing-assigned = Aún no hay tareas. Te avisaré cuando haya una.
class-task = <b>{ $title }</b> · { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }, para el { $day }
class-progress = Empezadas: { $begun } · sabidas: { $known }
class-before-joining = El plazo venció antes del ingreso en la clase.
class-new-task = 📝 Tienes una tarea nueva:
class-words-first = Estas palabras serán las primeras entre las nuevas.
class-untranslated = ⚠️ Palabras sin traducción a tu idioma: { $count }. Conservan la traducción de tu profe.
class-practise = ▶️ Practicarlas
class-nothing-to-ask = No hay nada que preguntar: estas palabras están dominadas, apartadas o eliminadas.
class-not-learning = Ahora no estás aprendiendo el idioma de esta clase. Revisa /languages y tu lengua materna en /settings.
class-seen = 👁 Mi nombre y privacidad
class-change-name = ✏️ Cambiar mi nombre
class-leave = 🚪 Salir de la clase
class-leave-question = ¿Salir de «{ $name }»? Desaparecerás de los informes de tu profe y se borrarán las preguntas que le hiciste. Conservarás tus palabras y tu progreso.
class-leave-yes = 🚪 Sí, salir

## Reports

class-report-empty = Habrá informe cuando la clase tenga estudiantes y alguna tarea.
class-practised = <b>Han practicado en los últimos { $days } días:</b> { $count } de { $students }
class-and-more = y { $count } más
class-standing = 🟢 hecha: { $finished } · 🟡 en curso: { $going } · ⚪ sin empezar: { $idle }
class-troubles = <b>Lo más fallado en { $days } días</b>
class-trouble = • <b>{ $word }</b> — { $translation }: { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
class-practice = Practicó por última vez el { $last }. Respuestas en { $days } días: { $given }; correctas: { $right }.
class-not-practised = No ha practicado las palabras asignadas en los últimos { $days } días.
class-student-progress = { $name }: empezadas { $begun }, sabidas { $known }
class-what-is-known = Una palabra cuenta como sabida cuando se acierta entre opciones lo bastante como para pasar a escribirla.
class-rest-in-sheet = El resto está en la hoja de cálculo del informe.
class-chart = 📈 Gráfico
class-chart-days = Estudiantes que practican, de { $students }
class-chart-tasks = Tareas
class-chart-finished = hecha
class-chart-going = en curso
class-chart-idle = sin empezar
class-chart-words = Cuántos fallaron cada palabra
class-sheet = 📄 Hoja de cálculo
class-sheet-failed = Perdona, no he podido crear la hoja de cálculo. Inténtalo más tarde.
class-sheet-progress = Tareas
class-sheet-practice = Respuestas por día
class-sheet-words = Palabras difíciles
class-sheet-student = Estudiante
class-sheet-known = { $title }, { $day }: sabidas de { $size }
class-sheet-begun = { $title }, { $day }: empezadas de { $size }
class-sheet-last = Última práctica
class-sheet-answers = Respuestas en { $days } días
class-sheet-right = Correctas
class-sheet-word = Palabra
class-sheet-translation = Traducción
class-sheet-missed-by = Estudiantes que la fallaron
class-sheet-misses = Fallos en { $days } días
class-sheet-wrong = Respuestas erróneas

## Privacy

privacy-classes = Si te unes a una clase, guardo el nombre que elijas para ella. Hasta que salgas, tu profe ve ese nombre y tu trabajo con las palabras asignadas, como se detalla en /class. Si te quita de la clase, lo anoto para que no vuelvas a unirte. Si enseñas, guardo tus clases y tareas.
delete-classes = Se cerrarán las clases que das. Tus estudiantes conservarán sus palabras.
export-no-language = Aún no aprendes ningún idioma, así que no hay palabras que exportar. Este archivo tiene todo lo que guardo sobre ti, incluidas tus clases.

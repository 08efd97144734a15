## Ways between screens

back = ‹ Atrás
go-start = 🏠 Menú
go-lesson = ▶️ Lección
go-add = ➕ Añadir palabra
go-words = 📖 Mis palabras
go-stats = 📊 Progreso
go-languages = 🌍 Idiomas
go-settings = ⚙️ Ajustes
go-help = ❓ Ayuda
go-delete = 🗑 Borrar mis datos

## Telegram's command menu

command-lesson = Empezar o continuar una lección
command-stop = Terminar la lección
command-add = Buscar y añadir una palabra
command-words = Mis palabras
command-stats = Mi progreso
command-ask = Preguntar por la gramática o una palabra
command-languages = Cambiar de idioma o añadir otro
command-settings = Ajustes
command-import = Importar palabras
command-export = Exportar mis palabras
command-start = Menú principal
command-help = Cómo funciona
command-cancel = Cancelar el paso actual
command-privacy = Qué datos se guardan
command-delete = Borrar todos mis datos

help =
    <b>Cómo funciona</b>
    Primero eliges la traducción entre cuatro opciones. Cuando ya te sale, la escribes tú, en los dos sentidos. Las erratas se perdonan.

    Las palabras que fallas vuelven pronto, y las que sabes, cada vez menos. Tras { $mastered ->
        [one] { $mastered } acierto
       *[other] { $mastered } aciertos seguidos
    }, la palabra queda dominada.

    Fuera de una lección, envíame una palabra para buscarla, una duda sobre el idioma, o un texto, unos subtítulos o un libro para aprender sus palabras.
cancelled = Cancelado.
nothing-to-cancel = No hay nada que cancelar.
lesson-paused = La lección está en pausa. Retómala cuando quieras con /lesson.
terminal-help = Escribe un número para pulsar un botón, o la ruta de un archivo para enviarlo. Sal con /quit.

## When something does not fit

apology = Perdona, algo ha fallado por mi parte. Tu progreso está a salvo. Inténtalo de nuevo.
unknown-command = No conozco ese comando. En /help están todos.
text-only = No entiendo ese tipo de mensaje. Envíame una palabra o empieza una lección.
unreadable-update = No he podido leer ese mensaje. Si es un reenvío o un tipo nuevo de adjunto, copia el texto y envíamelo.
update-set-aside = Uno de tus mensajes me daba error una y otra vez, así que lo he omitido. Tu progreso está a salvo.
too-many-messages = Son demasiados mensajes a la vez. Responderé a los primeros { $limit } y omitiré el resto; vuelve a enviarlos cuando termine.
private-only = Solo doy clases individuales. Abre un chat privado conmigo y envía /start.
stale-button = Este botón ya no está activo y no ha cambiado nada. Vuelve a la lección con /lesson.
stale-request = Eso ya no está disponible y no ha cambiado nada.

## Privacy

privacy-kept =
    <b>Qué guardo</b>
    Tu identificador de Telegram, tus ajustes, tus palabras y tus respuestas con su hora. No guardo tu nombre, tu usuario ni tu teléfono. Las palabras que añades solo las ves tú. Si entras en la clasificación, los demás participantes verán tu apodo y tus puntos.
privacy-no-model = No hay ningún modelo de lenguaje conectado, así que tus palabras y respuestas no se envían a ninguno.
privacy-model = Para buscar una palabra, comprobar un sinónimo o responder a una duda, puedo enviar a un modelo de lenguaje esa palabra, respuesta o pregunta. Nunca recibe tu identificador, tu nombre ni tu historial.
privacy-erase = Guardo todo esto hasta que lo borres con /delete.
privacy-traces = Los registros conservan durante { $logs } días tu identificador y el tipo de cada acción, pero nada de lo que escribes. Las copias de seguridad se guardan { $backups ->
        [one] { $backups } día
       *[other] { $backups } días
    }.
delete-confirm = ¿Borrar tus ajustes, tus palabras y tu progreso en todos los idiomas? No se puede deshacer. Antes puedes guardar una copia con /export.
delete-yes = 🗑 Sí, borrarlo todo
deleted = Tus datos se han borrado. Si quieres volver a empezar, envía /start.
nothing-to-delete = No tengo ningún dato tuyo.

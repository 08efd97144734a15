## The learner's texts

go-read = 📰 Mis textos
command-read = Aprender palabras de un texto
read-how =
    📰 <b>Aprende con tus propios textos</b>
    Pega o reenvía cualquier texto en { $language }, o envíame un archivo. Te diré cuánto entiendes y elegiré las palabras que vale la pena aprender.
read-formats = Sirven artículos, subtítulos y libros: TXT, SRT, VTT, ASS, EPUB, FB2, DOCX, PDF o HTML, de hasta { $megabytes } MB.
read-listed = Abajo están tus textos (guardo los últimos { $most }), cada uno con el porcentaje de palabras que conoces.
read-length = { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
read-known = Probablemente conoces el { $percent } % de este texto.
read-ready = Ya puedes con él.
read-nearly-ready = Casi lo tienes: el resto se deduce.
read-with-effort = Podrás con él si usas un diccionario.
read-too-hard = De momento te costará.
read-your-words = Palabras de este texto que estás aprendiendo: { $count }. Ya te sabes { $known }.
read-after-yours = Apréndelas todas y llegarás al { $percent } %.
read-send-again = Ya no guardo las demás palabras de este texto. Envíamelo otra vez para elegir más.
read-remove = 🗑 Quitar este texto
read-remove-question = ¿Quitar «{ $title }» de tus textos? Las palabras que añadiste se quedan.
read-remove-yes = 🗑 Sí, quitarlo

## Choosing words

read-after = { $count ->
        [one] Aprende esta palabra y llegarás al { $percent } %.
       *[other] Aprende estas { $count } palabras y llegarás al { $percent } %.
    }
read-nothing-new = En este texto no tengo palabras nuevas que ofrecerte para tu nivel.
read-untranslated = Sin traducción: { $words }
read-know = La sé
read-not-known = ↩️ No la sé
read-add-ticked = ➕ Añadir las marcadas ({ $count })
read-add-best = ➕ Las { $count } mejores
read-add-all = ➕ Todas ({ $count })
read-senses = 🔀 Significados
read-which-word = Elige una palabra para ver su frase y sus otros significados.
read-which-sense = ¿Qué significa aquí?
read-one-sense = Es el único significado que tengo. Para añadir el tuyo, envíame <i>/add palabra = traducción</i>.
read-added = ✅ Palabras añadidas: { $count }. Cada una lleva como ejemplo su frase de tu texto.
read-had-them = Ya estás aprendiendo estas palabras.
read-lesson = ▶️ Lección con estas palabras
task-two-gaps = Completa los dos huecos en un solo mensaje
read-nothing-to-ask = No queda ninguna de estas palabras por practicar.
read-more-words = ☑️ Elegir palabras
read-undo = ↩️ Deshacer lo añadido
read-undo-question = ¿Deshacer lo añadido? Palabras que saldrán de tu diccionario: { $count }.
read-undo-yes = ↩️ Sí, deshacerlo
read-undone = Deshecho. Palabras retiradas: { $count }.

## The model

read-ask-model = ✨ Revisar con IA
read-consent =
    Un modelo de lenguaje puede decir qué significa cada palabra en tu texto y traducir las que me faltan.

    Para eso le enviaría hasta { $count } palabras cada vez, cada una con su frase, y solo cuando pulses este botón. Nunca recibe tu identificador ni tu nombre, y nadie más ve sus respuestas.

    Solo te lo preguntaré una vez. Puedes cambiar de idea en /read.
read-agree = ✅ Sí, enviar las frases
read-withdraw = 🔒 No enviar más frases a la IA
read-withdrawn = No enviaré más frases sin preguntarte.
read-checked = ✨ Palabras revisadas: { $asked }. Significados cambiados: { $changed }. Traducciones nuevas: { $new }.
read-over-budget = Has llegado al límite de hoy con el modelo de lenguaje. Puedes seguir eligiendo las palabras y sus significados por tu cuenta.
read-model-failed = El modelo de lenguaje no responde ahora. Inténtalo más tarde o elige tú los significados.

## What was sent

read-text-or-list = ¿Es un texto del que sacar palabras o una lista de palabras para importar?
read-as-text = 📰 Un texto
read-as-list = 📥 Una lista de palabras
read-other-language = Parece que este texto está en { $found }, pero ahora estás aprendiendo { $learned }.
read-switch = 🌍 Cambiar a { $language } y leerlo
read-link = No abro enlaces. Copia el texto de la página y pégalo aquí, o guarda la página y envíame el archivo.
read-picture = No puedo leer el texto de una imagen. Pega el texto o envíamelo en un archivo.
read-no-words = No he encontrado ahí ninguna palabra que aprender.
read-too-much = Este texto es demasiado grande para mí. Divídelo y envíamelo por partes.
read-died = La lectura se ha interrumpido y no se ha añadido nada. Inténtalo de nuevo.
read-scanned-pages = ⚠️ Páginas omitidas por ser imágenes escaneadas sin texto: { $count }.
read-damaged-parts = ⚠️ Parte del archivo está dañada, así que solo he leído el resto.

## Privacy

privacy-texts = De un texto que me envíes guardo el título, cuántas veces aparece cada palabra y las frases de las palabras que añadas. Mientras eliges, conservo también durante un día las frases de las demás palabras que te ofrezco. El texto en sí se conserva alrededor de una hora como mucho.
privacy-texts-model = Las frases de tus textos solo van al modelo si das tu permiso, y lo que responde sobre ellas es solo para ti.

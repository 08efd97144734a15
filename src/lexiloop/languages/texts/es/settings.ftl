settings =
    ⚙️ <b>Ajustes</b>
    Lengua materna: { $native }
    Idioma de la interfaz: { $interface }
    Aprendes: { $target }, { $level }
    Palabras por lección: { $size }
    Ritmo: { $pace }
    Zona horaria: { $zone } (ahora, { $time })
    Recordatorios: { $reminders ->
        [on] activados
       *[off] desactivados
    }
go-native = Lengua materna
go-interface = Idioma de la interfaz
go-level = Nivel
go-size = Tamaño de la lección
go-pace = Ritmo
go-zone = Zona horaria
go-variety = Variante regional
reminders-turn-off = 🔕 Sin recordatorios
reminders-turn-on = 🔔 Con recordatorios
ask-interface = ¿En qué idioma quieres que te hable?
ask-variety = Cuando una palabra cambia según la región, ¿cuál te enseño y te muestro primero? Como respuesta valen siempre las dos.
variety-US = 🇺🇸 Estadounidense
variety-GB = 🇬🇧 Británico
variety-ES = 🇪🇸 España
variety-LA = 🌎 Latinoamérica
ask-size = ¿Cuántas palabras quieres por lección? El cambio se aplica desde la próxima.
ask-pace =
    ¿Prefieres aprender más palabras o sabértelas mejor?

    <b>Más palabras</b>: con menos repasos caben más palabras nuevas, pero fallarás más.
    <b>Más repaso</b>: las palabras vuelven antes, así que olvidas menos, pero ves menos palabras nuevas.

    El cambio se aplica a cada palabra a partir de tu próxima respuesta.
pace-name = { $pace ->
        [more] Más palabras
        [surer] Más repaso
       *[balanced] Equilibrado
    }
ask-zone = De tu zona horaria depende cuándo empieza tu día y cuándo te llegan los recordatorios. Elige una ciudad, o escribe una grande que tengas cerca o una diferencia horaria, como UTC-5.
unknown-zone = No conozco esa zona horaria. Prueba con la capital de tu país o con una diferencia horaria, como UTC-5.
level-keep-or-restart = ¿Cambiar a <b>{ $level }</b>? Puedes conservar tus palabras y estadísticas o empezar de cero.
level-keep = Conservar y añadir palabras de { $level }
level-restart = Empezar de cero
level-confirm-restart = ¿Borrar tus lecciones, tu racha y tus estadísticas de { $language } y empezar de cero en { $level }? Las palabras que añadiste tú se quedan, como nuevas. No se puede deshacer.
level-restart-yes = Sí, empezar de cero
level-changed = Ahora tu nivel es <b>{ $level }</b>. { $added ->
        [0] Las palabras nuevas serán de este nivel.
        [one] He añadido { $added } palabra.
       *[other] He añadido { $added } palabras.
    }
go-own-language = Idioma y región
go-questions = Preguntas
own-language =
    Lengua materna: { $native }
    Idioma de la interfaz: { $interface }
ask-questions = Pulsa un ajuste para activarlo o desactivarlo.
switch-name = { $switch ->
        [listening] Preguntas con audio
        [shows_transliteration] Transliteración
        [types_in_latin] No tengo teclado ruso
       *[taps_only] Solo botones
    }
switch-note = { $switch ->
        [listening] <b>Preguntas con audio</b>: de vez en cuando oyes una palabra y la escribes.
        [shows_transliteration] <b>Transliteración</b>: en A1, las palabras rusas salen también en letras latinas: приве́т [privét].
        [types_in_latin] <b>Sin teclado ruso</b>: «privet» vale por «привет» en las respuestas y las búsquedas.
       *[taps_only] <b>Solo botones</b>: todas las preguntas tienen opciones y no hace falta escribir. Al escribirlas, las palabras se fijan mejor.
    }

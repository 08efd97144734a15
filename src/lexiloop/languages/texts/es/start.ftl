greeting = 👋 ¡Hola! Soy Lexiloop. Te enseño vocabulario en lecciones cortas y te recuerdo cada palabra antes de que la olvides.
ask-native = ¿Cuál es tu lengua materna?
ask-target = ¿Qué idioma quieres aprender?
ask-level = ¿Qué nivel tienes de { $language }?
level-A1 = estoy empezando
level-A2 = sé frases sencillas
level-B1 = me defiendo en el día a día
level-B2 = hablo con soltura
level-C1 = domino el idioma
level-C2 = casi como un nativo
ready = Todo listo: <b>{ $language }, { $level }</b>. { $words ->
        [0] Tu diccionario aún está vacío.
        [one] Para empezar, he elegido { $words } palabra.
       *[other] Para empezar, he elegido { $words } palabras frecuentes de tu nivel.
    }
ready-topics = ¿Prefieres empezar por viajes, trabajo o comida? Elige tus temas, ahora o más tarde.
menu = Estás aprendiendo <b>{ $language }, { $level }</b>.
due-today = Toca repasar { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }.
continue-lesson = ▶️ Continuar la lección
languages = <b>Tus idiomas</b>
languages-line = { $name }: { $level }, { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }
languages-choose = ¿Con cuál seguimos? Cada uno tiene su propio progreso.
language-not-offered = Lo siento, el { $language } no está disponible aquí. Puedes elegir entre: { $offered }.
menu-read = 📰 Leer un texto
go-practice = 🧩 Practicar
go-more = ⚙️ Clases, ajustes y más
menu-practice = Mira tus próximas palabras, practica sus formas o elige qué aprender.
menu-more = ¿Qué necesitas?

## Questions

task-new-word = Palabra nueva: elige la traducción
task-choose = Elige la traducción
task-type = Escríbelo en { $language }
task-gap = Completa con la forma correcta
hint = Pista: { $letters }
give-hint = 💡 Pista
dont-know = No lo sé
know-word = 😎 Ya sé esta palabra
stop-lesson = ⏹ Parar
tap-an-option = Elige una de las opciones. Para buscar una palabra, envía /add y la palabra.
type-an-answer = Esta es la pregunta actual. Escribe tu respuesta.
no-lesson = Ahora no hay ninguna lección en curso.
nothing-to-ask = Ahora mismo no tengo palabras que preguntarte aquí. Añade las tuyas o prueba otro nivel.

## Verdicts

verdict-correct = ✅ ¡Correcto!
verdict-typo = ✅ Correcto, pero ojo con cómo se escribe: { $expected }
verdict-form = ✅ ¡Correcto! La forma del diccionario es «{ $expected }».
verdict-misfit = ✅ Sabes la palabra, pero en esta frase va «{ $expected }».
verdict-synonym = ✅ Vale, aunque esperaba «{ $expected }».
verdict-claimed = ✅ La doy por buena. A partir de ahora aceptaré «{ $typed }».
verdict-wrong = ❌ No es «{ $typed }». La respuesta es «{ $expected }».
verdict-unchecked = ❌ Esperaba «{ $expected }» y ahora no puedo comprobar sinónimos. Si «{ $typed }» también vale, pulsa «Tenía razón».
verdict-skipped = 📝 Para recordar:
verdict-gender = ✅ La palabra es correcta, pero ojo con el género y el artículo: { $expected }
verdict-alternative = ☑️ «{ $typed }» es otro significado de «{ $shown }». No es un error, pero aquí buscaba «{ $expected }», así que volveré a preguntártela.
verdict-attested = ☑️ «{ $typed }» también puede valer, pero buscaba «{ $expected }», así que volveré a preguntártela. Si aquí significa lo mismo, pulsa «Tenía razón».
verdict-means = «{ $typed }» significa <i>{ $means }</i>.
verdict-false-friend = ⚠️ Es un falso amigo: «{ $typed }» solo se parece a «{ $shown }».
verdict-it-means = Significa <i>{ $means }</i>.
verdict-other-meanings = Otros significados de «{ $word }»: { $words }
first-letter = Empieza por: { $letter }
verdict-also = También vale: { $words }
moved-to-learning = ↩️ De momento volvemos a las opciones.
moved-to-reviewing = ⬆️ A partir de ahora escribirás esta palabra.
moved-to-mastered = 🏆 ¡Dominada! No volveré a preguntártela.
was-right = ✋ Tenía razón
counted-as-right = Cuenta como acierto.
leech = Esta palabra se te resiste. Puedes apartarla un tiempo.
park-leech = ⏸ Apartar esa palabra
dont-ask-again = 🙅 No preguntar más «{ $word }»
leech-parked = Palabra apartada. Puedes recuperarla en /words.

## The summary

summary =
    🏁 <b>Lección terminada</b>
    Aciertos: { $right }
    Fallos: { $wrong }
    Palabras nuevas: { $new }
    Pasan a respuesta escrita: { $promoted }
summary-mastered = Dominadas: { $count }
summary-mistakes = <b>Conviene repasar</b>
summary-empty = Lección detenida. Vuelve cuando quieras.
and-more = …y { $count } más
streak = 🔥 Racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
repeat-mistakes = 🔁 Repasar los fallos
level-run-out = Ya has visto todas las palabras que tengo de este nivel.
level-too-easy = Ya sabías casi todas las palabras nuevas de dos lecciones seguidas. Quizá te convenga el siguiente nivel.
level-too-hard = En las dos últimas lecciones te han costado las palabras nuevas. Puedes probar el nivel anterior sin perder tu progreso.
move-down = ⬇️ Bajar a { $level }
move-up = ⬆️ Pasar a { $level }

## Other ways to answer

cant-type = 👆 Ahora no puedo escribir
taps-from-now = El resto de la lección será solo con botones. Para dejarlo así, entra en /settings.
typed-in-latin = Está en letras latinas, así que no lo he contado. Responde en cirílico o pulsa el botón de abajo para seguir escribiendo así.
looked-up-in-latin = «{ $word }» parece ruso en letras latinas. Escríbelo en cirílico o pulsa el botón para seguir escribiendo así.
no-russian-keyboard = ⌨️ No tengo teclado ruso
latin-allowed = Desde ahora valen las letras latinas, como en «privet». Puedes cambiarlo en /settings.

## The preview

go-preview = 👀 Palabras nuevas
preview-first = 👀 Ver antes las palabras nuevas
preview-title = 👀 <b>Palabras nuevas de esta lección</b>{ $pages ->
        [1] {""}
       *[other] {" "}(página { $page } de { $pages })
    }
preview-none = Esta lección no tiene palabras nuevas, solo las que ya has visto.
preview-begin = ▶️ A las preguntas

## Verdicts. The model writes $reason, a clause that follows "because".

judged-right = ✅ Vale, aunque esperaba «{ $expected }», porque { $reason }.
judged-alternative = ☑️ «{ $typed }» no es un error, pero aquí buscaba «{ $expected }», porque { $reason }. Volveré a preguntártela.
judged-wrong = ❌ «{ $typed }» no vale, porque { $reason }. La respuesta correcta es «{ $expected }».

## Look-ups

more-meanings = 🔍 Más significados
no-more-meanings = No he encontrado más significados de «{ $word }».
no-such-word = Parece que la palabra «{ $word }» no existe.
still-working = Sigo buscando «{ $word }» y te la enviaré en cuanto la tenga. Mientras tanto, puedes continuar.
look-up-paused = No puedo buscar «{ $word }»: la búsqueda de palabras nuevas está en pausa por un problema técnico. Se reanudará sola, así que inténtalo más tarde. Las lecciones y las palabras que ya conozco siguen disponibles.
look-up-failed = Ahora mismo no he podido buscar «{ $word }». Inténtalo dentro de un rato.
look-up-over-budget = No puedo buscar «{ $word }»: has llegado al límite de búsquedas nuevas de hoy. Las lecciones y las palabras que ya conozco siguen disponibles.

## New words for a level

new-words-coming = Estoy preparando palabras nuevas para tu nivel. Te aviso en unos minutos.
new-words-ready = Tus palabras nuevas ya están listas.
new-words-failed = Ahora no puedo preparar palabras nuevas. Inténtalo más tarde o añade las tuyas con /add.

## Reports

report-mistake = ⚠️ Avisar de un error
report-which = ¿En qué significado está el error?
report-what = Gracias, he enviado tu aviso sobre «{ $word }». ¿Qué está mal exactamente?
report-thanks = Gracias, he enviado tu aviso.
flaw-translation = La traducción
flaw-example = El ejemplo
flaw-grammar = Las formas o la gramática
privacy-model-cache = Para responder más rápido, guardo lo que contesta el modelo junto con la palabra o respuesta a la que se refiere, pero sin tu identificador.
privacy-reports = Si avisas de un error, quien administra este bot verá esa palabra y tu respuesta.

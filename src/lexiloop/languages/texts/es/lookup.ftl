ask-word = Envíame una palabra en cualquiera de los dos idiomas. Para añadir tu propia traducción, escribe: <i>palabra = traducción</i>.
word-too-long = Es demasiado largo para ser una palabra. El límite es de { $limit } caracteres.
not-found = No he encontrado «{ $word }».
did-you-mean = ¿Buscabas alguna de estas?
own-pair-tip = Puedes añadirla tú: escribe <i>palabra = traducción</i>.
add-one = ➕ Añadir a mis palabras
add-all = ➕ Añadir todas
already-added = ✓ En tus palabras
typed-form = <b>{ $typed }</b>: { $lemma }, { $labels }
typed-form-of = <b>{ $typed }</b>: una forma de { $lemma }
related-words = De significado parecido: { $words }
show-forms = 📋 Formas
false-friend = ⚠️ No significa «{ $alike }». Eso se dice <i>{ $means }</i>.
entry-source = Fuente: { $source }

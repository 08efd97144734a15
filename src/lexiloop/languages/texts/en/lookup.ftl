ask-word = Send me a word in either language. To add your own translation, send both: <i>word = translation</i>.
word-too-long = That is too long for a word. The limit is { $limit } characters.
not-found = I couldn’t find “{ $word }”.
did-you-mean = Did you mean one of these?
own-pair-tip = You can add it yourself: send <i>word = translation</i>.
add-one = ➕ Add to my words
add-all = ➕ Add all
already-added = ✓ In your words
typed-form = <b>{ $typed }</b>: { $lemma }, { $labels }
typed-form-of = <b>{ $typed }</b>: a form of { $lemma }
related-words = Close in meaning: { $words }
show-forms = 📋 Forms
false-friend = ⚠️ It doesn’t mean “{ $alike }”. That is <i>{ $means }</i>.
entry-source = Source: { $source }

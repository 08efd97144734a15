ask-word = Пришлите слово на любом из двух языков. Чтобы добавить свой перевод, напишите так: <i>слово = перевод</i>.
word-too-long = Слишком длинно для слова. Максимум символов: { $limit }.
not-found = Я не нашёл «{ $word }».
did-you-mean = Может быть, вы искали что-то из этого?
own-pair-tip = Слово можно добавить самостоятельно: напишите <i>слово = перевод</i>.
add-one = ➕ Добавить в мои слова
add-all = ➕ Добавить все
already-added = ✓ В вашем словаре
typed-form = <b>{ $typed }</b>: { $lemma }, { $labels }
typed-form-of = <b>{ $typed }</b>: форма слова { $lemma }
related-words = Близкие по смыслу: { $words }
show-forms = 📋 Формы
false-friend = ⚠️ Это не «{ $alike }»: «{ $alike }» будет <i>{ $means }</i>.
entry-source = Источник: { $source }

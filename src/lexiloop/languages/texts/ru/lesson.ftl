## Questions

task-new-word = Новое слово: выберите перевод
task-choose = Выберите перевод
task-type = Напишите перевод на { $language }
task-gap = Впишите слово в нужной форме
hint = Подсказка: { $letters }
give-hint = 💡 Подсказка
dont-know = Не знаю
know-word = 😎 Я знаю это слово
stop-lesson = ⏹ Стоп
tap-an-option = Выберите вариант ниже. Чтобы найти слово, отправьте /add и само слово.
type-an-answer = Вот текущий вопрос. Напишите ответ.
no-lesson = Сейчас урок не идёт.
nothing-to-ask = Сейчас мне нечего здесь спросить. Добавьте свои слова или попробуйте другой уровень.

## Verdicts

verdict-correct = ✅ Верно!
verdict-typo = ✅ Верно, но есть опечатка. Правильно: { $expected }
verdict-form = ✅ Верно! Начальная форма — «{ $expected }».
verdict-misfit = ✅ Слово вы знаете, но в этом предложении нужно «{ $expected }».
verdict-synonym = ✅ Ответ засчитывается, но ожидалось «{ $expected }».
verdict-claimed = ✅ Засчитано. Теперь буду принимать и «{ $typed }».
verdict-wrong = ❌ Не «{ $typed }». Правильный ответ — «{ $expected }».
verdict-unchecked = ❌ Ожидалось «{ $expected }», а проверить синонимы сейчас не получается. Если «{ $typed }» тоже подходит, нажмите «Мой ответ верный».
verdict-skipped = 📝 Запомните:
verdict-gender = ✅ Слово верное, но обратите внимание на род и артикль: { $expected }
verdict-alternative = ☑️ «{ $typed }» — другое значение слова «{ $shown }». Это не ошибка, но здесь нужно «{ $expected }», поэтому спрошу ещё раз.
verdict-attested = ☑️ Перевод «{ $typed }» тоже возможен, но ожидалось «{ $expected }», поэтому спрошу ещё раз. Если смысл здесь тот же, нажмите «Мой ответ верный».
verdict-means = «{ $typed }» значит <i>{ $means }</i>.
verdict-false-friend = ⚠️ Ложный друг переводчика: слова «{ $typed }» и «{ $shown }» только похожи.
verdict-it-means = Ваш ответ значит <i>{ $means }</i>.
verdict-other-meanings = Другие значения «{ $word }»: { $words }
first-letter = Первая буква: { $letter }
verdict-also = Тоже подходит: { $words }
moved-to-learning = ↩️ Пока вернёмся к выбору из вариантов.
moved-to-reviewing = ⬆️ Теперь это слово вы будете писать сами.
moved-to-mastered = 🏆 Выучено! Больше его не спрошу.
was-right = ✋ Мой ответ верный
counted-as-right = Ответ засчитан.
leech = Это слово никак не запоминается. Его можно на время отложить.
park-leech = ⏸ Отложить то слово
dont-ask-again = 🙅 Не спрашивать «{ $word }»
leech-parked = Слово отложено. Вернуть его можно в /words.

## The summary

summary =
    🏁 <b>Урок окончен</b>
    Верных ответов: { $right }
    Ошибок: { $wrong }
    Новых слов: { $new }
    Теперь пишете сами: { $promoted }
summary-mastered = Выучено: { $count }
summary-mistakes = <b>Стоит повторить</b>
summary-empty = Урок остановлен. Возвращайтесь, когда будет удобно.
and-more = …и ещё { $count }
streak = 🔥 { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
repeat-mistakes = 🔁 Работа над ошибками
level-run-out = Вы познакомились со всеми словами этого уровня, которые у меня есть.
level-too-easy = Два урока подряд вы знали почти все новые слова. Возможно, вам больше подойдёт следующий уровень.
level-too-hard = Два урока подряд новые слова давались с трудом. Можно попробовать уровень пониже: прогресс сохранится.
move-down = ⬇️ Перейти на { $level }
move-up = ⬆️ Перейти на { $level }

## Other ways to answer

cant-type = 👆 Не могу печатать
taps-from-now = До конца урока — только кнопки. Включить это насовсем можно в /settings.
typed-in-latin = Ответ написан латиницей, поэтому пока не учтён. Напишите его кириллицей или нажмите кнопку ниже, чтобы и дальше писать так.
looked-up-in-latin = Похоже, «{ $word }» — русское слово, написанное латиницей. Напишите его кириллицей или нажмите кнопку, чтобы и дальше писать так.
no-russian-keyboard = ⌨️ У меня нет русской раскладки
latin-allowed = Теперь можно писать латиницей: «privet». Отключить это можно в /settings.

## The preview

go-preview = 👀 Новые слова
preview-first = 👀 Сначала новые слова
preview-title = 👀 <b>Новые слова этого урока</b>{ $pages ->
        [1] {""}
       *[other] {" "}(страница { $page } из { $pages })
    }
preview-none = В этом уроке нет новых слов, только уже знакомые.
preview-begin = ▶️ К вопросам

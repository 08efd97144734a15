go-alphabet = 🔤 Русский алфавит
command-alphabet = Научиться читать по-русски
alphabet-offer = Ещё не читаете кириллицу? На алфавит уйдёт минут десять.
alphabet-intro =
    <b>Русский алфавит</b>
    33 буквы за { $steps } коротких шагов, и на каждом — настоящие слова. Значок над гласной, как в слове <i>ма́ма</i>, показывает ударение.
alphabet-step = <b>Шаг { $number } из { $steps }</b>
alphabet-letter = <b>{ $letter }</b> ({ $latin }): { $sound }
alphabet-read = Прочитать слова ›
alphabet-letters = ‹ Буквы
alphabet-question = Как это читается?
alphabet-right = ✅ { $word } читается <b>{ $reading }</b>: { $meaning }.
alphabet-wrong = ❌ { $word } читается <b>{ $reading }</b>: { $meaning }.
alphabet-step-done = Пройдено букв: { $count } из 33.
alphabet-next = Следующие буквы ›
alphabet-finished = 🎉 Все 33 буквы пройдены. Вы читаете по-русски!

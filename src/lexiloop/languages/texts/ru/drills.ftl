task-form = Напишите форму слова
task-form-choice = Выберите форму слова
task-gender = Выберите род
task-article = Выберите артикль
form-in-full = { $row ->
        [feminine] женский род
        [third-person] настоящее время, после he, she, it
        [present] настоящее время
        [perfect] перфект (pretérito perfecto)
        [past] { $language ->
            [en] прошедшее время (Past Simple)
           *[other] прошедшее время
        }
        [preterite] претерит (indefinido)
        [imperfect] имперфект (imperfecto)
        [future] { $language ->
            [es] простое будущее время
           *[other] будущее время
        }
        [conditional] условное наклонение (condicional)
        [subjunctive] настоящее время сослагательного (presente de subjuntivo)
        [imperfect-subjunctive] имперфект сослагательного (imperfecto de subjuntivo)
        [imperative] повелительное наклонение
        [gerund] { $language ->
            [en] форма на -ing
           *[other] герундий
        }
        [participle] { $language ->
            [en] третья форма (Past Participle)
           *[other] причастие
        }
        [short] краткая форма
        [comparative] сравнительная степень
        [superlative] превосходная степень
        [nominative] именительный падеж
        [genitive] родительный падеж
        [dative] дательный падеж
        [accusative] винительный падеж
        [instrumental] творительный падеж
        [prepositional] предложный падеж
       *[plural] множественное число
    }
gender-name = { $gender ->
        [f] женский род
        [n] средний род
       *[m] мужской род
    }
verdict-other-form = «{ $typed }» — другая форма: { $form }.
go-forms = 🧩 Формы слов
forms-none = Формы и род я спрашиваю только у существительных, глаголов и прилагательных, которые вы уже пишете сами, а таких пока нет. Пройдите ещё несколько уроков.

## Listening

task-listen = 🎧 Послушайте
what-do-you-hear = <b>Что вы слышите?</b> Запишите без перевода.
cant-listen = 🔇 Не могу слушать
no-sound-from-now = В этом уроке вопросов на слух больше не будет. Отключить их насовсем можно в /settings.
verdict-homophone = ✅ Засчитано: «{ $typed }» звучит так же. На этот раз было «{ $expected }».

task-form = Escribe la forma
task-form-choice = Elige la forma
task-gender = Elige el género
task-article = Elige el artículo
form-in-full = { $row ->
        [feminine] femenino
        [third-person] presente, con he, she o it
        [present] presente
        [perfect] pretérito perfecto compuesto
        [past] { $language ->
            [en] pasado simple
           *[other] pasado
        }
        [preterite] pretérito indefinido
        [imperfect] pretérito imperfecto
        [future] { $language ->
            [es] futuro simple
           *[other] futuro
        }
        [conditional] condicional
        [subjunctive] presente de subjuntivo
        [imperfect-subjunctive] imperfecto de subjuntivo
        [imperative] imperativo
        [gerund] { $language ->
            [en] forma en -ing
           *[other] gerundio
        }
        [participle] participio pasado
        [short] forma corta
        [comparative] comparativo
        [superlative] superlativo
        [nominative] nominativo
        [genitive] genitivo
        [dative] dativo
        [accusative] acusativo
        [instrumental] instrumental
        [prepositional] preposicional
       *[plural] plural
    }
gender-name = { $gender ->
        [f] femenino
        [n] neutro
       *[m] masculino
    }
verdict-other-form = «{ $typed }» es otra forma: { $form }.
go-forms = 🧩 Practicar formas
forms-none = Solo pregunto las formas y el género de los sustantivos, verbos y adjetivos que ya escribes, y aún no tengo ninguno. Haz antes unas lecciones más.

## Listening

task-listen = 🎧 Escucha
what-do-you-hear = <b>¿Qué oyes?</b> Escríbelo en { $language }.
cant-listen = 🔇 Ahora no puedo escuchar
no-sound-from-now = No habrá más audios en esta lección. Para quitarlos del todo, entra en /settings.
verdict-homophone = ✅ Vale: «{ $typed }» suena igual. Esta vez era «{ $expected }».

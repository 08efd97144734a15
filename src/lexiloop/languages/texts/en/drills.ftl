task-form = Type the form
task-form-choice = Choose the form
task-gender = Choose the gender
task-article = Choose the article
form-in-full = { $row ->
        [feminine] feminine
        [third-person] present, after he, she or it
        [present] present
        [perfect] present perfect
        [past] { $language ->
            [en] past simple
           *[other] past
        }
        [preterite] preterite
        [imperfect] imperfect
        [future] { $language ->
            [es] simple future
           *[other] future
        }
        [conditional] conditional
        [subjunctive] present subjunctive
        [imperfect-subjunctive] imperfect subjunctive
        [imperative] imperative
        [gerund] { $language ->
            [en] -ing form
           *[other] gerund
        }
        [participle] past participle
        [short] short form
        [comparative] comparative
        [superlative] superlative
        [nominative] nominative
        [genitive] genitive
        [dative] dative
        [accusative] accusative
        [instrumental] instrumental
        [prepositional] prepositional
       *[plural] plural
    }
gender-name = { $gender ->
        [f] feminine
        [n] neuter
       *[m] masculine
    }
verdict-other-form = “{ $typed }” is another form: { $form }.
go-forms = 🧩 Practise forms
forms-none = I ask forms and genders only for nouns, verbs and adjectives that you already type, and I have none to ask yet. Take a few more lessons first.

## Listening

task-listen = 🎧 Listen
what-do-you-hear = <b>What do you hear?</b> Type it in { $language }.
cant-listen = 🔇 I can’t listen now
no-sound-from-now = No more listening in this lesson. To turn it off for good, see /settings.
verdict-homophone = ✅ That counts: “{ $typed }” sounds the same. This time it was “{ $expected }”.

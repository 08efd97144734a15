settings =
    ⚙️ <b>Settings</b>
    Native language: { $native }
    Interface: { $interface }
    Learning: { $target }, { $level }
    Words per lesson: { $size }
    Pace: { $pace }
    Time zone: { $zone } (now { $time })
    Reminders: { $reminders ->
        [on] on
       *[off] off
    }
go-native = Native language
go-interface = Interface language
go-level = Level
go-size = Lesson size
go-pace = Pace
go-zone = Time zone
go-variety = Regional words
reminders-turn-off = 🔕 No reminders
reminders-turn-on = 🔔 Remind me
ask-interface = Which language should I talk to you in?
ask-variety = Where a word differs by region, which one should I teach and show first? Both always count as answers.
variety-US = 🇺🇸 American
variety-GB = 🇬🇧 British
variety-ES = 🇪🇸 Spain
variety-LA = 🌎 Latin America
ask-size = How many words should a lesson have? The change applies from the next lesson.
ask-pace =
    Would you rather know more words, or know them more surely?

    <b>More words</b>: fewer reviews leave room for new words, but you’ll make more mistakes.
    <b>Surer words</b>: words come back sooner, so you forget less, but meet fewer new ones.

    The change applies to each word from the next time you answer it.
pace-name = { $pace ->
        [more] More words
        [surer] Surer words
       *[balanced] Balanced
    }
ask-zone = Your time zone sets when your day begins and when I may remind you. Pick a city, or type a big one near you or an offset such as UTC+2.
unknown-zone = I don’t know that time zone. Try your country’s capital, or an offset such as UTC+2.
level-keep-or-restart = Switch to <b>{ $level }</b>? You can keep your words and statistics, or start afresh.
level-keep = Keep my progress, add { $level } words
level-restart = Start afresh
level-confirm-restart = Erase your lessons, streak and statistics in { $language }, and start afresh at { $level }? Words you added yourself stay, as new ones. This can’t be undone.
level-restart-yes = Yes, start afresh
level-changed = Your level is now <b>{ $level }</b>. { $added ->
        [0] New words will come from this level.
        [one] I’ve added { $added } word.
       *[other] I’ve added { $added } words.
    }
go-own-language = Language and region
go-questions = Questions
own-language =
    Native language: { $native }
    Interface: { $interface }
ask-questions = Tap a setting to turn it on or off.
switch-name = { $switch ->
        [listening] Listening questions
        [shows_transliteration] Transliteration
        [types_in_latin] I have no Russian keyboard
       *[taps_only] Taps only
    }
switch-note = { $switch ->
        [listening] <b>Listening questions</b>: now and then you hear a word and type it.
        [shows_transliteration] <b>Transliteration</b>: at A1, Russian words are also shown in Latin letters: приве́т [privét].
        [types_in_latin] <b>No Russian keyboard</b>: “privet” counts as «привет» in answers and look-ups.
       *[taps_only] <b>Taps only</b>: every question has options, so you never type. Typing makes words stick better.
    }

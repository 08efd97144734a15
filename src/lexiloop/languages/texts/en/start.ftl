greeting = 👋 Hi! I’m Lexiloop. I teach vocabulary in short lessons, and bring each word back before you forget it.
ask-native = What is your native language?
ask-target = Which language would you like to learn?
ask-level = What is your level in { $language }?
level-A1 = just starting
level-A2 = simple everyday phrases
level-B1 = everyday conversation
level-B2 = confident on most topics
level-C1 = fluent
level-C2 = near-native
ready = All set: <b>{ $language }, { $level }</b>. { $words ->
        [0] Your dictionary is empty so far.
        [one] I’ve picked { $words } word to start with.
       *[other] I’ve picked { $words } common words at your level to start with.
    }
ready-topics = Want words about travel, work or food first? Pick your topics, now or later.
menu = You are learning <b>{ $language }, { $level }</b>.
due-today = { $count ->
        [one] { $count } word is
       *[other] { $count } words are
    } due for review.
continue-lesson = ▶️ Continue the lesson
languages = <b>Your languages</b>
languages-line = { $name }: { $level }, { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
languages-choose = Which one shall we work on? Each keeps its own progress.
language-not-offered = Sorry, { $language } isn’t offered here. The languages are: { $offered }.
menu-read = 📰 Read a text
go-practice = 🧩 Practice
go-more = ⚙️ Classes, settings and more
menu-practice = See your next new words, practise word forms, or choose what to learn.
menu-more = What do you need?

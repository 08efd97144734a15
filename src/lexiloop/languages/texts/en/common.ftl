## Ways between screens

back = ‹ Back
go-start = 🏠 Menu
go-lesson = ▶️ Lesson
go-add = ➕ Add a word
go-words = 📖 My words
go-stats = 📊 Progress
go-languages = 🌍 Languages
go-settings = ⚙️ Settings
go-help = ❓ Help
go-delete = 🗑 Delete my data

## Telegram's command menu

command-lesson = Start or continue a lesson
command-stop = End the lesson
command-add = Look up and add a word
command-words = My words
command-stats = My progress
command-ask = Ask about grammar or a word
command-languages = Switch or add a language
command-settings = Settings
command-import = Import words
command-export = Export my words
command-start = Main menu
command-help = How it works
command-cancel = Cancel the current step
command-privacy = What is stored about me
command-delete = Delete all my data

help =
    <b>How it works</b>
    First you pick a word’s translation from four options. Once that goes well, you type it, in both directions. Typos are forgiven.

    Words you miss come back soon, and words you know come back less and less often. After { $mastered ->
        [one] { $mastered } right answer
       *[other] { $mastered } right answers
    } in a row, a word is mastered.

    Outside a lesson, send me a word to look it up, a question about the language, or a text, subtitles or a book to learn its words.
cancelled = Cancelled.
nothing-to-cancel = There is nothing to cancel.
lesson-paused = The lesson is paused. Pick it up any time with /lesson.
terminal-help = Type a number to press a button, or a file’s path to send the file. /quit exits.

## When something does not fit

apology = Sorry, something went wrong on my side. Your progress is safe. Please try again.
unknown-command = I don’t know that command. /help lists them all.
text-only = I can’t read that kind of message. Send me a word, or start a lesson.
unreadable-update = I couldn’t read that message. If it is a forward or a new kind of attachment, copy its text and send me that.
update-set-aside = I kept failing on one of your messages, so I skipped it. Your progress is safe.
too-many-messages = That is more messages than I can take at once. I’ll answer the first { $limit } and skip the rest, so send those again when I’m done.
private-only = I teach one to one. Open a private chat with me and send /start.
stale-button = This button is out of date, so nothing changed. /lesson shows where you are.
stale-request = That is no longer available, so nothing changed.

## Privacy

privacy-kept =
    <b>What I keep</b>
    Your Telegram ID, your settings, your words, and your answers with their times. I don’t keep your name, username or phone number. Words you add are visible only to you. If you join the leaderboard, its other members see your nickname and points.
privacy-no-model = No language model is connected, so your words and answers are not sent to one.
privacy-model = To look up a word, check a synonym or answer a question, I may send a language model that word, answer or question. It never gets your ID, name or history.
privacy-erase = I keep all this until you erase it with /delete.
privacy-traces = Logs hold your ID and the kind of each action, but nothing you typed, for { $logs } days. Backups are kept for { $backups ->
        [one] { $backups } day
       *[other] { $backups } days
    }.
delete-confirm = Delete your settings, words and progress in every language? This can’t be undone. You can save a copy first with /export.
delete-yes = 🗑 Yes, delete everything
deleted = Your data is deleted. Send /start if you ever want to begin again.
nothing-to-delete = I have nothing stored about you.

## Questions

task-new-word = New word: choose the translation
task-choose = Choose the translation
task-type = Type it in { $language }
task-gap = Fill the gap with the right form
hint = Hint: { $letters }
give-hint = 💡 Hint
dont-know = I don’t know
know-word = 😎 I know this word
stop-lesson = ⏹ Stop
tap-an-option = Choose an option below. To look up a word, send /add and the word.
type-an-answer = Here is the current question. Type your answer.
no-lesson = No lesson is open right now.
nothing-to-ask = I have no words to ask here right now. Add some of your own, or try another level.

## Verdicts

verdict-correct = ✅ Right!
verdict-typo = ✅ Right, but mind the spelling: { $expected }
verdict-form = ✅ Right! The dictionary form is “{ $expected }”.
verdict-misfit = ✅ You know the word, but this sentence needs “{ $expected }”.
verdict-synonym = ✅ That counts, though I expected “{ $expected }”.
verdict-claimed = ✅ Counted. I’ll accept “{ $typed }” from now on.
verdict-wrong = ❌ Not “{ $typed }”. The answer is “{ $expected }”.
verdict-unchecked = ❌ I expected “{ $expected }”, and I can’t check synonyms right now. If “{ $typed }” fits too, press “I was right”.
verdict-skipped = 📝 One to remember:
verdict-gender = ✅ Right word, but mind the gender and its article: { $expected }
verdict-alternative = ☑️ “{ $typed }” is another meaning of “{ $shown }”. It’s not a mistake, but here I wanted “{ $expected }”, so I’ll ask again.
verdict-attested = ☑️ “{ $typed }” may fit too, but I wanted “{ $expected }”, so I’ll ask again. If it means the same here, press “I was right”.
verdict-means = “{ $typed }” means <i>{ $means }</i>.
verdict-false-friend = ⚠️ A false friend: “{ $typed }” only looks like “{ $shown }”.
verdict-it-means = It means <i>{ $means }</i>.
verdict-other-meanings = Other meanings of “{ $word }”: { $words }
first-letter = It starts with: { $letter }
verdict-also = Also accepted: { $words }
moved-to-learning = ↩️ Back to multiple choice for now.
moved-to-reviewing = ⬆️ From now on you’ll type this word.
moved-to-mastered = 🏆 Mastered! I won’t ask it again.
was-right = ✋ I was right
counted-as-right = Counted as right.
leech = This word keeps slipping away. You can park it for a while.
park-leech = ⏸ Park that word
dont-ask-again = 🙅 Don’t ask “{ $word }” again
leech-parked = Parked. You can restore it in /words.

## The summary

summary =
    🏁 <b>Lesson finished</b>
    Right: { $right }
    Wrong: { $wrong }
    New words: { $new }
    Moved up to typing: { $promoted }
summary-mastered = Mastered: { $count }
summary-mistakes = <b>Worth another look</b>
summary-empty = Lesson stopped. Come back whenever you like.
and-more = …and { $count } more
streak = 🔥 { $days ->
        [one] { $days } day
       *[other] { $days } days
    } in a row
repeat-mistakes = 🔁 Repeat my mistakes
level-run-out = You have met all the words I have at this level.
level-too-easy = You knew nearly all the new words in two lessons running. The next level may suit you better.
level-too-hard = The new words have been hard for two lessons running. You could try the level below; your progress stays.
move-down = ⬇️ Move down to { $level }
move-up = ⬆️ Move up to { $level }

## Other ways to answer

cant-type = 👆 I can’t type now
taps-from-now = Only taps for the rest of this lesson. To keep it that way, see /settings.
typed-in-latin = That’s in Latin letters, so I haven’t counted it. Answer in Cyrillic, or press the button below to keep typing this way.
looked-up-in-latin = “{ $word }” looks like Russian in Latin letters. Type it in Cyrillic, or press the button to keep typing this way.
no-russian-keyboard = ⌨️ I have no Russian keyboard
latin-allowed = Latin letters count from now on, as in “privet”. You can change this in /settings.

## The preview

go-preview = 👀 New words
preview-first = 👀 See the new words first
preview-title = 👀 <b>New words in this lesson</b>{ $pages ->
        [1] {""}
       *[other] {" "}(page { $page } of { $pages })
    }
preview-none = This lesson has no new words, only ones you’ve met before.
preview-begin = ▶️ On to the questions

## Verdicts. The model writes $reason, a clause that follows "because".

judged-right = ✅ That counts, though I expected “{ $expected }”, because { $reason }.
judged-alternative = ☑️ “{ $typed }” is not a mistake, but here I wanted “{ $expected }”, because { $reason }. I’ll ask again.
judged-wrong = ❌ “{ $typed }” is wrong, because { $reason }. The right answer is “{ $expected }”.

## Look-ups

more-meanings = 🔍 More meanings
no-more-meanings = I found no other meanings of “{ $word }”.
no-such-word = I found no such word as “{ $word }”.
still-working = I’m still looking up “{ $word }”, and will send it as soon as I have it. You can carry on meanwhile.
look-up-paused = I can’t look up “{ $word }”: a technical problem has paused new look-ups. They will resume on their own, so try again later. Lessons and the words I already know still work.
look-up-failed = I couldn’t look up “{ $word }” just now. Please try again a little later.
look-up-over-budget = I can’t look up “{ $word }”: you have reached today’s limit for new look-ups. Lessons and the words I already know still work.

## New words for a level

new-words-coming = I’m preparing new words for your level, and will let you know in a few minutes.
new-words-ready = Your new words are ready.
new-words-failed = I can’t prepare new words right now. Try again later, or add some of your own with /add.

## Reports

report-mistake = ⚠️ Report a mistake
report-which = Which meaning has the mistake?
report-what = Thanks, I’ve passed on your report about “{ $word }”. What exactly is wrong?
report-thanks = Thanks, I’ve passed on your report.
flaw-translation = The translation
flaw-example = The example
flaw-grammar = The forms or the grammar
privacy-model-cache = To answer faster, I keep the model’s replies together with the word or answer they are about, but not with your ID.
privacy-reports = If you report a mistake, the person who runs this bot sees that word and your answer.

go-alphabet = 🔤 Russian alphabet
command-alphabet = Learn to read Russian
alphabet-offer = Can’t read Cyrillic yet? The alphabet takes about ten minutes.
alphabet-intro =
    <b>The Russian alphabet</b>
    33 letters in { $steps } short steps, each with real words to read. An accent, as in <i>ма́ма</i>, shows which syllable is stressed.
alphabet-step = <b>Step { $number } of { $steps }</b>
alphabet-letter = <b>{ $letter }</b> ({ $latin }): { $sound }
alphabet-read = Read some words ›
alphabet-letters = ‹ The letters
alphabet-question = How is this read?
alphabet-right = ✅ { $word } is <b>{ $reading }</b>: { $meaning }.
alphabet-wrong = ❌ { $word } is <b>{ $reading }</b>: { $meaning }.
alphabet-step-done = Letters so far: { $count } of 33.
alphabet-next = Next letters ›
alphabet-finished = 🎉 That’s all 33 letters. You can read Russian!

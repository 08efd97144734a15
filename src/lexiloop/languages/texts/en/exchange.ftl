## Import

go-import = 📥 Import
import-how =
    📥 <b>Bring your words</b>
    Send me a file: CSV, Excel, Word, a text list, an Anki deck, Google Translate’s saved phrases, Kindle’s vocab.db or a Lexiloop export.

    Or paste a list, from Quizlet for instance, one word to a line:
    <i>word - translation</i>
    Words without a translation are fine too. I show you everything before I add it.
import-limits = A file can be up to { $megabytes } MB and { $rows } rows.
import-last = 🕘 Last import
import-which-column = I can’t tell the columns apart. Which of these is in { $language }?
import-other-columns = 🔀 Other columns
import-swap = ↔️ Swap sides
import-pick-table = This file has several tables or types of note. Whose columns do you want to change?
import-pick-word = Which column has the words to learn?
import-pick-translation = Which column has their translations?
import-pick-no-translation = 🔎 None, look them up
import-preview = 📥 <b>Ready to import</b>
import-nothing-new = There is nothing new to add.
import-count-new = New: { $count }
import-count-there = Already in your words: { $count }
import-count-skipped = Skipped: { $count }
import-count-progress = With progress carried over: { $count }
import-count-look-up = To look up in the background: { $count }
import-count-texts = Texts: { $count }
import-count-familiar = Words marked as known: { $count }
import-title = Taken for a title: “{ $title }”
import-skipped-lines = { $reason }: { $count ->
        [one] line { $lines }
       *[other] lines { $lines } ({ $count } in all)
    }
import-skipped-repeated = Repeats an earlier line
import-skipped-no-word = No word
import-skipped-too-long = Over 100 characters
import-skipped-other-language = In another language
import-skipped-cloze = A cloze card
import-skipped-heading = Taken for a heading
import-skipped-no-translation = No translation given or found
import-add = ✅ Add
import-cancel = ✖️ Cancel
import-cancelled = Import cancelled. Nothing was added.
import-adding = ⏳ Adding your words: { $percent }%. You can take a lesson meanwhile.
import-finished = ✅ The import is finished.
import-added = ✅ Words added: { $count }
import-looking-up = ⏳ Looking up translations: { $done } of { $total }
import-paused = ⏸ Still to look up: { $count }. The language model is unavailable, or today’s look-ups are used up. You can continue later from /import.
import-resume = 🔄 Continue
import-not-found = Not found ({ $count }): { $words }
import-undo = ↩️ Undo the import
import-undo-question = Undo this import? Words that will leave your dictionary: { $count }.
import-undo-yes = ↩️ Yes, undo it
import-undoing = ⏳ Undoing the import…
import-undone = The import is undone.
import-look-up-failed = Something went wrong while I was looking up translations. Still to look up: { $count }. You can continue later from /import.
import-undo-failed = Sorry, I couldn’t undo the whole import. You can try again later from /import.
import-failed = Sorry, the import failed, so I added nothing.

## Why a file is refused

import-too-big = This file is over { $limit } MB. Split it, or export the Anki deck without media.
import-too-big-unpacked = Unpacked, this file is over { $limit } MB. Split it into smaller ones.
import-too-many-rows = This file has over { $limit } rows. Split it into smaller ones.
import-row-too-long = A row in this file is far too long. Put each word on a row of its own.
import-too-slow = This file takes too long to read. Split it, or save it as CSV.
import-too-much-memory = This file needs too much memory to read. Split it, or save it as CSV.
import-reader-died = Reading this file stopped unexpectedly, and nothing was added. Try again, or save it as CSV.
import-damaged = This file is damaged, or is not what its name says. Save or export it again.
import-wrong-kind = This kind of file can’t be imported. Use CSV, TSV, text, Excel (.xlsx), Word (.docx), PDF, HTML, Anki (.apkg), Kindle’s vocab.db or a Lexiloop export.
import-old-excel = This workbook is in the old Excel format or has a password. Save it as .xlsx or CSV, without a password.
import-quotes = A quotation mark on line { $line } is out of place or never closed. Correct it and try again.
import-empty = There are no words in it.
import-other-language = These words seem to be in another language: { $language }. Choose it first, in /languages or /settings.
import-newer-version = A newer version of Lexiloop made this export, and this one can’t read it.
import-bad-record = This export is damaged: record { $number } in “{ $table }” is not valid. Export it again.
import-no-space = The server has no free disk space to open this file. The file itself may be fine: try again later, or tell whoever runs the bot.
import-no-columns = This file has no columns to choose among.
import-no-such-column = This file has no such column. It has these: { $columns }
import-busy = Another import is still under way. Try again in a minute.
import-no-download = I couldn’t download the file from Telegram. Please send it again.

## Export

go-export = 📤 Export
export-how =
    📤 <b>Take your words with you</b>
    Your words in { $language }: { $count }.

    <b>CSV</b> opens in Excel or Google Sheets.
    <b>Anki</b> is a deck with your progress.
    <b>JSON</b> is everything I keep about you, in all your languages.
export-csv = 📄 CSV
export-anki = 🗂 Anki
export-json = 💾 JSON
export-csv-sent = Your words, for Excel or Google Sheets.
export-anki-sent = Open this file in Anki. To keep your progress, turn on “Import any learning progress”.
export-json-sent = All your data. Send me this file any time to get your words and progress back.
export-failed = Sorry, I couldn’t make this file. Try another format, or try again later.
export-example = Example
export-example-translation = Example translation
export-level = Level
export-next-review = Next review

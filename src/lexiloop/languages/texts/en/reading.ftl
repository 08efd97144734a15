## The learner's texts

go-read = 📰 My texts
command-read = Learn words from a text
read-how =
    📰 <b>Learn from your own text</b>
    Paste or forward anything in { $language }, or send a file. I’ll tell you how much of it you know, and pick the words worth learning.
read-formats = Articles, subtitles and books will do: TXT, SRT, VTT, ASS, EPUB, FB2, DOCX, PDF or HTML, up to { $megabytes } MB.
read-listed = Below are your texts (I keep the last { $most }), each with the share of its words that you know.
read-length = { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
read-known = You probably know { $percent }% of this text.
read-ready = You’re ready for it.
read-nearly-ready = Nearly ready: you can guess the rest.
read-with-effort = You’ll manage with a dictionary.
read-too-hard = It will be hard going for now.
read-your-words = Words you’re learning from it: { $count }. You know { $known } of them so far.
read-after-yours = Learn them all to reach { $percent }%.
read-send-again = I no longer hold this text’s other words. Send it again to choose more.
read-remove = 🗑 Remove this text
read-remove-question = Remove “{ $title }” from your texts? The words you added from it will stay.
read-remove-yes = 🗑 Yes, remove it

## Choosing words

read-after = { $count ->
        [one] Learn this word to reach { $percent }%.
       *[other] Learn these { $count } words to reach { $percent }%.
    }
read-nothing-new = I have no new words to offer from this text at your level.
read-untranslated = No translation for: { $words }
read-know = I know it
read-not-known = ↩️ I don’t know it
read-add-ticked = ➕ Add ticked ({ $count })
read-add-best = ➕ Best { $count }
read-add-all = ➕ Add all ({ $count })
read-senses = 🔀 Meanings
read-which-word = Pick a word to see its sentence and its other meanings.
read-which-sense = What does it mean here?
read-one-sense = This is the only meaning I have. To add your own, send me <i>/add word = translation</i>.
read-added = ✅ Words added: { $count }. Each keeps its sentence from your text as its example.
read-had-them = You’re already learning these words.
read-lesson = ▶️ A lesson on these words
task-two-gaps = Fill both gaps in one message
read-nothing-to-ask = None of these words is left to practise.
read-more-words = ☑️ Choose words
read-undo = ↩️ Undo adding
read-undo-question = Undo this addition? Words that will leave your dictionary: { $count }.
read-undo-yes = ↩️ Yes, undo it
read-undone = Undone. Words taken back: { $count }.

## The model

read-ask-model = ✨ Check with AI
read-consent =
    A language model can tell which meaning each word has in your text, and translate the words I don’t have.

    For that I would send it up to { $count } words at a time, each with its sentence, and only when you tap this button. It never gets your ID or name, and no other learner sees its replies.

    I’ll ask only once. You can change your mind in /read.
read-agree = ✅ Yes, send the sentences
read-withdraw = 🔒 Stop sending sentences to AI
read-withdrawn = I won’t send any more sentences without asking.
read-checked = ✨ Words checked: { $asked }. Meanings changed: { $changed }. Newly translated: { $new }.
read-over-budget = You have reached today’s limit for the language model. You can still choose words and their meanings yourself.
read-model-failed = The language model isn’t answering just now. Try again later, or choose the meanings yourself.

## What was sent

read-text-or-list = Is this a text to pick words from, or a word list to import?
read-as-text = 📰 A text
read-as-list = 📥 A word list
read-other-language = This text seems to be in { $found }, but you’re learning { $learned } right now.
read-switch = 🌍 Switch to { $language } and read it
read-link = I don’t open links. Copy the text from the page and paste it here, or save the page and send me the file.
read-picture = I can’t read text in pictures. Paste the text itself, or send it as a file.
read-no-words = I found no words to learn in that.
read-too-much = This text is too large for me to read. Split it, and send one part at a time.
read-died = The reading stopped unexpectedly, and nothing was added. Please try again.
read-scanned-pages = ⚠️ Pages left out because they are scans with no text: { $count }.
read-damaged-parts = ⚠️ Part of this file is damaged, so I read only the rest.

## Privacy

privacy-texts = Of a text you send, I keep its title, how often each word occurs, and the sentences of the words you add. While you choose, I also hold the sentences of the other words I offer, for a day. The text itself is held for about an hour at most.
privacy-texts-model = Sentences from your texts go to the model only after you agree, and its replies about them are yours alone.

go-lists = 🗂 My lists
command-lists = Word lists to practise and share
privacy-lists = Your lists are private until you share one. Anyone with its link then sees its name, words and translations, but not who you are, and your sentences only if you agree. Copies that others have taken stay theirs, even after /delete.

lists-intro = 🗂 <b>My lists</b>
    A list is a set of words that you can practise by itself, or share by a link.
lists-none = You have none yet. Make one here, after an import, or from a text in /read.
lists-limits = Up to { $lists } lists, of up to { $words } words each.
list-about = { $count ->
        [one] { $count } word
       *[other] { $count } words
    } · { $language }
list-shared = 🔗 Shared by a link.
list-new = ➕ New list
list-make = 🗂 Make it a list
list-open = 🗂 Open the list
list-practise = ▶️ Practise this list
list-words = 👀 Words
list-add = ➕ Add words
list-share = 🔗 Share
list-rename = ✏️ Rename
list-delete = 🗑 Delete
list-done = ✔️ Done
list-nothing-to-ask = Nothing to ask: these words are mastered, parked or removed.
list-not-learned = To practise this list, first add { $language } to your languages.

## Changing a list

list-ask-language = Which language are the list’s words in?
list-ask-name = What shall I call the list? Type a name.
list-ask-new-name = Type a new name for “{ $name }”.
list-bad-name = A name is one line of up to { $limit } characters. Type the name first; words come afterwards.
list-add-how = Send words, one to a line: just the word, or <i>word - translation</i>. A file works too, as in /import.
list-add-more = Send more words, or tap Done.
list-added = Words added: { $count }.
list-had = Already in the list: { $count }.
list-unknown = I have no translation for these, so send each as <i>word - translation</i>: { $words }
list-pick = ☑️ Pick from My words
list-pick-how = Tap a word to put it in the list or take it out. Type to search.
list-edit = ✖ Remove words
list-edit-how = Tap a word to take it out of the list. My words and your progress stay as they are.
list-delete-question = Delete the list “{ $name }”? My words and your progress stay as they are.
list-delete-shared = Its link will stop working. Those who took the list keep their copies.
list-delete-yes = 🗑 Yes, delete it
list-deleted = The list is deleted.

## Limits

lists-too-many = You have reached the limit of { $limit } lists. Delete one to make room.
list-too-long = A list holds up to { $limit } words, and these would not fit. Split them among several lists.
lists-too-long = All your lists together hold up to { $limit } words, and these would not fit. Delete a list to make room.
import-count-lists = Lists to restore: { $count }
import-too-many-lists = This file's lists would not fit beside yours. The limit is { $lists } lists of { $words } words each, and { $total } words in all. Delete some in /lists, then send the file again.

## Sharing

list-link-how = Anyone with this link sees the list's name, words and translations, and can take a copy. They don't see who you are.
list-sentences-private = Your own sentences ({ $count }) stay private.
list-sentences-shared = Your own sentences that go with it: { $shared } of { $count }.
list-sentences-preview = 💬 Share sentences too…
list-sentences-withdraw = 🔒 Keep sentences private
list-sentences-question = These sentences come from your texts and files. Share them with the list? Those who take it will keep them. Any that you add later stay private until you agree again.
list-sentences-agree = Share all these sentences ({ $count })
list-revoke = 🚫 Revoke the link
list-revoke-question = Revoke the link to “{ $name }”? It will never work again, but you can make a new one. Those who took the list keep their copies.
list-revoke-yes = 🚫 Yes, revoke it
list-revoked = The link no longer works.

## Taking

list-dead-link = This link no longer works. Ask whoever sent it for a new one.
list-invitation = Take the list to get your own copy. Its words will come first among your new ones.
list-invitation-new = I'm Lexiloop, a free bot that teaches words in short lessons. Take the list, answer two questions, and start learning it.
list-own-link = This is your own list, as others see it.
list-has-copy = You already have a copy of this list.
list-empty = This list has no words yet.
list-reversed = This list teaches your native language, so I have turned it round for you.
list-other-native = ⚠️ Words with no translation into { $language }: { $count }. They keep the translations that the list's author gave.
list-take = ➕ Take this list
list-take-again = ➕ Get the words my copy lacks
list-taken = The list is yours. Words added to your lessons: { $count }.
list-nothing-new = Your copy already has all these words.
list-undo = ↩️ Undo taking it
list-undo-question = Undo taking “{ $name }”? Your copy is deleted, and the words that came with it leave My words. Words you had before stay.
list-undo-yes = ↩️ Yes, undo
list-undone = Undone. Words taken back: { $count }.

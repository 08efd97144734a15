"""Named lists of words.

`library` makes and changes a learner's lists, with words that come from `typed` or `gathering`.
`entries` says what a list keeps of a word, and `pages` shows them to the owner. `sharing` decides
what others may see of a list, and `taking` gives them a copy. `copying` puts a list's words among
a learner's own, where `practice` asks them. `restoring` brings lists back from an export.
"""

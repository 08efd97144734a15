"""Importing words, in four steps.

1. `preview` takes a file and stores a plan of what importing it would change.
2. `match` makes that plan, by comparing the file's words with the learner's dictionary.
3. `write` adds a confirmed plan to the dictionary, one short transaction at a time.
4. `undo` removes what an import wrote.

`steps` repeats the transactions of `write` or `undo` until none is left. `status` says how far an
import has got, and `wording` puts that into words. `incoming` is a word as a plan stores it, and
`limits` is the time and memory that matching may take. `layouts` keeps the columns that a
preview read, so that the learner can choose others.
"""

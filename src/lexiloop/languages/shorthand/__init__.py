"""The shorthand of word lists: `pecoso/a`, `комкать(ся)`, `be good at/with`, `look down on sb`.

`marks` loads each language's `shorthand.yaml`. `endings` and `slashes` write out one kind of mark
each, and `variants` uses them to list the answers that a stored text stands for.
"""

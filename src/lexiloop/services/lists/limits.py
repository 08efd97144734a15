"""How many lists a learner may have, and how large."""

MAX_LISTS = 200
MAX_WORDS = 5000
MAX_WORDS_IN_ALL = 30_000
MAX_NAME = 60
# Others get no more of a sentence than its owner's preview shows.
MAX_SENTENCE = 500
# One transaction writes no more words than this, so that a big list keeps nobody waiting.
PART_SIZE = 50


class LimitError(Exception):
    """`text` is the key of the message that names the limit."""

    def __init__(self, text: str, limit: int) -> None:
        super().__init__(text, limit)
        self.text, self.limit = text, limit


def check_size(words: int, words_in_all: int = 0) -> None:
    if words > MAX_WORDS:
        raise LimitError("list-too-long", MAX_WORDS)
    if words_in_all > MAX_WORDS_IN_ALL:
        raise LimitError("lists-too-long", MAX_WORDS_IN_ALL)

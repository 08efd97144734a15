"""How much a class may hold, and the ways in which a request about one is refused."""

import unicodedata

MAX_CLASSES = 20  # taught by one person, and as many again attended
MAX_STUDENTS = 300
MAX_ASSIGNMENTS = 100
MAX_ASSIGNMENT_WORDS = 300
MAX_CLASS_WORDS = 3000
MAX_DAYS_AHEAD = 300
MAX_NAME = 50

_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co", "Cn")


class ClassError(Exception):
    """`key` is the message that says why, and `details` fill it in."""

    def __init__(self, key: str, **details: str | int) -> None:
        super().__init__(key)
        self.key, self.details = key, details


def tidy(typed: str) -> str:
    """One line, without the invisible characters that could disguise or reverse it."""
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    return " ".join("".join(c for c in line if unicodedata.category(c) not in _UNPRINTABLE).split())


def checked_name(typed: str) -> str:
    """The name of a class, a student or an assignment."""
    name = tidy(typed)
    if len(name) > MAX_NAME or not any(map(str.isalnum, name)):
        raise ClassError("class-bad-name", most=MAX_NAME)
    return name

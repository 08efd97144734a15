"""How large a document may be, and why one is refused."""

from enum import Enum

MAX_CHARACTERS = 6_000_000  # This is about a million words.
MAX_PAGES = 3_000
MAX_TAGS = 1_000_000  # A part's whole tree is held in memory.
MAX_STREAMED_TAGS = 6_000_000
MAX_BLOCKS = 200_000


class Cause(Enum):
    """Each value is the key of the message that explains it."""

    SCAN = "document-scan"
    GARBLED = "document-garbled"
    LOCKED = "document-locked"
    DAMAGED = "document-damaged"
    EMPTY = "document-empty"
    TOO_BIG = "document-too-big"
    TOO_BIG_UNPACKED = "document-too-big-unpacked"
    TOO_LONG = "document-too-long"
    TOO_MANY_PAGES = "document-too-many-pages"
    TOO_COMPLEX = "document-too-complex"
    WRONG_KIND = "document-wrong-kind"
    OLD_OFFICE = "document-old-office"


class DocumentError(Exception):
    """A document cannot be read. `details` fill in the cause's message."""

    def __init__(self, cause: Cause, details: dict[str, str | int] | None = None) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = details or {}

    def __str__(self) -> str:
        from lexiloop.languages.texts import load_texts

        return load_texts(["en"])["en"].plain(self.cause.value, **self.details)


def check_length(characters: int, blocks: int = 0) -> None:
    if characters > MAX_CHARACTERS or blocks > MAX_BLOCKS:
        raise DocumentError(Cause.TOO_LONG, {"limit": MAX_CHARACTERS})

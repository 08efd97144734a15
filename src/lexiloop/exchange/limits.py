"""How large a file may be, and the ways in which it can be refused."""

from enum import Enum

MEGABYTE = 2**20
MAX_FILE_BYTES = 20 * MEGABYTE  # Telegram lets a bot download no more.
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_ROWS = 25_000
MAX_LINES = 2**20  # Empty ones included; a spreadsheet has this many.
MAX_COLUMNS = 50
MAX_WORD_LENGTH = 100
MAX_EXAMPLE_LENGTH = 300
MAX_TRANSLATIONS = 10


class Problem(Enum):
    """Each value is the key of the message that explains it."""

    TOO_BIG = "import-too-big"
    TOO_BIG_UNPACKED = "import-too-big-unpacked"
    TOO_MANY_ROWS = "import-too-many-rows"
    ROW_TOO_LONG = "import-row-too-long"
    TOO_SLOW = "import-too-slow"
    TOO_MUCH_MEMORY = "import-too-much-memory"
    READER_DIED = "import-reader-died"
    DAMAGED = "import-damaged"
    SCAN = "document-scan"
    LOCKED = "document-locked"
    GARBLED = "document-garbled"
    TOO_MANY_PAGES = "document-too-many-pages"
    WRONG_KIND = "import-wrong-kind"
    OLD_EXCEL = "import-old-excel"
    QUOTES = "import-quotes"
    EMPTY = "import-empty"
    OTHER_LANGUAGE = "import-other-language"
    NEWER_VERSION = "import-newer-version"
    BAD_RECORD = "import-bad-record"
    NO_SPACE = "import-no-space"
    NO_COLUMNS = "import-no-columns"
    NO_SUCH_COLUMN = "import-no-such-column"
    TOO_MANY_LISTS = "import-too-many-lists"
    BUSY = "import-busy"


class RefusedError(Exception):
    """A file cannot be imported. `details` fill in the problem's message."""

    def __init__(self, problem: Problem, details: dict[str, str | int] | None = None) -> None:
        super().__init__(problem, details)
        self.problem = problem
        self.details = details or {}


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise RefusedError(Problem.TOO_BIG, {"limit": MAX_FILE_BYTES // MEGABYTE})


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise RefusedError(Problem.TOO_BIG_UNPACKED, {"limit": MAX_UNPACKED_BYTES // MEGABYTE})


def check_rows(rows: int, lines: int = 0) -> None:
    if rows > MAX_ROWS or lines > MAX_LINES:
        raise RefusedError(Problem.TOO_MANY_ROWS, {"limit": MAX_ROWS})

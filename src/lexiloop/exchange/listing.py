"""What the readers hand on: first a file's cells, then the words found in them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from lexiloop.exchange.choosing import Layout
from lexiloop.exchange.limits import MAX_COLUMNS, check_rows
from lexiloop.languages.catalog import Language
from lexiloop.learning.memory import Memory

# A title and a header do not count against the limit on rows.
_HEADING_ROWS = 10


@dataclass(frozen=True)
class Languages:
    foreign: Language
    native: Language
    on_offer: Sequence[Language] = ()

    @cached_property
    def share_a_script(self) -> bool:
        ours, theirs = self.foreign.alphabet, self.native.alphabet
        return not (ours and theirs) or not set(ours).isdisjoint(theirs)


@dataclass(frozen=True)
class History:
    """How a word stood in the program that it comes from."""

    memory: Memory | None = None
    graduated: bool = False
    lapses: int = 0
    suspended: bool = False


@dataclass(frozen=True)
class Line:
    number: int
    cells: Sequence[str]
    history: History | None = None

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    """Lines whose columns mean the same throughout."""

    lines: list[Line]
    name: str = ""
    # Anki's notes never start with a title or a header.
    has_headings: bool = True
    # In a comma-separated text, people leave the commas between translations unquoted.
    spills: bool = False
    # The mark between a text's cells. A typed list has an empty one, and other files have None.
    separator: str | None = None
    # What a learner knows a table without a name by, such as its type of note.
    label: str = ""
    # The names of an Anki note's fields, and the fields that its cards ask for and answer with.
    fields: Sequence[str] = ()
    on_cards: Sequence[int] = ()


@dataclass(frozen=True)
class Side:
    """A word in one language: its main name first, then the others."""

    names: tuple[str, ...] = ()
    example: str = ""


@dataclass(frozen=True)
class Item:
    place: str
    foreign: Side
    native: Side
    history: History | None = None


class Reason(Enum):
    """Why a line was left out. Each value is the key of the message that says so."""

    REPEATED = "import-skipped-repeated"
    NO_WORD = "import-skipped-no-word"
    TOO_LONG = "import-skipped-too-long"
    OTHER_LANGUAGE = "import-skipped-other-language"
    CLOZE = "import-skipped-cloze"
    HEADING = "import-skipped-heading"
    NO_TRANSLATION = "import-skipped-no-translation"


@dataclass(frozen=True)
class Skipped:
    place: str
    reason: Reason


@dataclass
class Listing:
    items: list[Item] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # A first line that was taken for a title, with no header below it to make that certain.
    title: str = ""
    # The tables that have columns to choose among.
    layouts: list[Layout] = field(default_factory=list)


def filled_lines(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Line]:
    """The rows that hold anything. Reading stops as soon as there are too many."""
    lines: list[Line] = []
    for number, cells in rows:
        if any(map(str.strip, cells)):
            lines.append(Line(number, cells[:MAX_COLUMNS]))
        check_rows(len(lines) - _HEADING_ROWS, number)
    return lines

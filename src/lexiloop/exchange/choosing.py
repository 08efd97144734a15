"""The columns that a learner can choose among, and what they chose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

_SAMPLE_LENGTH = 40


@dataclass(frozen=True)
class Column:
    index: int
    # Its header or its Anki field's name, if it has one.
    name: str
    # Its first few cells.
    sample: str

    @classmethod
    def of(cls, index: int, name: str, cells: Sequence[str]) -> "Column":
        name, sample = (" ".join(text.split()) for text in (name, ", ".join(cells)))
        return cls(index, name[:_SAMPLE_LENGTH], sample[:_SAMPLE_LENGTH])


@dataclass(frozen=True)
class Layout:
    """One table of a file: its columns, and the two that were read."""

    # Its place among the file's sheets or types of note.
    table: int
    name: str
    columns: tuple[Column, ...]
    word: int
    translation: int | None


# The word's column and the translation's, each by its index or its name.
Pick = tuple[int | str, int | str | None]


@dataclass(frozen=True)
class Choice:
    """What a learner says of the columns. Where it says nothing, the words decide."""

    by_table: Mapping[int, Pick] = field(default_factory=dict)
    # This is for every table that has such columns.
    everywhere: Pick | None = None
    swapped: bool = False

    def columns(self, table: int, among: Sequence[Column]) -> tuple[int, int | None] | None:
        """The indexes that were chosen for the table, if it has those columns."""
        if (pick := self.by_table.get(table, self.everywhere)) is None:
            return None
        indexes: dict[int | str, int] = {one.index: one.index for one in among}
        indexes |= {one.name.casefold(): one.index for one in reversed(among) if one.name}
        word, translation = (
            indexes.get(one.casefold() if isinstance(one, str) else one, -1)
            for one in (pick[0], pick[0] if pick[1] is None else pick[1])
        )
        if -1 in (word, translation):
            return None
        return word, None if translation == word else translation


NO_CHOICE = Choice()

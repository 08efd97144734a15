"""A word as the writers take it."""

from dataclasses import dataclass

from lexiloop.languages.letters import bare
from lexiloop.learning.word_state import WordState
from lexiloop.lexicon.sense import Entry


@dataclass(frozen=True)
class ExportedWord:
    # The same in every export, so that Anki updates a note instead of adding it again.
    key: str
    foreign: Entry
    native: Entry
    # Translations that the learner added to the word's own.
    accepted: tuple[str, ...] = ()
    topic: str | None = None
    state: WordState = WordState()  # noqa: RUF009 - frozen
    is_parked: bool = False

    @property
    def word(self) -> str:
        return _listed(self.foreign, ())

    @property
    def translations(self) -> str:
        return _listed(self.native, self.accepted)


def _listed(entry: Entry, more: tuple[str, ...]) -> str:
    lemma = f"{entry.lemma} ({entry.gloss})" if entry.gloss else entry.lemma
    return bare("; ".join([lemma, *entry.synonyms, *more]))

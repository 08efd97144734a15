"""What a list keeps of a word."""

from collections.abc import Iterable
from dataclasses import replace

from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.services.lists.limits import MAX_SENTENCE
from lexiloop.storage.tables.lists import ListEntry, ListWord
from lexiloop.storage.tables.words import UserWord

__all__ = ["ListWord"]


def from_sense(sense: Sense, language: str, source: str | None = None) -> ListWord:
    """An own word's example becomes its sentence, which is private until the owner shares it."""
    if sense.id:
        shown = {code: Entry(one.lemma, grammar=one.grammar) for code, one in sense.entries.items()}
        return ListWord(Sense(shown, sense.pos, id=sense.id))
    entries = {code: replace(one, example="") for code, one in sense.entries.items()}
    return ListWord(replace(sense, entries=entries), source, sense[language].example or None)


def from_user_word(row: UserWord) -> ListWord:
    word = from_sense(row.word.sense, row.word.language, row.word.source)
    return replace(word, sentence=row.example or word.sentence)


def for_owner(entry: ListEntry) -> ListWord:
    return replace(entry.word, sentence=entry.sentence)


def for_others(entry: ListEntry) -> ListWord:
    sentence = entry.sentence if entry.shares_sentence else None
    return replace(entry.word, sentence=sentence and sentence[:MAX_SENTENCE])


def untranslated(words: Iterable[ListWord], native: str) -> int:
    """How many of the words have no translation into this language."""
    return sum(native not in word.sense.entries for word in words)

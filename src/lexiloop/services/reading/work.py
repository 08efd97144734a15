"""The part of reading a text that runs in the worker process."""

from dataclasses import dataclass

from lexiloop.exchange.documents import Document, Unread, document_format, read_document
from lexiloop.exchange.documents.decoding import read_text
from lexiloop.languages.letters import search_key
from lexiloop.services.reading import counts
from lexiloop.services.reading.analysis.knowledge import worth_learning
from lexiloop.services.reading.analysis.results import FoundWord
from lexiloop.services.reading.analysis.text_kind import TextKind, text_kind

# More than are offered, since some will have no translation.
_MOST_CANDIDATES = 500
_PLAIN = ("txt", "md")
MAY_BE_LISTS = (*_PLAIN, "docx", "html", "pdf")


@dataclass(frozen=True)
class TextLearner:
    """What the worker needs to know of the learner."""

    language: str
    level: str
    # The search keys and the sense ids of words that must not be offered.
    taken: frozenset[str]


@dataclass(frozen=True)
class Counted:
    title: str
    length: int
    word_counts: str
    candidates: list[FoundWord]
    unread: tuple[Unread, ...]


@dataclass(frozen=True)
class ListToImport:
    """The file turned out to be a word list, so the import should read it."""


@dataclass(frozen=True)
class Unclear:
    """The file may be either prose or a word list, so the learner must say which."""


@dataclass(frozen=True)
class OtherLanguage:
    # None if there are no words to tell by.
    language: str | None


def read(
    data: bytes, name: str, reader: TextLearner, kind: TextKind | None
) -> Counted | ListToImport | Unclear | OtherLanguage:
    """`kind` is given if it is known already. Raises `DocumentError`."""
    file_format = document_format(data, name)
    # The document's reader joins wrapped lines, so plain text is judged as it was written.
    if kind is None and file_format in _PLAIN:
        kind = text_kind(read_text(data))
    if kind is TextKind.WORD_LIST:
        return ListToImport()
    document = read_document(data, name)
    if kind is None and file_format in MAY_BE_LISTS:
        kind = text_kind(_lines(document))
    if kind is TextKind.WORD_LIST:
        return ListToImport()
    return Unclear() if kind is TextKind.UNCLEAR else _count(document, reader)


def _lines(document: Document) -> str:
    return "\n".join(block.text for block in document.blocks)


def _count(document: Document, reader: TextLearner) -> Counted | OtherLanguage:
    from lexiloop.services.reading.analysis.analyse import analyse  # It loads dictionaries.

    analysis = analyse(document.prose, reader.language)
    if analysis.language != reader.language:
        return OtherLanguage(analysis.language)
    if not analysis.total:
        return OtherLanguage(None)
    taken = {
        one.word
        for one in analysis.words
        if not reader.taken.isdisjoint((search_key(one.word), *one.senses[:1]))
    }
    candidates = worth_learning(analysis.words, reader.level, taken)[:_MOST_CANDIDATES]
    title = document.title or next(document.paragraphs())
    return Counted(title, analysis.total, counts.pack(analysis.words), candidates, document.unread)

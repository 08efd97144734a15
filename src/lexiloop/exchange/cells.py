"""From a cell as it was saved to the words in it."""

import html
import re
import unicodedata

from lexiloop.exchange.limits import MAX_EXAMPLE_LENGTH, MAX_TRANSLATIONS, MAX_WORD_LENGTH
from lexiloop.exchange.listing import Languages, Side
from lexiloop.languages.shorthand.marks import Marks, marks_of
from lexiloop.lexicon.written_names import is_phrase_pair, is_sentence, split_names

__all__ = [
    "clean", "clean_line", "example", "has_letters", "is_sentence", "sides", "without_bullet",
    "without_transcription",
]  # fmt: skip

_LONGEST_CELL = 4000
_HIDDEN = re.compile(
    r"<(style|script|rt)\b[^<>]*>[^<]*</\1>|\[sound:[^][]*\]|\x1b\[[\d;]{0,20}m|\*\*", re.IGNORECASE
)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<[a-zA-Z/!][^<>]*>")
# Without its semicolon, "&copy" is text, as in "cut&copy".
_ENTITY = re.compile(r"&#?\w{1,10};")
_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060"
    "\u2066-\u2069\ufeff\ud800-\udfff]"
)
_FORMULA_GUARD = re.compile("(?:^|(?<=[,;]))'(?=[ \"]*[=+\\-@＝＋－＠])")
_BULLET = re.compile(
    r"^(?:\d{1,5}[.)] |\d{1,5}[.)](?=[^\W\d])|[-–—*+>] (?:\[[ xX]\] )?"
    r"|[•·\u25a0-\u27bf\u2b50\U0001f300-\U0001faff\ufe0f]+ ?)"
)
_TRANSCRIPTION = re.compile(r" ?\[[^][]*\]|(?:^| )/[^/ ][^/]*/$")
_LINK = re.compile(r"\[([^][]*)\]\(https?://[^()\s]*\)")
_EMPHASIS = re.compile(r"(?<![\w*`])(__|[*_`])(?=\w)([^*_`\n]{1,200})\1(?![\w*`])")
# The second and later senses of «1) лук 2) поклон».
_NUMBERING = re.compile(r"[,;]? [2-9][.)] ?(?=[^\W\d])")
_ONLY_A_NOTE = re.compile(r"\([^()]*\)")
_AFTER_THE_WORD = re.compile(r" \(|[.:] | [-–—] ")
_MOST_WORDS_BEFORE_A_DEFINITION = 4


def clean(cell: str) -> str:
    """The cell as a person would see it: no markup, and one line for each that it showed."""
    text = _TAG.sub("", _BREAK.sub("\n", _HIDDEN.sub("", cell)))[:_LONGEST_CELL]
    text = _INVISIBLE.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    text = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))
    text = text.replace("’", "'")  # A phone or a word processor curls it.
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return _FORMULA_GUARD.sub("", "\n".join(filter(None, lines)))


def clean_line(text: str) -> str:
    """`clean`, for text that must be one line, such as a word that a learner types."""
    return " ".join(clean(text).split())


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text)


def without_transcription(text: str) -> str:
    return _TRANSCRIPTION.sub("", text)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def sides(
    foreign: str, native: str, languages: Languages | None = None, is_phrase: bool = False
) -> tuple[Side, Side]:
    """Two clean cells as names and examples. In a phrase, commas separate nothing."""
    ours = marks_of(languages.foreign if languages else None)
    theirs = marks_of(languages.native if languages else None)
    word, translation = _lines(foreign), _lines(native)
    is_phrase = is_phrase or is_phrase_pair(word[0], translation[0], ours, theirs)
    return (
        _side(word, translation[0], ours, is_phrase),
        _side(translation, word[0], theirs, is_phrase),
    )


def example(text: str) -> str:
    """An example is a nicety, so one that is too long is dropped rather than cut."""
    return " ".join(text.split()) if len(text) <= MAX_EXAMPLE_LENGTH else ""


def _lines(cell: str) -> list[str]:
    if cell.startswith(("1.", "1)")):
        cell = _NUMBERING.sub("\n", cell)
    lines = (without_bullet(without_transcription(line)).strip() for line in cell.split("\n"))
    return list(filter(None, lines)) or [""]


def _side(lines: list[str], other: str, marks: Marks, is_phrase: bool) -> Side:
    examples = [line for line in lines[1:] if is_sentence(line) and not is_sentence(lines[0])]
    names = (
        _less_definition(name)
        for line in lines
        if line not in examples
        for name in split_names(line, other, marks, is_phrase)
    )
    distinct = tuple(dict.fromkeys(filter(has_letters, names)))
    # A note may stand after a comma, as in «из, (кого, чего)».
    distinct = tuple(name for name in distinct if not _ONLY_A_NOTE.fullmatch(name)) or distinct
    return Side(distinct[:MAX_TRANSLATIONS], example(examples[0]) if examples else "")


def _less_definition(name: str) -> str:
    """A name that is too long only for the note or the definition after it loses that."""
    if len(name) <= MAX_WORD_LENGTH:
        return name
    word = _AFTER_THE_WORD.split(name, 1)[0]
    return word if len(word.split()) <= _MOST_WORDS_BEFORE_A_DEFINITION else name

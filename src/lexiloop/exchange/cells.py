"""From a cell as it was saved to the words in it."""

import html
import re
import unicodedata

from lexiloop.exchange.limits import MAX_EXAMPLE_LENGTH, MAX_TRANSLATIONS
from lexiloop.exchange.listing import Side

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
_BULLET = re.compile(r"^(?:\d{1,5}[.)] |\d{1,5}[.)](?=[^\W\d])|[-–—*] |[•·▪] ?)")
_TRANSCRIPTION = re.compile(r" ?\[[^][]*\]| /[^/ ][^/]*/$")
_OUTSIDE_BRACKETS = r"(?![^()]{0,100}\))"
_BETWEEN_NAMES = re.compile(
    rf"(?:[;|]| / |(?<=\w\w\w)/(?=\w\w\w)(?<!\w \w\w\w/)){_OUTSIDE_BRACKETS}"
)
_COMMA = re.compile(rf"(?:,(?!\d)|(?<!\d),){_OUTSIDE_BRACKETS}")
_MOST_WORDS_IN_A_NAME = 3


def clean(cell: str) -> str:
    """The cell as a person would see it: no markup, and one line for each that it showed."""
    text = _TAG.sub("", _BREAK.sub("\n", _HIDDEN.sub("", cell)))[:_LONGEST_CELL]
    text = _INVISIBLE.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    text = text.replace("’", "'")  # A phone or a word processor curls it.
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return _FORMULA_GUARD.sub("", "\n".join(filter(None, lines)))


def clean_line(text: str) -> str:
    """`clean`, for text that must be one line, such as a word that a learner types."""
    return " ".join(clean(text).split())


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_sentence(text: str) -> bool:
    return " " in text and text.rstrip('"»”').endswith((".", "!", "?")) and not text[0].islower()


def sides(foreign: str, native: str) -> tuple[Side, Side]:
    """Two clean cells as names and examples."""
    # "Yes, please" is "sí, por favor": with commas on both sides, they belong to a phrase.
    is_phrase = all(_COMMA.search(cell.partition("\n")[0].strip(",")) for cell in (foreign, native))
    return _side(foreign, is_phrase), _side(native, is_phrase)


def example(text: str) -> str:
    """An example is a nicety, so one that is too long is dropped rather than cut."""
    return " ".join(text.split()) if len(text) <= MAX_EXAMPLE_LENGTH else ""


def _side(cell: str, is_phrase: bool) -> Side:
    first, *rest = map(without_bullet, _TRANSCRIPTION.sub("", cell).split("\n"))
    examples = [line for line in rest if is_sentence(line) and not is_sentence(first)]
    lines = [first, *(line for line in rest if line not in examples)]
    parts = (part for line in lines for part in _BETWEEN_NAMES.split(line))
    names = (name.strip(" ,") for part in parts for name in _names(part.strip(), is_phrase))
    distinct = tuple(dict.fromkeys(filter(has_letters, names)))
    return Side(distinct[:MAX_TRANSLATIONS], example(examples[0]) if examples else "")


def _names(text: str, is_phrase: bool) -> list[str]:
    names = _COMMA.split(text)
    is_long = any(len(name.partition("(")[0].split()) > _MOST_WORDS_IN_A_NAME for name in names)
    return [text] if is_phrase or is_long or is_sentence(text) else names

"""Tells prose from a word list by its content, without loading a dictionary."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from lexiloop.languages.letters import bare
from lexiloop.services.reading.analysis.grammar.tables import LANGUAGES, tags_of

_SAMPLE_CHARACTERS = 20_000
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_LEADING_MARK = re.compile(r"^(?:[-–—•*·>]+|\d+[.)]) *")
_NOT_CONTENT = re.compile(
    r"https?://\S+|<[^<>]{1,200}>|\[[^\[\]]{1,60}\]|^#.*|^-- .*|^[\d:.,]+ ?-->.*"
)
_SEPARATOR = re.compile(r"\t|\||;|=>?|-+>|[→⇒]| [-–—]+ |[–—]|:|  |,|\(| / ")
_BARE_COMMA = re.compile(r"[^\d\s],[^\d\s]")
_DASH = re.compile(" [-–—] ")
_SENTENCE_END = re.compile(r"[.!?…][\"”»')]*$")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_SPANISH_LETTER = re.compile("[áéíóúñ¿¡]")
_LONGEST_ENTRY = 4
_SHORTEST_PROSE = 8


class TextKind(str, Enum):
    PROSE = "prose"
    WORD_LIST = "word_list"
    UNCLEAR = "unclear"


def text_kind(text: str) -> TextKind:
    sample = bare(text[:_SAMPLE_CHARACTERS]).splitlines()
    cleaned = (
        _LEADING_MARK.sub("", _NOT_CONTENT.sub("", line.strip())).strip("| ") for line in sample
    )
    lines = [line for line in cleaned if _WORD.search(line)]
    if len(lines) < 2:
        return _kind_of_line(lines[0]) if lines else TextKind.UNCLEAR
    if _alternates(lines) or _is_glossary(lines):
        return TextKind.WORD_LIST
    speakers = _speakers(lines)
    kinds = [_vote(line, speakers) for line in lines]
    # Prose is weighed by its words, so that a few paragraphs outweigh their headings.
    weights = Counter[TextKind]()
    for line, kind in zip(lines, kinds, strict=True):
        weights[kind] += max(len(_WORD.findall(line)) // 5, 1) if kind is TextKind.PROSE else 1
    prose, entries = weights[TextKind.PROSE], weights[TextKind.WORD_LIST]
    if entries >= 2 * prose and entries >= 0.4 * weights.total():
        return TextKind.WORD_LIST
    if prose >= 2 * entries and prose >= 0.3 * weights.total():
        is_long = len(_WORD.findall(" ".join(lines))) >= _SHORTEST_PROSE
        return TextKind.PROSE if is_long else TextKind.UNCLEAR
    return TextKind.UNCLEAR


def _kind_of_line(line: str) -> TextKind:
    words = _WORD.findall(line)
    if len(words) <= _LONGEST_ENTRY or _is_enumeration(line):
        return TextKind.WORD_LIST
    # One line such as "Breaking: the river has flooded…" is a headline rather than a definition.
    if _is_pair(line) and (len(words) < _SHORTEST_PROSE or not line[0].isupper()):
        return TextKind.WORD_LIST
    if len(sides := _DASH.split(line)) == 2 and _differ(*sides):
        return TextKind.WORD_LIST
    is_prose = len(words) >= _SHORTEST_PROSE and (_has_grammar(words) or _SENTENCE_END.search(line))
    return TextKind.PROSE if is_prose else TextKind.UNCLEAR


def _vote(line: str, speakers: set[str]) -> TextKind:
    name, _, speech = line.partition(":")
    if name in speakers and not _differ(name, speech):
        return TextKind.PROSE
    words = _WORD.findall(line)
    if _is_pair(line) or _is_enumeration(line):
        return TextKind.WORD_LIST
    if _SENTENCE_END.search(line):
        return TextKind.PROSE if len(words) > 2 else TextKind.UNCLEAR
    if len(words) > _LONGEST_ENTRY:
        return TextKind.PROSE
    if len(words) <= 2 or not (line[0].isupper() or line.endswith(",")):
        return TextKind.WORD_LIST if len(words) < _LONGEST_ENTRY else TextKind.UNCLEAR
    # Three or four words with a capital may be a line of verse, or a phrase to learn.
    return TextKind.PROSE if line.endswith(",") else TextKind.UNCLEAR


def _is_pair(line: str) -> bool:
    """Whether the line is a word or a phrase, and then its translation or definition."""
    separator = _SEPARATOR.search(line, 1)
    words = _WORD.findall(line)
    if separator is None:
        # Only a change of alphabet, once, can show where the translation starts.
        scripts = [bool(_CYRILLIC.match(word)) for word in words]
        return len(words) <= 8 and sum(a != b for a, b in pairwise(scripts)) == 1
    if len(_BARE_COMMA.findall(line)) >= max(len(words) / 4, 2):
        return True
    left, right = line[: separator.start()], line[separator.end() :]
    first, second = _WORD.findall(left), _WORD.findall(right)
    if separator[0] in "\t|":
        return len(first) <= 20 and bool(second)
    if not second or len(first) > 15:
        return False
    if _differ(left, right) and (len(first) > 1 or not left[0].isupper() or len(second) <= 6):
        return True
    if separator[0] in (",", "(", "  "):
        is_row = len(first) <= 3 and not re.search(r"\w[,;] ", line) and separator[0] == ","
        return is_row or (len(words) <= 3 and not _SENTENCE_END.search(line))
    is_sentence = bool(_SENTENCE_END.search(line)) or line.endswith(",") or len(second) > 6
    is_entry = len(first) <= 3 and not left.rstrip().endswith((",", "!", "?"))
    return is_entry and len(second) <= 15 and not (is_sentence and left[0].isupper())


def _is_enumeration(line: str) -> bool:
    """Whether the line is short items between commas: "apple, pear, give up"."""
    items = [_WORD.findall(item) for item in re.split("[,;]", line)]
    words = [word for item in items for word in item]
    if len(items) < 3 or len(words) > 2.5 * len(items):
        return False
    return len(words) <= 1.3 * len(items) or not (_SENTENCE_END.search(line) or line[0].isupper())


def _speakers(lines: Sequence[str]) -> set[str]:
    """The names before a colon that come back, as they do in a dialogue."""
    labels = Counter(line.partition(":")[0] for line in lines if ":" in line[:30])
    return {label for label, count in labels.items() if count > 1 and label[:1].isupper()}


def _is_glossary(lines: Sequence[str]) -> bool:
    """Whether nearly every line is a term, a dash and a short definition."""
    sides = [_DASH.split(line, maxsplit=1) for line in lines]
    terms = [one[0] for one in sides if len(one) == 2 and len(one[1]) < 120]
    plain = sum(len(term.split()) <= 3 and term[-1].isalpha() for term in terms)
    return plain >= 0.8 * len(lines)


def _alternates(lines: Sequence[str]) -> bool:
    """Whether each short line is followed by its translation."""
    if max(map(len, lines)) > 80:
        return False
    pairs = list(zip(lines[::2], lines[1::2], strict=False))
    return len(pairs) > 1 and sum(_differ(*pair) for pair in pairs) >= 0.7 * len(pairs)


def _differ(one: str, other: str) -> bool:
    languages = {_language(one), _language(other)}
    return len(languages) == 2 and (None not in languages or "ru" in languages)


def _language(text: str) -> str | None:
    """A guess from the letters and the function words; None for Latin letters with no clue."""
    words = _WORD.findall(text.lower().replace("'", " ").replace("’", " "))
    if 2 * sum(bool(_CYRILLIC.match(word)) for word in words) > len(words):
        return "ru"
    english, spanish = (sum(word in tags_of(code) for word in words) for code in ("en", "es"))
    spanish += bool(_SPANISH_LETTER.search(text))
    return None if english == spanish else "en" if english > spanish else "es"


def _has_grammar(words: Sequence[str]) -> bool:
    function_words = sum(any(word.lower() in tags_of(one) for one in LANGUAGES) for word in words)
    return function_words >= 0.1 * len(words)

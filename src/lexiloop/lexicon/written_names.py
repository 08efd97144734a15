"""The names in one side of a pair, as a person wrote it: `бежать, бегать`, `be good at/with`."""

import re
from collections.abc import Set
from functools import partial

from lexiloop.languages.shorthand.endings import follows_a_comma
from lexiloop.languages.shorthand.marks import Marks, word_key
from lexiloop.languages.shorthand.slashes import split_at_slashes
from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.sense import Sense

_OUTSIDE_BRACKETS = r"(?![^()]{0,400}\))"
_SEMICOLON = re.compile(rf"[;|]{_OUTSIDE_BRACKETS}")
_COMMA = re.compile(rf"(?:,(?!\d)|(?<!\d),){_OUTSIDE_BRACKETS}")
_NOTE = re.compile(r" \([^()]*\)")
_MOST_WORDS_IN_A_NAME = 3
# A text with more words than this, beside a far shorter one, is translations and a definition.
_MOST_WORDS_IN_A_PHRASE = 12
_MOST_WORDS_IN_A_TRANSLATION = 5


def is_sentence(text: str) -> bool:
    return " " in text and text.rstrip('"»”').endswith((".", "!", "?")) and not text[0].islower()


def listed_senses(text: str, marks: Marks) -> Set[Sense]:
    """The word list's senses for the text, with or without its article and its note."""
    text = _NOTE.sub("", text).strip(" .!?¡¿")
    first, _, rest = text.partition(" ")
    names = [text, rest] if rest and marks.leads(first) else [text]
    return {one for name in names if marks.code for one in built_in().named(name, marks.code)}


def is_phrase_pair(one: str, other: str, marks: Marks, other_marks: Marks) -> bool:
    """Whether the commas are a phrase's, as they are on both sides of "yes, please - sí, claro"."""
    if "," not in other:
        return "," in one and _has_an_aside(one, marks, other, other_marks)
    if "," not in one:
        return _has_an_aside(other, other_marks, one, marks)
    for text, own in ((one, marks), (other, other_marks)):
        names = _at_commas(text.strip(", "), own)
        if len(names) == 1:
            return False
        # They are lists after all if one side starts with two synonyms, as "big, large" does.
        if names[0].lower() != names[1].strip().lower() and (
            listed_senses(names[0], own) & listed_senses(names[1], own)
        ):
            return False
    return True


def split_names(text: str, other: str, marks: Marks, is_phrase: bool = False) -> list[str]:
    """`other` is the pair's other side. In a phrase, commas separate nothing."""
    names = []
    for part in map(str.strip, _SEMICOLON.split(text)):
        has_list = "," in part and not is_phrase and not is_sentence(part)
        for name in _list_items(part, other, marks) if has_list else [part]:
            names += split_at_slashes(name.strip(" ,"), marks, partial(listed_senses, marks=marks))
    return names


def _has_an_aside(text: str, marks: Marks, other: str, other_marks: Marks) -> bool:
    """«Кофе, пожалуйста» is one phrase, but the listed "you're welcome" may have two names."""
    are_asides = [word_key(piece) in marks.asides for piece in _COMMA.split(text)]
    return any(are_asides) and _length(other) > 1 and not listed_senses(other, other_marks)


def _at_commas(text: str, marks: Marks) -> list[str]:
    """The text cut at its commas, except before an ending, as in `pecoso, -a`."""
    first, *rest = _COMMA.split(text)
    pieces = [first]
    for piece in rest:
        word = pieces[-1].partition(",")[0].rpartition(" ")[2]
        if follows_a_comma(piece.strip(), word, marks):
            pieces[-1] += f",{piece}"
        elif piece.strip():
            pieces.append(piece)
    return pieces


def _list_items(text: str, other: str, marks: Marks) -> list[str]:
    """The names between the commas, or the whole text if the commas are a phrase's own."""
    other_length = _length(_COMMA.split(_SEMICOLON.split(other)[0])[0].removeprefix("to "))
    first, *rest = _at_commas(text, marks)
    names = [first]
    for piece in rest:
        if _continues(names[-1], piece, other_length, marks):
            names[-1] += f",{piece}"
        else:
            names.append(piece)
    lengths = list(map(_length, names))
    has_clause = any(
        length > 1 and word_key(name).partition(" ")[0] in marks.subjects
        for name, length in zip(names, lengths, strict=True)
    )
    if has_clause and sum(lengths) <= other_length + 1:  # «я думаю, он прав»
        return [text]
    if max(map(_length, (first, *rest))) <= _MOST_WORDS_IN_A_NAME:
        return names
    if not other_length or sum(lengths) < 2 * other_length:
        return [text]
    if sum(lengths) > _MOST_WORDS_IN_A_PHRASE:
        return [name for name in names if _length(name) <= _MOST_WORDS_IN_A_TRANSLATION] or [text]
    is_list = lengths[0] < _MOST_WORDS_IN_A_NAME and other_length <= _MOST_WORDS_IN_A_NAME
    return names if is_list else [text]


def _continues(name: str, piece: str, other_length: int, marks: Marks) -> bool:
    """Whether the piece is a clause of the name before it, as in «я надеюсь, что»."""
    before, words = word_key(name).split(), word_key(piece).split()
    has_preposition = len(words) > 2 and words[0] in marks.prepositions  # «в котором живут»
    if not (before and words) or words[has_preposition] not in marks.clause_openers:
        return False
    if before[-1] in marks.clause_leads:
        return True
    if word_key(name.rpartition(",")[2]) in marks.conjunctions:
        return False
    is_set_phrase = len(words) > 1 and listed_senses(piece, marks)  # «как правило»
    return not is_set_phrase and (other_length > 1 or len(words) > 2 or len(before) > 1)


def _length(text: str) -> int:
    return len(text.partition("(")[0].split())

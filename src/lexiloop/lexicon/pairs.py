"""A word and its translation as a learner types them: `casa - дом, здание`."""

import re
from dataclasses import replace

from lexiloop.languages.inflection import form_table
from lexiloop.languages.spelling import Spelling
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.sense import Entry, Sense

# A hyphen separates only beside a space, since words contain it too.
_SEPARATOR = re.compile(r"\s+-+\s*|\s*-+\s+|\s*[=—–\t]\s*")
_INFLECTED = ("noun", "verb", "adjective")


def split_pair(text: str) -> tuple[str, str] | None:
    sides = _SEPARATOR.split(text.strip(), maxsplit=1)
    if len(sides) == 2 and all(any(map(str.isalnum, side)) for side in sides):
        return sides[0], sides[1]
    return None


def own_sense(one: str, other: str, foreign: Spelling, native: Spelling) -> Sense:
    """The sides are told apart by their words; when that cannot be done, the foreign is first."""
    if _likeness(other, foreign) + _likeness(one, native) > (
        _likeness(one, foreign) + _likeness(other, native)
    ):
        one, other = other, one
    return Sense({foreign.language.code: _entry(one), native.language.code: _entry(other)})


def with_part_of_speech(sense: Sense, lexicon: Lexicon, foreign: str, native: str) -> Sense:
    """The pair with the one part of speech that both of its words can be, if there is just one."""
    word, translation = (
        _parts_of_speech(sense[one].lemma, one, lexicon) for one in (foreign, native)
    )
    fitting = (word & translation) or translation or word
    return replace(sense, pos=fitting.pop()) if len(fitting) == 1 else sense


def _parts_of_speech(word: str, language: str, lexicon: Lexicon) -> set[str]:
    listed = {sense.pos for sense in lexicon.named(word, language) if sense.pos}
    return listed or {pos for pos in _INFLECTED if form_table(language, word, pos)}


def _likeness(text: str, spelling: Spelling) -> int:
    letters = {letter for letter in text.lower() if letter.isalpha()}
    return 2 * bool(letters & set(spelling.language.alphabet)) + spelling.is_word(text)


def _entry(side: str) -> Entry:
    lemma, *synonyms = (name.strip() for name in re.split("[,;]", side) if name.strip())
    # A comma inside a phrase, as in "yes, of course I do", separates nothing.
    if ";" not in side and any(len(name.split()) > 2 for name in (lemma, *synonyms)):
        return Entry(side.strip())
    return Entry(lemma, synonyms=tuple(synonyms))

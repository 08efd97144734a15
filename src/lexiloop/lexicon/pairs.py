"""A word and its translation as a learner types them: `casa - дом, здание`."""

import re
from dataclasses import replace

from lexiloop.languages.inflection import form_table
from lexiloop.languages.shorthand.marks import marks_of
from lexiloop.languages.spelling import Spelling
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.lexicon.written_names import is_phrase_pair, split_names

ARROW = r"<?[-=—–]{1,3}>{1,2}|<[-=—–]{1,3}|[→⇒⟶⟹➔➜➝➞➡⮕↔⇔⟷←⇄]\ufe0f?"
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
# The surer marks come first. A hyphen separates only beside a space, since words contain it too,
# and not where it starts an ending, as in "pecoso, -a".
_SEPARATORS = (
    re.compile(rf"\t|{ARROW}|(?<=\s)[-=—–−―]+(?=\s)"),
    re.compile(r"(?<=[^,/]\s)-+|(?<!-)-+(?=\s)|[=—–−―]+|(?<=\s)>{1,2}(?=\s)"),
)
_INFLECTED = ("noun", "verb", "adjective")


def split_pair(text: str) -> tuple[str, str] | None:
    text = text.strip()
    masked = _BRACKETS.sub(lambda found: "_" * len(found[0]), text)
    for separator in _SEPARATORS:
        if found := separator.search(masked):
            sides = text[: found.start()].strip(), text[found.end() :].strip()
            if all(any(map(str.isalnum, side)) for side in sides):
                return sides
    return None


def own_sense(one: str, other: str, foreign: Spelling, native: Spelling) -> Sense:
    """The sides are told apart by their words; when that cannot be done, the foreign is first."""
    if _likeness(other, foreign) + _likeness(one, native) > (
        _likeness(one, foreign) + _likeness(other, native)
    ):
        one, other = other, one
    ours, theirs = marks_of(foreign.language), marks_of(native.language)
    is_phrase = is_phrase_pair(one, other, ours, theirs)
    return Sense(
        {
            ours.code: _entry(one, split_names(one, other, ours, is_phrase)),
            theirs.code: _entry(other, split_names(other, one, theirs, is_phrase)),
        }
    )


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


def _entry(side: str, names: list[str]) -> Entry:
    lemma, *synonyms = list(filter(None, names)) or [side]
    return Entry(lemma, synonyms=tuple(synonyms))

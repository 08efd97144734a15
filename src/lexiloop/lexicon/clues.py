"""The gloss and the example that tell which sense is asked, without giving the answer away."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel, JaroWinkler

from lexiloop.languages.inflection import inflect
from lexiloop.languages.letters import search_key
from lexiloop.learning.gaps import MAX_SENTENCE
from lexiloop.lexicon.likeness import NEARLY_THE_SAME, in_latin
from lexiloop.lexicon.sense import Sense

_WORD = re.compile(r"[\w\u0300\u0301]+")
# Shorter words are often alike by chance.
_SHORTEST_LOOK_ALIKE = 5
# Two words that are this alike, above all at the start, are taken for forms of one word.
_SAME_STEM = 0.8


@dataclass(frozen=True)
class Clues:
    gloss: str = ""
    # The example in pieces, each with whether it is the word that is asked.
    example: Sequence[tuple[str, bool]] = ()


def clues_for(
    sense: Sense, source: str, target: str, readable: Collection[str], is_typed: bool
) -> Clues:
    """`readable` has the languages in which the learner can read a gloss."""
    entry = sense[source]
    answers = sense[target].names
    gloss = entry.gloss if source in readable else ""
    if entry.gloss and not gloss and is_typed:
        # The answer's own gloss tells the sense too, but among options it would point at one.
        gloss = sense[target].gloss
        if gloss and gives_away(gloss, list(_forms(sense, target))):
            gloss = ""
    elif gives_away(gloss, answers):
        gloss = ""
    if not is_typed or not 0 < len(entry.example) <= MAX_SENTENCE:
        return Clues(gloss)
    example = marked_example(sense, source)
    rest = " ".join(piece for piece, is_marked in example if not is_marked)
    # The word's form may be the very answer, as "admire" is a form of the Spanish "admirar".
    marked = {search_key(piece) for piece, is_marked in example if is_marked}
    marked.discard(search_key(entry.lemma))
    is_spoilt = gives_away(rest, answers) or not marked.isdisjoint(sense[target].keys)
    return Clues(gloss, () if is_spoilt else example)


def gives_away(text: str, answers: Collection[str]) -> bool:
    """Whether the text has one of the answers in it, or nearly the same word in any script."""
    if not text:
        return False
    keys = f" {' '.join(_keys(text))} "
    words = in_latin(keys).split()
    for answer in (" ".join(_keys(one)) for one in answers):
        latin = in_latin(answer)
        is_long = len(latin) >= _SHORTEST_LOOK_ALIKE
        likeness = (Indel.normalized_similarity(latin, word) for word in words if is_long)
        if f" {answer} " in keys or max(likeness, default=0) >= NEARLY_THE_SAME:
            return True
    return False


def marked_example(sense: Sense, language: str) -> list[tuple[str, bool]]:
    """The example in pieces, with the sense's word marked if it can be found."""
    sentence = sense[language].example
    words = list(_WORD.finditer(sentence))
    keys = [search_key(word[0]) for word in words]
    found = _whole(keys, sense, language) or _word_by_word(keys, sense, language)
    pieces, done = [], 0
    for index in found:
        if index - 1 not in found:
            pieces.append((sentence[done : words[index].start()], False))
            done = words[index].start()
        if index + 1 not in found:
            pieces.append((sentence[done : words[index].end()], True))
            done = words[index].end()
    return [*pieces, (sentence[done:], False)]


def _whole(keys: list[str], sense: Sense, language: str) -> list[int]:
    """The places of the words of the first form that the sentence has in one piece."""
    for form in map(_keys, _forms(sense, language)):
        for start in range(len(keys)):
            if keys[start : start + len(form)] == form:
                return list(range(start, start + len(form)))
    return []


def _word_by_word(keys: list[str], sense: Sense, language: str) -> list[int]:
    """The places of a phrase that other words split, or of a form that the tables lack."""
    found: list[int] = []
    for part in sorted(_keys(sense[language].lemma), key=len, reverse=True):
        forms = {search_key(one.text) for one in inflect(language, part)}
        scores = [1 if key in forms else JaroWinkler.similarity(part, key) for key in keys]
        if (best := max(scores, default=0)) >= _SAME_STEM:
            places = [place for place, score in enumerate(scores) if score == best]
            # The rest of a phrase is near its longest word, and more often after it.
            near = found[0] + 1 if found else 0
            found.append(min(places, key=lambda place: abs(place - near)))
    return sorted(set(found))


def _forms(sense: Sense, language: str) -> Iterator[str]:
    """The lemma comes first, so that most words need no inflecting."""
    entry = sense[language]
    yield entry.lemma
    yield from (one.text for one in inflect(language, entry.lemma, sense.pos, entry.grammar))
    yield from entry.synonyms


def _keys(text: str) -> list[str]:
    return _WORD.findall(search_key(text))

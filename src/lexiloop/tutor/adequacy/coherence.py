"""C: the share of well-formed sentences, judged by word order and agreement."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from lexiloop.languages.ru.analyzer import russian_analyzer
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.courses.loading import built_in_courses, load_course
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.words import is_cyrillic, split_sentences, split_words

_SMOOTHING = 1.0
_PAUSE = re.compile(r"[,;:—]")


class Shape(NamedTuple):
    """A word without its meaning, at three levels of detail."""

    kind: str
    form: str
    ending: str


_EDGE = Shape("|", "|", "|")
_COMMA = Shape(",", ",", ",")


class OrderModel:
    """Which shapes of words follow each other more often than shuffling would make them.

    Russian shapes hold case, number and gender, so a broken agreement is an unlikely pair.
    """

    def __init__(self, sentences: Iterable[str], language: str) -> None:
        self._language = language
        self._pairs: Counter[tuple[int, str, str]] = Counter()
        self._singles: Counter[tuple[int, str]] = Counter()
        self._size = 1
        for sentence in sentences:
            for left, right in pairwise(_shapes(sentence, language)):
                self._size += 1
                self._singles.update(enumerate(left))
                self._pairs.update(zip(range(len(left)), left, right, strict=True))

    def log_odds(self, sentence: str) -> float:
        """Above zero, the words are likelier to have been written in this order than shuffled."""
        total = 0.0
        for left, right in pairwise(_shapes(sentence, self._language)):
            for level, (a, b) in enumerate(zip(left, right, strict=True)):
                by_chance = self._singles[level, a] * self._singles[level, b] / self._size
                seen = self._pairs[level, a, b]
                total += math.log((seen + _SMOOTHING) / (by_chance + _SMOOTHING))
        return total


class Coherence:
    """Learns from the other built-in courses, so that a course does not vouch for its own text."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._models: dict[str, OrderModel] = {}

    def share(self, text: str, language: str) -> float:
        """The paper's formula (5)."""
        sentences = split_sentences(text)
        good = sum(self.is_well_formed(sentence, language) for sentence in sentences)
        return good / len(sentences) if sentences else 0.0

    def is_well_formed(self, sentence: str, language: str) -> bool:
        """Whether it has several words, in a likely order, and does not go round in a loop."""
        words = split_words(sentence)
        triples = Counter(zip(words, words[1:], words[2:], strict=False))
        if len(words) < 2 or max(triples.values(), default=0) > 2:
            return False
        return self._model(language).log_odds(sentence) > 0

    def _model(self, language: str) -> OrderModel:
        if language not in self._models:
            others = (_built_in(name) for name in built_in_courses() if name != self._course.name)
            sources = [course for course in others if language in course.languages]
            sentences = _sentences(sources or [self._course], language)
            self._models[language] = OrderModel(sentences, language)
        return self._models[language]


_built_in = cache(load_course)


def _sentences(courses: list[Course], language: str) -> Iterator[str]:
    for course in courses:
        for passage in course.passages():
            if passage.language == language:
                yield from split_sentences(f"{passage.task}\n{passage.text}")


def _shapes(sentence: str, language: str) -> list[Shape]:
    shapes = [_EDGE]
    for clause in _PAUSE.split(sentence):
        shapes += [*(_shape(word, language) for word in split_words(clause)), _COMMA]
    return [*shapes[:-1], _EDGE]


@lru_cache(maxsize=50_000)
def _shape(word: str, language: str) -> Shape:
    if not word.isalpha() or is_cyrillic(word) != (language == "ru"):
        return Shape("cited" if language == "ru" else "word", "cited", "cited")
    is_function = word in cues_for(language).function_words
    if language != "ru":
        if is_function:
            return Shape(word, word, word)
        return Shape("word", word[-2:], word)
    readings = russian_analyzer().parse(word)
    if not readings:
        return Shape("NOUN", "unknown", word[-2:])
    tag = readings[0].tag
    if tag.POS in {"PREP", "CONJ", "PRCL"}:
        return Shape(str(tag.POS), word, word)
    if tag.POS == "INFN" or tag.mood == "impr":  # either may open an instruction
        return Shape("VERB", "instruction", word[-2:])
    gender = tag.gender if tag.number == "sing" else None
    return Shape(str(tag.POS), f"{tag.POS} {tag.case} {tag.number} {gender}", word[-2:])

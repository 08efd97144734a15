"""An inverted index of a course, and a question's words looked up in it."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.search.approved import approved_in
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.notes.index import NotesIndex
from lexiloop.tutor.search.pieces import concepts_in_prose
from lexiloop.tutor.search.questions import QUOTED
from lexiloop.tutor.search.vocabulary import CourseVocabulary
from lexiloop.tutor.search.wording import asked_words, compared_words
from lexiloop.tutor.search.words import lone_signs, split_words

# A recipe's task is worded as a question would be. An example's words are there by chance.
_TASK = 1.2
_SHARES = {"recipe": 0.8, "example": 0.5}


@dataclass(frozen=True)
class Name:
    """A concept's name or alias, as words."""

    concept: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Term:
    """A word of a question, or a pair of adjacent ones, and where the course has it."""

    word: str
    topical: bool
    forms: Mapping[str, float]  # the course's words for it, with their likeness
    passages: Mapping[int, float]
    names: Mapping[str, float]  # concepts with the word in a name
    weight: float  # 1 for a word that the course lacks, near 0 for one that it has everywhere


class Index:
    """Covers all of a course's languages at once, since questions mix them.

    It holds the concepts that were written as such, and an index of the notes in each language.
    """

    def __init__(self, course: Course) -> None:
        self.course = course
        approved = {concept.id for concept in approved_in(course)}
        prose = concepts_in_prose(course) - approved
        self.concepts = [c for c in course.concepts if c not in prose and c not in approved]
        kept = set(self.concepts)
        self.passages = [p for p in (*course.passages(), *course.wordings()) if p.concept in kept]
        noted = [p for p in course.passages() if p.concept in prose]
        self.notes = {
            language: NotesIndex(course, (p for p in noted if p.language == language), language)
            for language in (course.languages if noted else ())
        }
        self.passages_of: dict[str, list[int]] = defaultdict(list)
        self.names_with: dict[str, list[Name]] = defaultdict(list)
        self._passages_with: dict[str, dict[int, float]] = defaultdict(dict)
        for number, passage in enumerate(self.passages):
            self.passages_of[passage.concept].append(number)
            for text, share in (
                (passage.text, _SHARES.get(passage.kind, 1.0)),
                (passage.task, _TASK),
            ):
                words = split_words(text)
                for key in (*words, *map(" ".join, pairwise(words)), *lone_signs(text)):
                    self._passages_with[key][number] = share
        for concept in map(course.concepts.__getitem__, self.concepts):
            spellings = {tuple(split_words(name) or lone_signs(name)) for name in concept.names}
            for spelling in sorted(spellings):
                for word in set(spelling):
                    self.names_with[word].append(Name(concept.id, spelling))
        single_words = (key for key in self._passages_with if " " not in key)
        self.vocabulary = CourseVocabulary([*single_words, *self.names_with])

    def searched_texts(self) -> list[str]:
        """What search by meaning compares a question with: the passages, then the notes."""
        notes = self.notes.values()
        pieces = (each.searched_text(n) for each in notes for n in range(len(each.pieces)))
        return [*(passage.task or passage.text for passage in self.passages), *pieces]

    def terms(self, text: str, language: str) -> list[Term]:
        """One term for each word of the text, typos corrected."""
        cues = cues_for(language)
        short_quotes = (words for q in QUOTED.findall(text) if len(words := split_words(q)) <= 2)
        cited = {word for words in short_quotes for word in words} | compared_words(text, cues)
        words = [self.vocabulary.corrected(word, language) for word in asked_words(text, cues)]
        known = {
            word: self._term(
                word,
                self.vocabulary.relatives(word, language),
                topical=word in cited or (cues.is_topical(word) and not word.isdigit()),
            )
            for word in dict.fromkeys(words)
        }
        return [known[word] for word in words]

    def pairs(self, terms: list[Term]) -> list[Term]:
        """Terms for adjacent words that the course has side by side too."""
        keys = {f"{a.word} {b.word}": a.topical or b.topical for a, b in pairwise(terms)}
        return [
            self._term(key, {key: 1.0}, topical=topical)
            for key, topical in keys.items()
            if key in self._passages_with
        ]

    def _term(self, word: str, forms: Mapping[str, float], *, topical: bool) -> Term:
        passages: dict[int, float] = {}
        names: dict[str, float] = {}
        for form, likeness in sorted(forms.items(), key=lambda item: item[1]):
            for number, share in self._passages_with.get(form, {}).items():
                passages[number] = max(likeness * share, passages.get(number, 0.0))
            names.update({name.concept: likeness for name in self.names_with.get(form, ())})
        holders = {self.passages[number].concept for number in passages} | set(names)
        size = len(self.concepts) + 2
        weight = math.log(size / (len(holders) + 1)) / math.log(size)
        return Term(word, topical, forms, passages, names, weight)

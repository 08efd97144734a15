"""An inverted index of the notes' sentences and blocks, and a question's words looked up in it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lexiloop.tutor.courses.course import Course, Passage
from lexiloop.tutor.search.cues import Cues, cues_for
from lexiloop.tutor.search.notes.rarity import rarity
from lexiloop.tutor.search.pieces import Piece, is_outline, pieces_of
from lexiloop.tutor.search.questions import QUOTED, StudentQuestion
from lexiloop.tutor.search.vocabulary import RELATED_STEM, SAME_LEMMA, CourseVocabulary
from lexiloop.tutor.search.wording import asked_words, compared_words
from lexiloop.tutor.search.words import lemma, lone_signs, split_words

KEYWORD = 0.6  # This is the rarity of a small word that is itself asked about.

_CODE = re.compile(r"`[^`]{1,80}`")
_LAYOUT = re.compile(r" \| |^ *- ", re.MULTILINE)  # These are a table's and a list's own signs.
_ASKING = ("opener", "request", "definition", "difference", "example", "asks_amount")


@dataclass(frozen=True)
class QuestionWord:
    """A word of a question, and where the notes have it."""

    written: str
    text: str  # This has any typo corrected.
    topical: bool  # A word that is not may help to find the place, but is never missed.
    rarity: float  # This is in the language at large.
    weight: float  # This also counts how few paragraphs of the notes have it.
    forms: Mapping[str, float]  # These are the notes' words for it, with their likeness.
    pieces: Mapping[int, float]
    headings: Mapping[str, float]  # These are the concepts that have it in a name.


class NotesIndex:
    """The notes in one language. Pieces are known by their numbers, which follow the text."""

    def __init__(self, course: Course, passages: Iterable[Passage], language: str) -> None:
        self.course = course
        self.language = language
        self.pieces: list[Piece] = []
        self.paragraph_of: list[int] = []
        self.paragraphs: list[range] = []
        self.start_of: dict[str, int] = {}  # This is the first piece of each concept.
        self._add(list(passages))
        self.size = sum(len(piece.text) for piece in self.pieces)
        self._pieces_with: dict[str, list[int]] = defaultdict(list)
        cues = cues_for(language)
        chapters = {parent for concept in course.concepts.values() for parent in concept.part_of}
        for number, piece in enumerate(self.pieces):
            if piece.passage.concept in chapters and is_outline(course, piece.passage):
                continue
            text = f"{piece.passage.task} {piece.text}"
            is_formula = text.lstrip().startswith("$$")
            # A formula is asked for as "the formula of…", a word that it does not hold.
            unwritten = cues.formula_words if is_formula else ()
            signs = (
                [] if is_formula else lone_signs(text if piece.is_code else _LAYOUT.sub(" ", text))
            )
            keywords = [code for code in _CODE.findall(text) if code[1:-1].isalpha()]
            for word in {*split_words(text), *signs, *keywords, *unwritten}:
                self._pieces_with[word].append(number)
        self.names: dict[str, set[tuple[str, ...]]] = {}
        self._concepts_with: dict[str, set[str]] = defaultdict(set)
        for concept in self.start_of:
            entry = course.concepts[concept].entries[language]
            names = (*course.concepts[concept].names, *entry.asked_as)
            self.names[concept] = {tuple(split_words(name) or lone_signs(name)) for name in names}
            for word in {word for name in self.names[concept] for word in name}:
                self._concepts_with[word].add(concept)
        contents = (
            [word for word in name if word not in cues.function_words]
            for names in self.names.values()
            for name in names
        )
        self._whole_names = {words[0] for words in contents if len(words) == 1}
        self.vocabulary = CourseVocabulary([*self._pieces_with, *self._concepts_with], language)

    def words(self, text: str, question: StudentQuestion) -> list[QuestionWord]:
        """The words of a question or its context, in order, less those that only carry grammar."""
        cues = question.cues
        quotes = [split_words(quote) for quote in (*QUOTED.findall(text), *_CODE.findall(text))]
        cited = {word for quote in quotes if len(quote) <= 2 for word in quote}
        cited |= compared_words(text, cues)
        written = asked_words(text, cues)
        cited |= {written[place] for place in cues.positions("keyword", written)}
        asking = {written[place] for cue in _ASKING for place in cues.positions(cue, written)}
        asking = {word for word in asking if not cues.is_word("frame_noun", word)}
        kept = [
            word
            for word in dict.fromkeys(written)
            if word in cited
            or cues.is_topical(word)
            or (word not in cues.function_words and word not in asking)
        ]
        topical = {word for word in kept if word in cited or _is_topical(word, cues)}
        # "Function" and "list" only frame a question, unless it has no more or they head a section.
        nouns = [word for word in kept if cues.is_word("frame_noun", word)]
        topical |= {word for word in nouns if not topical or self._heads(word, question.language)}
        return [self._word(word, question.language, topical=word in topical) for word in kept]

    def searched_text(self, number: int) -> str:
        """A piece as search by meaning reads it: a sentence says little without its heading."""
        piece = self.pieces[number]
        return f"{self.course.name_of(piece.passage.concept, self.language)}: {piece.text}"

    def _heads(self, word: str, language: str) -> bool:
        forms = self.vocabulary.relatives(word, language)
        return any(form in self._concepts_with for form in forms if forms[form] >= SAME_LEMMA)

    def _add(self, passages: list[Passage]) -> None:
        """A defined term repeats a sentence of its section, and is found at that sentence."""
        cut = [pieces_of(passage) for passage in passages]
        in_text = {piece.text for pieces in cut if not self._is_term(pieces) for piece in pieces}
        repeats = {}
        for pieces in cut:
            concept = pieces[0].passage.concept
            if self._is_term(pieces) and pieces[0].text in in_text:
                repeats[concept] = pieces[0].text
                continue
            self.start_of.setdefault(concept, len(self.pieces))
            self.paragraph_of += [len(self.paragraphs)] * len(pieces)
            self.paragraphs.append(range(len(self.pieces), len(self.pieces) + len(pieces)))
            self.pieces += pieces
        numbers = {piece.text: number for number, piece in enumerate(self.pieces)}
        self.start_of |= {concept: numbers[text] for concept, text in repeats.items()}

    def _is_term(self, pieces: list[Piece]) -> bool:
        concept = self.course.concepts[pieces[0].passage.concept]
        is_alone = len(pieces) == 1 and not concept.entries[self.language].facts
        return is_alone and pieces[0].passage.kind == "definition" and bool(concept.part_of)

    def _without_namesakes(self, forms: dict[str, float]) -> dict[str, float]:
        """«Media» and «mediana» look related, but notes that name both mean two things."""
        names = {form: forms[form] for form in forms.keys() & self._whole_names}
        if max(names.values(), default=0) < SAME_LEMMA:
            return forms
        others = {lemma(form) for form, likeness in names.items() if likeness <= RELATED_STEM}
        return {form: likeness for form, likeness in forms.items() if lemma(form) not in others}

    def _word(self, written: str, language: str, *, topical: bool) -> QuestionWord:
        word = self.vocabulary.corrected(written, language)
        forms = self._without_namesakes(self.vocabulary.relatives(word, language))
        pieces: dict[int, float] = {}
        headings: dict[str, float] = {}
        for form, likeness in sorted(forms.items(), key=lambda item: item[1]):
            pieces |= dict.fromkeys(self._pieces_with.get(form, ()), likeness)
            headings |= dict.fromkeys(self._concepts_with.get(form, ()), likeness)
        if word in cues_for(language).function_words and f"`{word}`" in self._pieces_with:
            # The keyword `with` is told from the preposition by being set as code.
            pieces = dict.fromkeys(self._pieces_with[f"`{word}`"], 1.0)
        holders = len({self.paragraph_of[number] for number in pieces})
        size = len(self.paragraphs) + 2
        here = math.log(size / (holders + 1)) / math.log(size)
        is_keyword = topical and word in cues_for(language).function_words
        at_large = KEYWORD if is_keyword else rarity(word, language)
        weight = here * (1 + at_large) / 2 * (1 if topical else 0.5)
        return QuestionWord(written, word, topical, at_large, weight, forms, pieces, headings)


def _is_topical(word: str, cues: Cues) -> bool:
    return cues.is_topical(word) and not cues.is_word("asking_word", word)

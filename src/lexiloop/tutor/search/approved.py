"""Finds the answer that a teacher approved for the same question in other words."""

import re
from dataclasses import dataclass

from lexiloop.tutor.courses.course import Concept, ConceptText, Course
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.cues import Cues, cues_for
from lexiloop.tutor.search.questions import StudentQuestion, detect_language, split_lead_in
from lexiloop.tutor.search.vocabulary import SYNONYM, CourseVocabulary
from lexiloop.tutor.search.wording import asked_words
from lexiloop.tutor.search.words import split_words

MIN_SHARED = 0.65  # This share of the approved question's words must be asked again.

# What a question can ask for. "How many" must be tried before "how", and "what day" before "what".
_ASKS = ("hour", "length", "where", "when", "who", "amount", "why", "how", "what")
_ID = re.compile(r"answer-\d+")
_HOUR = re.compile(r"\b\d{1,2}[:.h]\d\d\b(?![./]\d)|\d ?(?:[ap]\.?m\b|час|утра|вечера)|a las? \d")


@dataclass(frozen=True)
class ApprovedAnswer:
    """A teacher's answer that is kept outside the course's files."""

    id: str  # It must be `answer-` and a number.
    question: str  # Several wordings take a line each.
    answer: str

    def as_concept(self, languages: tuple[str, ...]) -> Concept:
        """Only a person can translate it, so every language has the same words."""
        name, *aliases = self.question.strip().splitlines() or [self.id]
        entry = ConceptText.model_construct(
            name=name, aliases=tuple(aliases), definition=self.answer
        )
        return Concept(id=self.id, entries=dict.fromkeys(languages, entry))


def is_approved(concept: str) -> bool:
    """Whether a concept's id is that of an approved answer."""
    return bool(_ID.fullmatch(concept))


def approved_in(course: Course) -> list[Concept]:
    """The approved answers. A section of notes headed "Answer 1" has such an id too."""
    return [
        concept
        for concept in course.concepts.values()
        if is_approved(concept.id) and not any(entry.source for entry in concept.entries.values())
    ]


@dataclass(frozen=True)
class Gist:
    """A question reduced to what it asks for, and of what."""

    asks: str  # It is empty for a question that takes yes or no, and for a bare topic.
    words: tuple[str, ...]
    language: str


class ApprovedAnswers:
    """A date must not be given for a place, nor the exam's for the retake's, so this is strict."""

    def __init__(self, course: Course) -> None:
        self._concepts = approved_in(course)
        self._title = CourseVocabulary(split_words(" ".join(course.titles.values())))
        self._gists = [
            (concept, gist_of(wording, detect_language(wording, LANGUAGES) or language))
            for concept in self._concepts
            for language, entry in concept.entries.items()
            for wording in (entry.name, *entry.aliases, *entry.asked_as)
        ]
        self._vocabulary = CourseVocabulary(w for _, gist in self._gists for w in gist.words)

    def find(self, question: StudentQuestion, after: str = "") -> str | None:
        """The id of the answer. A bare «а где?» borrows the words of the one it comes `after`."""
        if not self._gists:
            return None
        lead_in, proper = split_lead_in(question)
        gists = [gist_of(text, question.language) for text in (question.text, proper)]
        if not gists[-1].words:
            earlier = [gist.words for concept, gist in self._gists if concept.id == after]
            around = gist_of(f"{question.context} {lead_in}", question.language).words
            gists = [Gist(gists[-1].asks, w, question.language) for w in (around, *earlier)]
        elif lead_in and self._is_decisive(gist_of(lead_in, question.language)):
            gists = gists[:1]
        scored = [
            (self._shared(asked, approved, concept), int(concept.id.partition("-")[2]), concept.id)
            for asked in gists
            for concept, approved in self._gists
            if concept.id != after or asked.words != approved.words or _has_own_words(question)
        ]
        # Of two answers to one question, the later is the teacher's correction.
        share, _, concept = max(scored, default=(0.0, 0, ""))
        return concept if share >= MIN_SHARED else None

    def _is_decisive(self, gist: Gist) -> bool:
        return any(tells_apart(word, cues_for(gist.language)) for word in gist.words)

    def _shared(self, asked: Gist, approved: Gist, concept: Concept) -> float:
        answer = " ".join(entry.definition for entry in concept.entries.values())
        if not asked.words or not approved.words or not serves(approved.asks, asked.asks, answer):
            return 0.0
        cues, language = cues_for(asked.language), asked.language
        matched: set[str] = set()
        extra = []
        for word in asked.words:
            corrected = self._vocabulary.corrected(word, language)
            forms = self._vocabulary.relatives(corrected, language)
            same = {other for other in approved.words if forms.get(other, 0.0) >= SYNONYM}
            matched |= same
            if not same and not self._title.relatives(word, language):
                extra.append(word)
        missing = [
            word
            for word in approved.words
            if word not in matched and not self._title.relatives(word, language)
        ]
        if not matched or any(tells_apart(word, cues) for word in missing):
            return 0.0
        in_answer = CourseVocabulary(split_words(answer) if extra else ())
        if any(not in_answer.relatives(word, language) for word in extra) or (extra and missing):
            return 0.0
        return len(matched) / (len(matched) + len(missing))


def gist_of(text: str, language: str) -> Gist:
    """The gist of one question."""
    cues = cues_for(language)
    words = asked_words(text, cues)
    asks = next((kind for kind in _ASKS if cues.positions(f"asks_{kind}", words)), "")
    for cue in (*(f"asks_{kind}" for kind in _ASKS), "light"):
        words = cues.without(cue, words)
    return Gist(asks, tuple(dict.fromkeys(filter(cues.is_topical, words))), language)


def _has_own_words(question: StudentQuestion) -> bool:
    return bool(gist_of(question.text, question.language).words)


def serves(approved: str, asked: str, answer: str) -> bool:
    """Whether the answer to one kind of question also answers the other kind."""
    if {approved, asked} == {"when", "hour"}:
        return approved == "hour" or bool(_HOUR.search(answer))
    return approved == asked or {approved, asked} == {"what", ""}


def tells_apart(word: str, cues: Cues) -> bool:
    """Whether a question is another one without this word, as with "retake" or "second"."""
    is_event = cues.finds("office", word) or cues.finds("occasion", word)
    return is_event or word.isdigit() or cues.is_word("ordinal", word)

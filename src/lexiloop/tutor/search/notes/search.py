"""Answers from notes: finds the place, decides whether it answers, and quotes it."""

from collections.abc import Sequence

from lexiloop.tutor.search.evidence import Evidence, Finding, Similarities
from lexiloop.tutor.search.notes.excerpt import MAX_CHARACTERS, examples, excerpt, opening
from lexiloop.tutor.search.notes.index import NotesIndex, QuestionWord
from lexiloop.tutor.search.notes.ranking import RankedPiece, rank_places
from lexiloop.tutor.search.notes.scope import is_answered
from lexiloop.tutor.search.pieces import Piece, join
from lexiloop.tutor.search.questions import StudentQuestion, split_lead_in
from lexiloop.tutor.search.vocabulary import SAME_STEM

TRIED = 3  # places


class NotesSearch:
    """Searches the notes in one language."""

    def __init__(self, index: NotesIndex, similarities: Similarities | None, first: int) -> None:
        """`first` is the place of this index's pieces among the similarities."""
        self._index = index
        self._similarities = similarities
        self._own = slice(first, first + len(index.pieces))

    def find(self, question: StudentQuestion) -> Finding:
        """A question is tried with what stands around it, and by itself if it has a topic."""
        lead_in, proper = split_lead_in(question)
        whole = self._index.words(question.text, question)
        own = self._index.words(proper, question) if lead_in else whole
        topical = sum(word.topical for word in own)
        leans = not topical or question.has("pointer")
        context = question.context.strip() or (question.antecedent if leans else "")
        readings = [whole]
        if context:
            readings.insert(0, self._index.words(f"{context} {question.text}", question))
            readings = readings[:1] if leans and topical < 3 else readings
        # "I was ill last week, how do I open a file?" is about files alone.
        is_aside = any(
            question.cues.finds(cue, lead_in) for cue in ("office", "occasion", "speaker")
        )
        if lead_in and not leans and (is_aside or question.has("definition")):
            readings.append(own)
        meant = f"{context} {question.text}" if leans else question.text
        cosines = self._similarities(meant)[self._own] if self._similarities else ()
        findings = [self._find(words, question, cosines) for words in readings]
        return next((finding for finding in findings if finding.evidence), findings[0])

    def names(self, question: StudentQuestion) -> tuple[str, ...]:
        """The concepts that a question calls by name."""
        return tuple(self._named(self._index.words(question.text, question), question))

    def _find(
        self, words: list[QuestionWord], question: StudentQuestion, cosines: Sequence[float]
    ) -> Finding:
        named = self._named(words, question)
        places = rank_places(self._index, words, question, named, cosines)
        answering = [
            place for place in places[:TRIED] if is_answered(self._index, words, place, question)
        ]
        if not answering and not (places and self._is_only_names(words, named, question)):
            return Finding(None, tuple(named)[:1], tuple(named))
        pieces, topic = self._quote(words, named, places, question)
        return Finding(Evidence(self._index.language, join(pieces)), topic, tuple(named))

    def _quote(
        self,
        words: list[QuestionWord],
        named: dict[str, set[str]],
        places: list[RankedPiece],
        question: StudentQuestion,
    ) -> tuple[list[Piece], tuple[str, ...]]:
        """A question that only names concepts gets their definitions, and any other its place."""
        index = self._index
        sides = list(named)[:2]
        has_both = len(sides) == 2 and all(
            places[0].number in word.pieces for word in words if word.topical
        )
        wants_example = question.has("example") and self._is_only_names(words, named, question)
        if wants_example and len(sides) == 1 and (shown := examples(index, sides[0])):
            return shown, (sides[0],)
        is_plain = not any(map(question.has, ("wants_detail", "example")))
        if is_plain and not has_both and self._is_only_names(words, named, question):
            pieces = [p for c in sides for p in opening(index, c, MAX_CHARACTERS // len(sides))]
            holders = [index.pieces[index.start_of[concept]].passage.concept for concept in sides]
            return list(dict.fromkeys(pieces)), tuple(dict.fromkeys([*sides, *holders]))
        return excerpt(index, places), (index.pieces[places[0].number].passage.concept,)

    def _is_only_names(
        self, words: list[QuestionWord], named: dict[str, set[str]], question: StudentQuestion
    ) -> bool:
        in_names = set().union(*list(named.values())[:2])
        is_covered = all(word.text in in_names for word in words if word.topical)
        return bool(named) and is_covered and not question.has("occasion")

    def _named(self, words: list[QuestionWord], question: StudentQuestion) -> dict[str, set[str]]:
        """Each concept whose whole name is there, with the words that name it; longest first."""
        cues = question.cues
        found = []
        for concept in {concept for word in words for concept in word.headings}:
            for name in self._index.names[concept]:
                keywords = cues.positions("keyword", name)
                parts = [
                    part
                    for place, part in enumerate(name)
                    if place in keywords or not (part in cues.function_words or part.isdigit())
                ]
                naming = [max(words, key=lambda word: word.forms.get(part, 0.0)) for part in parts]
                likeness = [word.forms.get(p, 0.0) for word, p in zip(naming, parts, strict=True)]
                if min(likeness, default=0) >= SAME_STEM and any(w.topical for w in naming):
                    place = self._index.start_of[concept]
                    found.append((-len(parts), -min(likeness), place, concept, naming))
        named: dict[str, set[str]] = {}
        for *_, concept, naming in sorted(found, key=lambda each: each[:4]):
            texts = {word.text for word in naming}
            if not any(texts <= taken for taken in named.values()):
                named.setdefault(concept, texts)
        return named

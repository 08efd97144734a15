"""All that a course has on the topic of a conversation, and which of it to say next."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice, pairwise

from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.courses.course import Course, Passage
from lexiloop.tutor.search.approved import is_approved
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.evidence import Evidence, Finding, Remark
from lexiloop.tutor.search.follow_ups.wishes import WishKind
from lexiloop.tutor.search.pieces import Piece, is_outline, join, pieces_of
from lexiloop.tutor.search.vocabulary import CourseVocabulary
from lexiloop.tutor.search.words import split_words

MAX_PIECES = 3
MAX_CHARACTERS = 700
WITHIN_REACH = 15  # An example or a reason that is more pieces away belongs to something else.
BEHIND, AHEAD = 40, 80  # pieces
MAX_FROM_ELSEWHERE = 6  # This many sentences of other concepts that name the topic count as its.


class CurrentTopic:
    """A conversation's topic. It is rebuilt for each message, since the course may change."""

    def __init__(
        self, course: Course, passages: Sequence[Passage], conversation: Conversation, language: str
    ) -> None:
        self.ids = tuple(concept for concept in conversation.topic if concept in course.concepts)
        self.name = course.name_of(self.ids[0], language) if self.ids else ""
        self._conversation = conversation
        self._language = language
        self._cues = cues_for(language)
        self._passages = [passage for passage in passages if passage.language == language]
        self._course = course
        own = [
            piece
            for concept in self.ids
            for passage in self._passages
            if concept in (passage.concept, passage.other)
            for piece in pieces_of(passage)
        ]
        self._own = self._near_last_said(self._around_term(own) or list(dict.fromkeys(own)))
        self._is_notes = any(piece.passage.source for piece in own[:1])
        names = " ".join(name for concept in self.ids for name in course.concepts[concept].names)
        self._names = self._vocabulary(split_words(names))

    def is_named_by(self, word: str, language: str) -> bool:
        """Whether a word of a question is in one of the topic's names."""
        return bool(self._names.relatives(word, language))

    def more(self, wish: WishKind) -> Finding:
        """What has not been said yet, starting with what suits the wish."""
        unsaid = self._unsaid(self._onward()) or self._unsaid(self._elsewhere())
        if not unsaid:
            return Finding(None, self.ids, is_follow_up=True, remark="nothing-more")
        suited = [piece for piece in unsaid[:WITHIN_REACH] if self._suits(piece, wish)]
        if wish == "simpler":
            # An example by itself explains little, so other statements follow it.
            suited = [*suited[:1], *(piece for piece in unsaid if piece not in suited[:1])]
        lacks_example = wish == "example" and not suited
        return self._finding(self._fitting(suited or unsaid), lacks_example=lacks_example)

    def saying(self, words: Sequence[str], language: str, min_share: float) -> Finding | None:
        """The pieces that hold most of these words, even if said before; None if none do."""
        held = [set(split_words(f"{piece.passage.task} {piece.text}")) for piece in self._own]
        vocabulary = self._vocabulary(word for each in held for word in each)
        forms = [vocabulary.relatives(vocabulary.corrected(w, language), language) for w in words]
        counts = [sum(not each.isdisjoint(form) for form in forms) for each in held]
        if not words or max(counts, default=0) < min_share * len(words):
            return None
        best = [p for p, count in zip(self._own, counts, strict=True) if count == max(counts)]
        return self._finding(self._fitting(self._unsaid(best) or best))

    def _finding(self, pieces: list[Piece], *, lacks_example: bool = False) -> Finding:
        remark: Remark = "no-example" if lacks_example else ""
        evidence = Evidence(self._language, join(pieces))
        return Finding(evidence, self.ids, is_follow_up=True, remark=remark)

    def _vocabulary(self, words: Iterable[str]) -> CourseVocabulary:
        return CourseVocabulary(words, self._language if self._is_notes else None)

    def _near_last_said(self, own: list[Piece]) -> list[Piece]:
        """A book with no headings is one section, and only a few pages of it are the topic."""
        if len(own) <= BEHIND + AHEAD:
            return own
        last = self._last_said(own)
        return own[max(0, last - BEHIND) : last + AHEAD]

    def _last_said(self, pieces: list[Piece]) -> int:
        times = [self._conversation.when_said(piece.text) for piece in pieces]
        return times.index(max(times))

    def _around_term(self, own: list[Piece]) -> list[Piece]:
        """A term defined in notes owns its paragraph, what that leads to, and its mentions."""
        section = [piece for piece in own if piece.passage.concept != self.ids[0]]
        if len(own) - len(section) != 1 or not own[0].passage.source:
            return []
        home = next((piece.passage for piece in section if piece.text == own[0].text), None)
        passages = list(dict.fromkeys(piece.passage for piece in section))
        if home is None or home.concept not in self._course.concepts[self.ids[0]].part_of:
            return []
        kept = {home}
        for before, passage in pairwise(passages):
            goes_on = passage.form != "text" or self._cues.starts("gives_example", passage.text)
            is_other_side = passage.concept != home.concept
            if is_other_side or (before in kept and goes_on) or self._name.search(passage.text):
                kept.add(passage)
        return [piece for piece in section if piece.passage in kept]

    @cached_property
    def _name(self) -> re.Pattern[str]:
        """The topic's name with any endings."""
        stems = (
            re.escape(word[:-2]) + r"\w{0,4}" if len(word) > 5 else re.escape(word) + r"\w{0,2}"
            for word in self.name.split()
        )
        return re.compile(rf"(?<!\w){' '.join(stems)}(?!\w)", re.IGNORECASE)

    def _onward(self) -> list[Piece]:
        """Notes are read on from the paragraph in which the last answer left them."""
        if not self._is_notes:
            return self._own
        last = self._last_said(self._own)
        start = max(0, last - self._own[last].number)
        return self._own[last:] + self._own[start:last] + self._own[:start]

    def _elsewhere(self) -> list[Piece]:
        """The openings of a chapter's sections, and other concepts' sentences that name it."""
        if is_approved(self.ids[0]):
            return []
        concepts = self._course.concepts
        others = [
            passage
            for passage in self._passages
            if passage.concept not in self.ids and passage.kind in ("definition", "fact")
            if not is_approved(passage.concept) and not is_outline(self._course, passage)
        ]
        openings = (
            pieces_of(passage)[0]
            for passage in others
            if passage.source and passage.kind == "definition"
            if self.ids[0] in concepts[passage.concept].part_of
        )
        naming = (
            piece
            for passage in others
            if self._name.search(passage.text)
            for piece in pieces_of(passage)
            if self._name.search(piece.text)
        )
        found = [*openings, *islice(naming, MAX_FROM_ELSEWHERE)]
        return list({piece.text: piece for piece in found}.values())

    def _unsaid(self, pieces: list[Piece]) -> list[Piece]:
        return [piece for piece in pieces if not self._conversation.has_said(piece.text)]

    def _suits(self, piece: Piece, wish: WishKind) -> bool:
        cues, kind = self._cues, piece.passage.kind
        if wish in ("example", "simpler"):
            return kind == "example" or piece.is_code or cues.finds("gives_example", piece.text)
        if wish == "reason":
            return kind not in ("example", "recipe") and cues.finds("gives_reason", piece.text)
        return wish == "steps" and (kind == "recipe" or piece.is_block)

    def _fitting(self, pieces: list[Piece]) -> list[Piece]:
        """The first few. A block and the sentence that introduces it stay together."""
        chosen: dict[Piece, None] = {}
        for piece in pieces[:MAX_PIECES]:
            if chosen and sum(len(each.text) for each in (*chosen, piece)) > MAX_CHARACTERS:
                break
            chosen |= dict.fromkeys(self._with_partner(piece))
        return list(chosen)

    def _with_partner(self, piece: Piece) -> list[Piece]:
        if piece in self._own:
            place = self._own.index(piece)
            for first in (place, place - 1):
                pair = self._own[max(first, 0) : first + 2]
                if len(pair) == 2 and pair[0].text.endswith(":"):
                    return self._unsaid(pair) or pair
        return [piece]

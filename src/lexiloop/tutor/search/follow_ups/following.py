"""Decides whether a question continues the last topic or opens another."""

import re
from collections.abc import Callable
from dataclasses import replace

from lexiloop.tutor.search.evidence import Finding
from lexiloop.tutor.search.follow_ups.topic import CurrentTopic
from lexiloop.tutor.search.follow_ups.wishes import Wish, is_filler, kind_of_wish, wish_of
from lexiloop.tutor.search.questions import QUOTED, StudentQuestion, split_lead_in
from lexiloop.tutor.search.wording import asked_words
from lexiloop.tutor.search.words import is_verbal, may_be_verb, part_of_speech, split_words

SELF_CONTAINED = 3  # A question with this many topical words needs no earlier topic.
MIN_SHARE = 0.6  # This share of a follow-up's words must be in one sentence of the topic.

# Unlike "why" and "how", these wishes are seldom part of a question on a new topic.
_PLAIN_WISHES = ("example", "simpler", "more")
_VERBS = ("VERB", "INFN")
_CLAUSE_END = re.compile(r"[,.;:!?]\s+|\s+[-–—]\s+")

Search = Callable[[StudentQuestion], Finding]


def follow(question: StudentQuestion, topic: CurrentTopic, search: Search) -> Finding:
    """Answer from the topic if the question leans on it, and otherwise from the whole course."""
    alone = search(question)
    return _Reading(question, topic, alone).continued(search) or alone


def needs_topic(question: StudentQuestion) -> bool:
    """Whether it is like «как его настроить?», so that any topic found for it would be a guess."""
    cues = question.cues
    words = asked_words(question.text, cues)
    own = [word for word in words if not is_filler(word, cues)]
    has_more = question.context.strip() or question.antecedent or QUOTED.search(question.text)
    if has_more or len(own) > 1 or question.has("comparison") or question.has("cited"):
        return False
    if not own:
        return question.has("pointer") and not question.has("subject")
    is_general = question.has("pointer") and may_be_verb(own[0], question.language)
    return is_general or cues.is_word("aspect", own[0])


class _Reading:
    """A question with words of its own, beside what the whole course makes of it."""

    def __init__(self, question: StudentQuestion, topic: CurrentTopic, alone: Finding) -> None:
        self._question = question
        self._cues = cues = question.cues
        self._topic = topic
        self._alone = alone
        self._words = asked_words(question.text, cues)
        topical = [word for word in self._words if not is_filler(word, cues)]
        self._new = [word for word in topical if not topic.is_named_by(word, question.language)]
        self._names_topic = len(self._new) < len(topical)
        self._names_other = any(concept not in topic.ids for concept in alone.named)

    def continued(self, search: Search) -> Finding | None:
        question = self._question
        kind = kind_of_wish(question.text, self._cues)
        if self._names_topic and not self._new and not self._names_other:
            # "Another example of X" goes on, but "what is X?" is answered afresh.
            return self._topic.more(kind) if kind in _PLAIN_WISHES else None
        if wish := self._wish_among_remarks():
            return self._topic.more(wish.kind)
        if kind in _PLAIN_WISHES and self._has_only_loose_words():
            return self._topic.more(kind)
        if self._compares_with_topic():
            both = search(replace(question, text=f"{self._topic.name} {question.text}"))
            if both.evidence and set(both.evidence.concepts) & set(self._topic.ids):
                return both
            return self._not_in_topic()
        if question.has("office") or question.has("occasion") or question.has("cited"):
            return None
        if self._points_back():
            return self._within_topic()
        if self._cues.starts("elliptic", question.text) and not self._names_other:
            return self._topic.saying(self._new, question.language, min_share=1)
        return None

    def _wish_among_remarks(self) -> Wish | None:
        """The wish of "I am slow today, could you put it more simply?"."""
        text = f"{self._question.context.strip()}. {self._question.text}"
        clauses = [clause for clause in _CLAUSE_END.split(text) if clause.strip()]
        wishes = [wish for wish in map(wish_of, clauses) if wish and wish.kind in _PLAIN_WISHES]
        remarks = [clause for clause in clauses if not wish_of(clause)]
        cues = self._cues
        opens_topic = self._names_other or any(
            cues.finds("about", remark)
            or cues.starts("opener", remark)
            or cues.finds("request", remark)
            # A word or two by itself, as in "Black holes. Any example?", is a topic.
            or (
                len(remark.split()) <= 2
                and not all(is_filler(w, cues) for w in split_words(remark))
            )
            for remark in remarks
        )
        if not wishes or opens_topic or QUOTED.search(text):
            return None
        return wishes[-1] if self._alone.evidence is None or not self._alone.named else None

    def _has_only_loose_words(self) -> bool:
        """Whether its own words name nothing, as in "could you squeeze in another example?"."""
        question = self._question
        if self._names_other or question.context.strip() or not 0 < len(self._new) <= 2:
            return False
        names_topic = any(map(question.has, ("about", "occasion", "office", "cited")))
        # A word that ends the question or follows "I don't understand" is its topic, even if it
        # could be a verb, as "sorting" and "limits" could.
        puzzled = self._cues.positions("wants_simpler", self._words)
        objects = [self._words[-1], *(self._words[puzzled[-1] + 1 :][:2] if puzzled else ())]
        has_object = any(word in self._new and not is_verbal(word) for word in objects)
        are_verbs = all(may_be_verb(word, question.language) for word in self._new)
        is_asked = question.has("request") or question.has("negation") or question.has("example")
        return (
            is_asked
            and are_verbs
            and not (names_topic or has_object or QUOTED.search(question.text))
        )

    def _compares_with_topic(self) -> bool:
        """Whether it is "how is it different from X?", where the other side goes unsaid."""
        positions = self._cues.positions("one_sided", self._words)
        if not positions or (self._names_topic and not self._names_other):
            return False
        has_own_side = any(not is_filler(word, self._cues) for word in self._words[: positions[0]])
        inside = [self._words[position] for position in positions[1:-1]]
        return not has_own_side and all(is_filler(word, self._cues) for word in inside)

    def _points_back(self) -> bool:
        cues = self._cues
        lead_in, _ = split_lead_in(self._question)
        told = split_words(f"{self._question.context} {lead_in}")
        count = sum(not is_filler(word, cues) for word in told)
        if count >= SELF_CONTAINED or (count and self._names_other):
            return False
        if pointers := cues.positions("pointer", self._words):
            # In "what is a planet and does it shine?", the word points to the planet.
            before = self._words[: pointers[0]]
            return not (self._names_other and any(word in self._new for word in before))
        # «А какие минусы?» and «как настроить?» have nothing else that they could be about.
        is_general = all(
            cues.is_word("aspect", word) or part_of_speech(word) in _VERBS for word in self._new
        )
        is_general = is_general and not self._question.has("about")
        return bool(self._new) and is_general and not self._names_other and len(self._new) <= 2

    def _within_topic(self) -> Finding | None:
        question, alone = self._question, self._alone
        stands_alone = alone.evidence is not None and (
            self._names_other
            or len(self._new) >= SELF_CONTAINED
            or question.has("comparison")
            or bool(QUOTED.search(question.text))
        )
        share = 1 if stands_alone else MIN_SHARE
        if found := self._topic.saying(self._new, question.language, share):
            return found
        if stands_alone:
            return None
        kind = "steps" if question.type == "applied" else kind_of_wish(question.text, self._cues)
        is_general = not self._new or (question.type == "applied" and len(self._new) <= 2)
        if is_general and not self._names_other:
            return self._topic.more(kind or "more")
        if len(self._new) >= SELF_CONTAINED or self._names_other:
            return None
        return self._not_in_topic()

    def _not_in_topic(self) -> Finding:
        return Finding(None, self._topic.ids, is_follow_up=True, remark="not-in-topic")

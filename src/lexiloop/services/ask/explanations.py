"""What one course says to a message, and how the best answers of several are put together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from lexiloop.tutor.answering import MAX_QUESTIONS, Part, Tutor, TutorReply
from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.kept import gists_of
from lexiloop.tutor.search.vocabulary import CourseVocabulary
from lexiloop.tutor.search.words import split_words


@dataclass(frozen=True)
class TutorAnswer:
    question: str
    text: str | None  # It is None when the course does not cover the question.
    concept: str | None  # For a declined question, this is the nearest one.
    is_follow_up: bool = False
    sources: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    # The shares of the question's key words that are in the answer, and in its topic's names.
    in_text: float = 0.0
    in_names: float = 0.0
    # The class whose notes or kept answers it comes from.
    class_id: int | None = None
    is_kept: bool = False

    @property
    def is_exhausted(self) -> bool:
        """Whether it is a follow-up, and the course has nothing more."""
        return self.is_follow_up and self.text is None

    @property
    def merit(self) -> tuple[bool, bool, bool, float, bool]:
        """A follow-up stays with its topic, and a section on a word beats a mention of it."""
        fit = self.in_text + self.in_names
        return self.is_kept, self.is_follow_up, bool(self.text), fit, self.class_id is not None


@dataclass(frozen=True)
class Explanation:
    """The answers to one message. There are none if it contained no question."""

    target: str
    language: str
    answers: tuple[TutorAnswer, ...]
    read_next: dict[str, str]  # These are concepts' names, by their ids.
    cut_at: int | None  # This is the limit on questions, if the message went over it.
    conversation: Conversation
    wants_teacher: bool = False
    says_unhelpful: bool = False

    @property
    def declined(self) -> list[str]:
        return [answer.question for answer in self.answers if answer.text is None]

    @property
    def text(self) -> str:
        return "\n\n".join(answer.text for answer in self.answers if answer.text)

    @property
    def topics(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for answer in self.answers for name in answer.topics))

    @property
    def class_ids(self) -> tuple[int, ...]:
        return tuple({one.class_id for one in self.answers if one.class_id and one.text})


@dataclass(frozen=True)
class TutorQuery:
    """A message, or a topic that was opened by its button."""

    target: str
    text: str
    conversation: Conversation
    # The learner's languages, the preferred one first.
    languages: tuple[str, ...]
    concept: str | None = None


def consult(tutor: Tutor, query: TutorQuery, class_id: int | None = None) -> Explanation | None:
    """None if the query is for a concept that the course lacks."""
    # No built-in course is explained in the language that it teaches, although a learner may have
    # that as their interface.
    offered = tutor.course.languages
    language = next((code for code in (*query.languages, "en") if code in offered), offered[0])
    if query.concept is not None:
        if query.concept not in tutor.course.concepts:
            return None
        reply = tutor.explain(query.concept, language, query.conversation)
        return _view(query.target, tutor, reply, class_id)
    read = partial(tutor.answer, query.text, language, insist=True, conversation=query.conversation)
    reply = read()
    # Neither "in, on, at" nor "hello" looks like a question, but only the first has an answer.
    if not reply.parts and (taken_whole := read(is_question=True)).answered:
        reply = taken_whole
    return _view(query.target, tutor, reply, class_id)


def best_of(explanations: Sequence[Explanation]) -> Explanation:
    """The best answer to each question. The course of the last one carries the conversation on."""

    def worth(one: Explanation) -> tuple[object, ...]:
        said = [answer.merit for answer in one.answers if answer.text or answer.is_follow_up]
        # Courses may split a message differently, so the one that answers most sets the questions.
        return len(said), max(said, default=()), len(one.answers)

    main = max(explanations, key=worth)
    chosen = [
        max(
            (
                (rival, source)
                for source in (main, *explanations)
                for rival in source.answers
                if rival.question == answer.question
            ),
            key=lambda pair: pair[0].merit if pair[0].text or pair[0].is_follow_up else (),
        )
        for answer in main.answers
    ]
    last = next((source for answer, source in reversed(chosen) if answer.text), main)
    return replace(
        last,
        answers=tuple(answer for answer, _ in chosen),
        wants_teacher=any(one.wants_teacher for one in explanations),
        says_unhelpful=any(one.says_unhelpful for one in explanations),
    )


def _view(target: str, tutor: Tutor, reply: TutorReply, class_id: int | None) -> Explanation:
    return Explanation(
        target,
        reply.language,
        tuple(_answer(tutor, part, reply.language, class_id) for part in reply.parts),
        {concept: tutor.course.name_of(concept, reply.language) for concept in reply.read_next},
        MAX_QUESTIONS if reply.is_cut_short else None,
        reply.conversation,
        reply.wants_teacher,
        reply.says_unhelpful,
    )


def _answer(tutor: Tutor, part: Part, language: str, class_id: int | None) -> TutorAnswer:
    concept, course = next(iter(part.topic), None), tutor.course
    if not part.answered:
        return TutorAnswer(part.question, None, concept, part.exhausted, class_id=class_id)
    names = " ".join(name for one in part.topic for name in course.concepts[one].names)
    passages = part.evidence.passages if part.evidence else ()
    return TutorAnswer(
        part.question,
        part.answer,
        concept,
        part.is_follow_up,
        tuple(dict.fromkeys(passage.source for passage in passages if passage.source)),
        tuple(course.name_of(one, language) for one in part.concepts),
        _share(part.question, language, f"{names} {part.answer}"),
        _share(part.question, language, names),
        class_id,
    )


def _share(question: str, language: str, text: str) -> float:
    vocabulary = CourseVocabulary(split_words(text))
    found = [
        bool(vocabulary.relatives(word, gist.language))
        for gist in gists_of(question, language).values()
        for word in gist.words
    ]
    return sum(found) / len(found) if found else 0.0

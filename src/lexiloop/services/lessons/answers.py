"""Everything that a learner can do with an open question."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Protocol

from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode
from lexiloop.services.lessons import exercises, flow, questions, summary
from lexiloop.services.lessons.delivery import delivery_of
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.exercises.translation import Translation
from lexiloop.services.lessons.feedback import feedback_on, is_claimable, last_feedback
from lexiloop.services.lessons.grading import judging, latin_answers
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.lessons.record import overturn, record
from lexiloop.services.lessons.views import Asked, Delivery, Place, Repeat, Turn
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import LessonState
from lexiloop.storage.tables.lessons import Question


class Reply(Protocol):
    """Tells which question a text is meant for. A `Place` names one outright."""

    def answers(self, question: Delivery) -> bool: ...


@dataclass(frozen=True)
class _OpenQuestion:
    lesson: LessonState
    prompt: Prompt
    exercise: Exercise
    # Its word and the next one, which are loaded together.
    words: questions.Words

    @property
    def place(self) -> Place:
        return Place(self.lesson.lesson_id, self.lesson.turn)

    @property
    def stored(self) -> Question:
        assert self.lesson.question is not None
        return self.lesson.question

    def grade(self, text: str) -> Graded | None:
        if text in self.stored.accepted:
            return Graded(Ruling.CORRECT, text, text)
        return self.exercise.grade(self.prompt, text)


class _ModelNeededError(Exception):
    """Rolls the transaction back, so that none is open while the model thinks."""

    def __init__(self, question: _OpenQuestion, text: str) -> None:
        super().__init__()
        self.question, self.text = question, text


async def answer_by_text(
    learner: Learner,
    text: str,
    to: Reply,
    waiting: Callable[[], AbstractAsyncContextManager[object]] = nullcontext,
) -> Turn | None:
    """Grade a text, or return None if no lesson is open.

    If the rules reject the text, the model is asked inside `waiting`, and its verdict is counted.
    """
    given_at = learner.context.clock()
    try:
        return await learner.write(_grade_text, text, to, given_at)
    except _ModelNeededError as needed:
        question, text = needed.question, needed.text
    async with waiting():
        judged = await judging.judge(learner, question.prompt, text)
    return await learner.write(_grade_text, text, question.place, given_at, judged)


def answer_by_option(tx: Transaction, place: Place, index: int) -> Turn:
    question = _open_at(tx, place)
    options = question.exercise.choices()
    graded = question.grade(options[index]) if 0 <= index < len(options) else None
    if graded is None:
        raise StaleError
    return _count_and_move_on(tx, question, graded, tx.now)


def give_up(tx: Transaction, place: Place) -> Turn:
    question = _open_at(tx, place)
    exercise, prompt = question.exercise, question.prompt
    expected = exercise.answer(prompt) if exercise.is_drill else prompt.expected
    return _count_and_move_on(tx, question, Graded(Ruling.SKIPPED, "", expected), tx.now)


def stop_at(tx: Transaction, place: Place) -> Turn:
    return Turn(None, flow.finish(tx, _open_at(tx, place).lesson))


def take_hint(tx: Transaction, place: Place) -> Turn:
    question = _open_at(tx, place)
    lesson = question.lesson
    if question.exercise.mode is not Mode.TYPED:
        raise StaleError
    lesson.question = replace(question.stored, hinted=True)
    lessons.save(tx.connection, lesson)
    return _redrawn(tx, lesson)


def skip_choice_stage(tx: Transaction, place: Place) -> Turn:
    """Answer "I know this word" by asking the word by typing, there and then."""
    question = _open_at(tx, place)
    lesson, prompt = question.lesson, question.prompt
    if not questions.can_skip_choice(lesson, prompt, question.exercise):
        raise StaleError
    return _asked_anew(tx, lesson, questions.ask(tx, lesson, prompt, Translation()))


def go_without_typing(tx: Transaction, place: Place) -> Turn:
    """Answer "I can't type now": this question and the rest of the lesson are asked by choice."""
    question = _open_at(tx, place)
    if question.exercise.mode is not Mode.TYPED:
        raise StaleError
    question.lesson.without_typing = True
    return _asked_another_way(tx, question)


def go_without_sound(tx: Transaction, place: Place) -> Turn:
    """Ask in text for the rest of the lesson, at the learner's wish or after a failure."""
    question = _open_at(tx, place)
    if not question.exercise.is_spoken:
        raise StaleError
    question.lesson.without_sound = True
    return _asked_another_way(tx, question)


def allow_latin(tx: Transaction, place: Place) -> Turn:
    """Answer "I have no Russian keyboard". The answer that led to it counts if it is right."""
    question = _open_at(tx, place)
    tx.user.types_in_latin = True
    text = question.stored.waiting_answer or ""
    reading = latin_answers.read(question.prompt, question.exercise, text)
    if reading and reading.graded and reading.is_right:
        return _count_and_move_on(tx, question, reading.graded, tx.now)
    return flow.resume(tx, question.lesson)


def claim_right(tx: Transaction, attempt_id: int) -> Turn | None:
    """Answer "I was right". Returns the message drawn anew, unless the lesson has gone past it."""
    profile_id = tx.profile_id
    attempt = lessons.find_attempt(tx.connection, profile_id, attempt_id)
    if not (attempt and lessons.is_latest_on_its_word(tx.connection, attempt)):
        raise StaleError
    [prompt] = questions.prompts_of(tx, [attempt])
    if not is_claimable(attempt, prompt):
        raise StaleError
    lesson = lessons.find(tx.connection, profile_id, attempt.lesson_id)
    assert lesson is not None
    own_answers = (*prompt.word.own_answers, (prompt.target, attempt.user_answer))
    word = overturn(tx, lesson, replace(prompt.word, own_answers=own_answers), attempt)
    attempts = lessons.attempts(tx.connection, lesson.lesson_id)
    if attempts[-1].attempt_id != attempt_id:
        return None
    if not lesson.completed_at:
        return _redrawn(tx, lesson)
    summary.store_results(tx, lesson, attempts)
    return Turn(feedback_on(attempt, prompt, word), summary.summarise(tx, lesson, attempts))


def _grade_text(
    tx: Transaction, text: str, to: Reply, given_at: datetime, judged: Graded | None = None
) -> Turn | None:
    lesson = tx.open_lesson
    if lesson is None:
        dialogue.expect(tx, None)
        return None
    question = _open_question(tx, lesson)
    if question is None or not to.answers(delivery_of(lesson)):
        return replace(flow.resume(tx, lesson), repeat=Repeat.NOT_SEEN)
    prompt, exercise = question.prompt, question.exercise
    graded = judged or question.grade(text)
    is_right = graded is not None and graded.ruling.is_right
    latin = None if is_right else latin_answers.read(prompt, exercise, text)
    # A native speaker's Latin letters are more often a word of the language that they learn.
    is_foreign = prompt.target == prompt.word.language
    if latin and not judged and (latin.is_right or (latin.is_word and is_foreign)):
        if not tx.user.types_in_latin:
            return _offer_latin(tx, question, text)
        graded = latin.graded
    if graded is None:
        return replace(flow.resume(tx, lesson), repeat=Repeat.NO_ANSWER)
    if graded.ruling is (Ruling.UNCHECKED if judged else Ruling.WRONG):
        graded = _second_opinion(tx, question, graded, may_ask_model=judged is None)
    turn = _count_and_move_on(tx, question, graded, given_at)
    return (
        replace(turn, offer_latin=True)
        if latin and is_foreign and not tx.user.types_in_latin
        else turn
    )


def _second_opinion(
    tx: Transaction, question: _OpenQuestion, graded: Graded, may_ask_model: bool
) -> Graded:
    """A typed translation that the rules reject may still be right."""
    exercise, grader, text = question.exercise, question.prompt.grader, graded.given
    if exercise.mode is not Mode.TYPED or exercise.is_drill or grader.false_friend(text):
        return graded
    if may_ask_model and tx.context.settings.has_model:
        raise _ModelNeededError(question, text)
    is_attested = grader.is_attested(text, tx.context.dictionaries)
    return replace(graded, ruling=Ruling.ALTERNATIVE) if is_attested else graded


def _offer_latin(tx: Transaction, question: _OpenQuestion, text: str) -> Turn:
    """The answer is not counted. The question comes again, with the offer."""
    question.lesson.question = replace(question.stored, waiting_answer=text)
    lessons.save(tx.connection, question.lesson)
    return replace(flow.resume(tx, question.lesson), repeat=Repeat.IN_LATIN)


def _count_and_move_on(
    tx: Transaction, question: _OpenQuestion, graded: Graded, given_at: datetime
) -> Turn:
    lesson, prompt = question.lesson, question.prompt
    attempt, word = record(tx, lesson, prompt.word, graded, given_at)
    following = flow.move_on(tx, lesson, question.words)
    return replace(following, feedback=feedback_on(attempt, prompt, word))


def _open_question(tx: Transaction, lesson: LessonState) -> _OpenQuestion | None:
    words = questions.load_open_and_next(tx, lesson)
    prompt = questions.open_prompt(tx, lesson, words)
    if prompt is None or lesson.question is None:
        return None
    return _OpenQuestion(lesson, prompt, exercises.of(lesson.question), words)


def _open_at(tx: Transaction, place: Place) -> _OpenQuestion:
    lesson = tx.open_lesson
    is_current = lesson is not None and place == Place(lesson.lesson_id, lesson.turn)
    question = _open_question(tx, lesson) if lesson and is_current else None
    if question is None:
        raise StaleError
    return question


def _asked_another_way(tx: Transaction, question: _OpenQuestion) -> Turn:
    """The direction stays, since the word that was shown would be the other direction's answer."""
    lesson, prompt = question.lesson, question.prompt
    return _asked_anew(tx, lesson, questions.ask_word(tx, lesson, prompt.word, prompt.direction))


def _asked_anew(tx: Transaction, lesson: LessonState, asked: Asked) -> Turn:
    dialogue.expect(tx, dialogue.ANSWER)
    return Turn(last_feedback(tx, lesson), asked, unsent=asked.place)


def _redrawn(tx: Transaction, lesson: LessonState) -> Turn:
    return replace(flow.resume(tx, lesson), feedback=last_feedback(tx, lesson))

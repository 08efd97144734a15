"""Everything that a learner can do with an open question."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Protocol

from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Mode, Status
from lexiloop.services.lessons import exercises, flow, judging, questions, summary
from lexiloop.services.lessons.delivery import delivery_of
from lexiloop.services.lessons.exercises.base import Exercise, Graded
from lexiloop.services.lessons.exercises.translation import Translation
from lexiloop.services.lessons.feedback import feedback_on, is_claimable, last_feedback
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.lessons.record import overturn, record
from lexiloop.services.lessons.views import Delivery, Place, Repeat, Turn
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import LessonState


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


class _ModelNeededError(Exception):
    """Rolls the transaction back, so that none is open while the model thinks."""

    def __init__(self, question: _OpenQuestion) -> None:
        super().__init__()
        self.question = question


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
        question = needed.question
    async with waiting():
        judged = await judging.judge(learner, question.prompt, text)
    return await learner.write(_grade_text, text, question.place, given_at, judged)


def answer_by_option(tx: Transaction, place: Place, index: int) -> Turn:
    question = _open_at(tx, place)
    option = question.exercise.option(index)
    graded = question.exercise.grade(question.prompt, option) if option else None
    if graded is None:
        raise StaleError
    return _count_and_move_on(tx, question, graded, tx.now)


def give_up(tx: Transaction, place: Place) -> Turn:
    question = _open_at(tx, place)
    skipped = Graded(Ruling.SKIPPED, "", question.prompt.expected)
    return _count_and_move_on(tx, question, skipped, tx.now)


def stop_at(tx: Transaction, place: Place) -> Turn:
    return Turn(None, flow.finish(tx, _open_at(tx, place).lesson))


def take_hint(tx: Transaction, place: Place) -> Turn:
    question = _open_at(tx, place)
    lesson = question.lesson
    if question.exercise.mode is not Mode.TYPED or lesson.question is None:
        raise StaleError
    lesson.question = replace(lesson.question, hinted=True)
    lessons.save(tx.connection, lesson)
    return _redrawn(tx, lesson)


def skip_choice_stage(tx: Transaction, place: Place) -> Turn:
    """Answer "I know this word" by asking the word by typing, there and then."""
    question = _open_at(tx, place)
    lesson, prompt = question.lesson, question.prompt
    if question.exercise.mode is not Mode.CHOICE or prompt.word.state.status is not Status.NEW:
        raise StaleError
    asked = questions.ask(tx, lesson, prompt, Translation())
    dialogue.expect(tx, dialogue.ANSWER)
    return Turn(last_feedback(tx, lesson), asked, unsent=asked.place)


def claim_right(tx: Transaction, attempt_id: int) -> Turn | None:
    """Answer "I was right". Returns the message drawn anew, unless the lesson has gone past it."""
    session, profile_id = tx.session, tx.profile_id
    attempt = lessons.find_attempt(session, profile_id, attempt_id)
    if not (attempt and lessons.is_latest_on_its_word(session, attempt)):
        raise StaleError
    [prompt] = questions.prompts_of(tx, [attempt])
    if not is_claimable(attempt, prompt):
        raise StaleError
    lesson = lessons.find(tx.connection, profile_id, attempt.lesson_id)
    assert lesson is not None
    own_answers = (*prompt.word.own_answers, (prompt.target, attempt.user_answer))
    word = overturn(tx, lesson, replace(prompt.word, own_answers=own_answers), attempt)
    attempts = lessons.attempts(session, lesson.lesson_id)
    if attempts[-1] is not attempt:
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
    graded = judged or question.exercise.grade(question.prompt, text)
    if graded is None:
        return replace(flow.resume(tx, lesson), repeat=Repeat.NO_ANSWER)
    grader = question.prompt.grader
    is_rejected = graded.ruling is (Ruling.UNCHECKED if judged else Ruling.WRONG)
    if is_rejected and question.exercise.mode is Mode.TYPED and not grader.false_friend(text):
        if judged is None and tx.context.settings.has_model:
            raise _ModelNeededError(question)
        if grader.is_attested(text, tx.context.dictionaries):
            graded = replace(graded, ruling=Ruling.ALTERNATIVE)
    return _count_and_move_on(tx, question, graded, given_at)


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


def _redrawn(tx: Transaction, lesson: LessonState) -> Turn:
    return replace(flow.resume(tx, lesson), feedback=last_feedback(tx, lesson))

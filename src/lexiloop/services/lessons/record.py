"""Counting an answer: the word's state, its scores, the lesson's totals and the day's."""

from dataclasses import replace
from datetime import datetime, timedelta

import structlog

from lexiloop.learning.planner import Tally
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Outcome, Status, advance
from lexiloop.services.lessons import exercises
from lexiloop.services.lessons.exercises.base import Graded
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons, practice
from lexiloop.storage.progress.lessons import AttemptState, LessonState
from lexiloop.storage.vocabulary import studied_words
from lexiloop.storage.vocabulary.studied_words import Score, StudiedWord

log = structlog.get_logger()

MAX_STORED_ANSWER = 200
# A learner who takes longer has left the lesson and come back.
LONGEST_ANSWER = timedelta(hours=1)


def record(
    tx: Transaction, lesson: LessonState, word: StudiedWord, graded: Graded, given_at: datetime
) -> tuple[AttemptState, StudiedWord]:
    """Count the answer to the open question. Returns the attempt and the word as it now stands."""
    question = lesson.question
    assert question is not None
    kind = exercises.kinds()[question.kind]
    mode, drill = kind.mode, exercises.of(question).drill if kind.is_drill else None
    took = min(max(given_at - question.asked_at, timedelta()), LONGEST_ANSWER)
    attempt = AttemptState(
        lesson_id=lesson.lesson_id,
        user_word_id=question.user_word_id,
        direction=question.direction,
        test_type=mode,
        kind=question.kind,
        drill=drill,
        user_answer=graded.given[:MAX_STORED_ANSWER],
        correct_answer=graded.expected,
        is_correct=graded.ruling.is_right,
        attempted_at=tx.now,
        duration_ms=took // timedelta(milliseconds=1),
        day=tx.today,
        ruling=graded.ruling,
        hinted=question.hinted,
        comment=graded.comment,
        status_after=word.state.status,
        state_before=word.state,
        correct_count_before=word.scores.get((question.direction, mode), Score()).in_a_row,
    )
    change = Tally(right=1) if graded.ruling.is_right else Tally(wrong=1)
    word = _count(tx, lesson, word, attempt, change)
    lessons.add_attempt(tx.connection, attempt)
    return attempt, word


def overturn(
    tx: Transaction, lesson: LessonState, word: StudiedWord, attempt: AttemptState
) -> StudiedWord:
    """Count a word's latest attempt, which was wrong or an alternative, as fully right."""
    change = Tally() if attempt.is_correct else Tally(right=1, wrong=-1)
    attempt.ruling, attempt.is_correct, attempt.comment = Ruling.CLAIMED, True, None
    word = _count(tx, lesson, word, attempt, change)
    lessons.save_ruling(tx.connection, attempt)
    lessons.save(tx.connection, lesson)
    return word


def _count(
    tx: Transaction,
    lesson: LessonState,
    word: StudiedWord,
    attempt: AttemptState,
    change: Tally,
) -> StudiedWord:
    was_new = word.state.status is Status.NEW
    if attempt.drill is None:
        word = _advance(tx, word, attempt, change)
    attempt.status_after = word.state.status
    new = int(was_new and word.state.status is not Status.NEW)
    practice.count(tx.connection, lesson.profile_id, attempt.day, attempt.direction, change, new)
    lesson.correct_answers += change.right
    lesson.incorrect_answers += change.wrong
    log.info("answer", word_id=word.word_id, ruling=attempt.ruling.value)
    return word


def _advance(
    tx: Transaction, word: StudiedWord, attempt: AttemptState, change: Tally
) -> StudiedWord:
    """Store what an answer about the meaning makes of the word."""
    connection, direction, mode = tx.connection, attempt.direction, attempt.test_type
    outcome = attempt.ruling.outcome(attempt.hinted)
    answered_at = attempt.attempted_at.astimezone(tx.zone)
    state = advance(attempt.state_before, outcome, direction, mode, answered_at, tx.rules)
    retry_direction = direction if attempt.ruling is Ruling.ALTERNATIVE else None
    word = replace(word, state=state, retry_direction=retry_direction)
    run = attempt.correct_count_before + int(outcome is Outcome.RIGHT) if attempt.is_correct else 0

    studied_words.save(connection, word)
    studied_words.count(connection, word.user_word_id, direction, mode, run, change)
    return word

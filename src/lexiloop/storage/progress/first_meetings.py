"""How a learner did on words that they met for the first time."""

from sqlalchemy import Connection, bindparam, exists, select
from sqlalchemy.orm import aliased

from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.lessons import Attempt, Lesson
from lexiloop.storage.tables.words import UserWord, Word

# Lessons of reviews alone may lie between two lessons with new words.
_LESSONS_SEARCHED = 10

_LATEST_LESSONS = (
    select(Lesson.lesson_id)
    .where(Lesson.profile_id == bindparam("profile"), Lesson.lesson_id <= bindparam("lesson"))
    # A word that was read a minute before says nothing about the learner's level.
    .where(~Lesson.was_previewed)
    .order_by(Lesson.lesson_id.desc())
    .limit(_LESSONS_SEARCHED)
)
_earlier = aliased(Attempt)
_WAS_MET = exists().where(
    _earlier.user_word_id == Attempt.user_word_id, _earlier.attempt_id < Attempt.attempt_id
)
_FIRST_ANSWERS = Prepared(
    select(Attempt.lesson_id, Attempt.is_correct, Attempt.hinted, Word.level)
    .join_from(Attempt, UserWord)
    .join(Word)
    .where(Attempt.lesson_id.in_(_LATEST_LESSONS), ~UserWord.added_by_learner, ~_WAS_MET)
    .where(Attempt.drill.is_(None))
    .order_by(Attempt.lesson_id)
)


def known_by_lesson(
    connection: Connection, profile_id: int, level: str, up_to_lesson: int
) -> dict[int, list[bool]]:
    """For each recent lesson, oldest first, whether each of the level's new words was known."""
    known: dict[int, list[bool]] = {}
    for row in _FIRST_ANSWERS.rows(connection, profile=profile_id, lesson=up_to_lesson):
        if row.level == level:
            known.setdefault(row.lesson_id, []).append(row.is_correct and not row.hinted)
    return known

"""Reading a lesson's new words before it starts."""

from dataclasses import dataclass
from math import ceil

from lexiloop.learning.word_state import Direction
from lexiloop.services.lessons import flow, questions
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import LessonState

PAGE_SIZE = 5


@dataclass(frozen=True)
class LessonPreview:
    lesson_id: int
    words: list[Prompt]
    # Pages count from 0.
    page: int
    pages: int


def first_page(tx: Transaction) -> LessonPreview | None:
    """The new words of the open lesson, or else of the next. None if it has no new words.

    The next lesson is planned here, so that it asks these very words, but nothing is asked yet.
    """
    if tx.open_lesson is None:
        plan, drills = flow.plan_next(tx)
        if not lessons.unmet_among(tx.connection, plan):
            return None
        tx.open_lesson = lessons.create(tx.connection, tx.profile_id, plan, tx.now, drills)
    return _page(tx, tx.open_lesson, 0)


def page(tx: Transaction, lesson_id: int, number: int) -> LessonPreview | None:
    if tx.open_lesson is None or tx.open_lesson.lesson_id != lesson_id:
        raise StaleError
    return _page(tx, tx.open_lesson, number)


def _page(tx: Transaction, lesson: LessonState, number: int) -> LessonPreview | None:
    to_come = (*([lesson.question.user_word_id] if lesson.question else []), *lesson.remaining)
    if not (unmet := lessons.unmet_among(tx.connection, to_come)):
        return None
    # The open question is taken back, since its answer is about to be shown.
    lesson.question, lesson.remaining, lesson.unsent_since = None, to_come, None
    lesson.was_previewed = True
    lessons.save(tx.connection, lesson)
    dialogue.expect(tx, None)
    pages = ceil(len(unmet) / PAGE_SIZE)
    number = min(max(number, 0), pages - 1)
    ids = unmet[number * PAGE_SIZE :][:PAGE_SIZE]
    words = questions.load(tx, ids)
    shown = [questions.prompt_for(tx, words[one], Direction.TO_NATIVE) for one in ids]
    return LessonPreview(lesson.lesson_id, shown, number, pages)

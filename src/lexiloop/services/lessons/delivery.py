"""Keeping track of whether a lesson's latest message has reached the learner.

The message is sent after its transaction, so a crash can fall between the two, or between the
sending and the note that it was sent.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from lexiloop.services.lessons import questions
from lexiloop.services.lessons.feedback import last_feedback
from lexiloop.services.lessons.summary import summarise
from lexiloop.services.lessons.views import Delivery, Place, Turn
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import LessonState

_NO_POSSIBLE_IDS = {"first_possible_id": None, "last_possible_id": None}
# Telegram numbers the messages of all a bot's private chats together, so others can come between.
_IDS_SEARCHED = 100


def ids_after(message_id: int) -> range:
    """The ids that the chat's next message can have."""
    return range(message_id + 1, message_id + 1 + _IDS_SEARCHED)


def delivery_of(lesson: LessonState) -> Delivery:
    assert lesson.question is not None
    first, last = lesson.first_possible_id, lesson.last_possible_id
    return Delivery(
        Place(lesson.lesson_id, lesson.turn),
        lesson.question.asked_at,
        lesson.message_id,
        lesson.edit_date,
        possible_ids=range(first, last + 1) if first and last else range(0),
    )


def take_tap(tx: Transaction, message_id: int, move: Callable[[Transaction], Turn]) -> Turn:
    """Make a move that was tapped under this message.

    A question that was not known to have arrived may have been sent again. The next one must then
    go below that copy, or the chat would end with a question that is no longer open.
    """
    lesson = tx.open_lesson
    if lesson is None or not _may_have_copy_below(lesson, message_id):
        return move(tx)
    tx.reply_ids = ids_after(max(message_id, lesson.message_id or 0))
    return replace(move(tx), needs_new_message=True)


def _may_have_copy_below(lesson: LessonState, message_id: int) -> bool:
    was_copied = lesson.first_possible_id is not None
    return lesson.message_id is None or (was_copied and lesson.message_id != message_id)


def open_turn(tx: Transaction) -> Turn | None:
    """The open question below the last verdict, as it was first sent."""
    if (lesson := tx.open_lesson) is None:
        return None
    prompt = questions.open_prompt(tx, lesson, questions.load_open_and_next(tx, lesson))
    if prompt is None:
        return None
    asked = questions.describe(lesson, prompt)
    return Turn(last_feedback(tx, lesson), asked, unsent=asked.place, may_be_copy=True)


def unconfirmed_turn(tx: Transaction) -> Turn | None:
    """The question or the summary that is not known to have arrived, if there is one."""
    if (lesson := tx.open_lesson) is not None:
        is_waited_for = lesson.message_id is None and tx.user.awaiting == dialogue.ANSWER
        return open_turn(tx) if is_waited_for else None
    lesson = lessons.latest(tx.connection, tx.profile_id)
    if lesson is None or lesson.unsent_since is None:
        return None
    summary = summarise(tx, lesson, lessons.attempts(tx.connection, lesson.lesson_id))
    return Turn(last_feedback(tx, lesson), summary, unsent=Place(lesson.lesson_id, lesson.turn))


async def learners_waiting(context: AppContext, older_than: timedelta | None) -> Sequence[int]:
    before = None if older_than is None else context.clock() - older_than
    return await context.database.read(partial(lessons.learners_with_unsent, before=before))


async def note_sent(
    context: AppContext,
    place: Place,
    message_id: int,
    edit_date: int | None,
    may_be_copy: bool = False,
) -> None:
    """From now on, later texts are answers to this question. Beside a copy, earlier ones may be."""
    possible_ids = {} if may_be_copy else _NO_POSSIBLE_IDS
    await _note(context, place, message_id=message_id, edit_date=edit_date, **possible_ids)


async def note_searched(context: AppContext, place: Place, message_id: int) -> None:
    """The question is not this message, nor any earlier one."""
    await _note(context, place, first_possible_id=message_id + 1)


async def note_not_sent(context: AppContext, place: Place) -> None:
    """The learner's next text or tap brings the question, and the bot stops trying by itself."""
    await _note(context, place, **_NO_POSSIBLE_IDS)


async def _note(context: AppContext, place: Place, **columns: int | None) -> None:
    await context.database.write_directly(
        lambda db: lessons.note_delivery(db, place.lesson_id, place.turn, **columns)
    )

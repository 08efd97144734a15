"""A student's question goes to the teacher, and the teacher's answer goes back."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from lexiloop.services.classes.access import attended, taught
from lexiloop.services.classes.notes import limits
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.classes.notes.pages import NotesPage, page_of, within
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import class_questions
from lexiloop.storage.tables.class_notes import ClassQuestion, QuestionState
from lexiloop.storage.tables.classes import Member, SchoolClass

# What the next text is: a student's question for a teacher, or a teacher's answer.
QUESTION, ANSWER = "class-question", "class-answer"
# The message is sent at once. It is sent again after this long only if a crash came between.
_AFTER_A_CRASH = timedelta(minutes=15)
_MARKS = {QuestionState.WAITING: "⏳", QuestionState.ANSWERED: "💬", QuestionState.DISMISSED: "✖️"}


@dataclass(frozen=True)
class ReferredQuestion:
    """All that the teacher sees, besides the student's name in the class."""

    question: str
    earlier_question: str = ""
    tutor_answer: str = ""


@dataclass(frozen=True)
class QuestionView:
    question_id: int
    class_id: int
    class_name: str
    student_name: str
    asked: ReferredQuestion
    state: QuestionState
    answer: str
    # The person whom the question's present state is news to, and since when.
    addressee: int
    since: datetime
    is_told: bool

    @property
    def is_waiting(self) -> bool:
        return self.state is QuestionState.WAITING


def expect_question(tx: Transaction, class_id: int) -> tuple[str, str]:
    """Returns the class's name, and the student's in it."""
    row, member = attended(tx, class_id)
    dialogue.expect(tx, QUESTION, str(class_id))
    return row.name, member.name


def write(tx: Transaction, text: str) -> QuestionView:
    if tx.user.awaiting != QUESTION:
        raise StaleError
    class_id = int(tx.user.dialogue or 0)
    dialogue.expect(tx, None)
    return send(tx, class_id, ReferredQuestion(text))


def send(tx: Transaction, class_id: int, asked: ReferredQuestion) -> QuestionView:
    school_class, member = attended(tx, class_id)
    if _length(asked.question) > limits.MAX_QUESTION:
        raise NotesError("notes-question-too-long", limit=limits.MAX_QUESTION)
    earlier = class_questions.of_member(tx.session, member.member_id)
    waiting = {(row.question, row.earlier_question) for row in earlier if row.closed_at is None}
    if (asked.question, asked.earlier_question) in waiting:
        raise NotesError("notes-asked-already")
    if sum(row.asked_at > tx.now - timedelta(days=1) for row in earlier) >= limits.QUESTIONS_A_DAY:
        raise NotesError("notes-enough-for-today", limit=limits.QUESTIONS_A_DAY)
    row = ClassQuestion(
        member_id=member.member_id,
        asked_at=tx.now,
        state=QuestionState.WAITING,
        answer="",
        tell_at=tx.now + _AFTER_A_CRASH,
        **vars(asked),
    )
    class_questions.add(tx.session, row)
    return _view(row, member, school_class)


def own_page(tx: Transaction, class_id: int, number: int) -> NotesPage:
    school_class, member = attended(tx, class_id)
    rows = class_questions.of_member(tx.session, member.member_id)
    items = [(row.question_id, f"{_MARKS[row.state]} {row.question}") for row in rows]
    return page_of(class_id, school_class.name, items, number)


def own(tx: Transaction, question_id: int) -> QuestionView:
    found = class_questions.find(tx.session, question_id)
    if found is None or found[1].user_id != tx.user_id:
        raise StaleError
    return _view(*found)


def waiting_page(tx: Transaction, class_id: int, number: int) -> NotesPage:
    name, total = taught(tx, class_id).name, class_questions.count_waiting(tx.session, class_id)
    number = within(number, total)
    rows = class_questions.waiting(tx.session, class_id, number * limits.PAGE, limits.PAGE)
    return NotesPage(
        class_id, name, [(row.question_id, row.question) for row in rows], number, total
    )


def received(tx: Transaction, question_id: int) -> QuestionView:
    return _view(*_received(tx, question_id))


def expect_answer(tx: Transaction, question_id: int) -> QuestionView:
    """A lesson that this interrupts goes on after the answer."""
    view = received(tx, question_id)
    dialogue.expect(tx, ANSWER, f"{question_id} {tx.user.awaiting or ''}")
    return view


def stop_expecting(tx: Transaction) -> None:
    if tx.user.awaiting == ANSWER:
        was_in_lesson = (tx.user.dialogue or "").endswith(f" {dialogue.ANSWER}")
        dialogue.expect(tx, dialogue.ANSWER if was_in_lesson else None)


def awaited_id(remembered: str | None) -> int:
    """The question that `expect_answer` has put into the dialogue."""
    return int((remembered or "0").split()[0])


def answer(tx: Transaction, question_id: int, text: str) -> QuestionView:
    """A second answer is added to the first, since it may correct it or complete it."""
    row, member, school_class = _received(tx, question_id)
    whole = f"{row.answer}\n\n{text}".strip()
    if _length(whole) > limits.MAX_ANSWER:
        raise NotesError("notes-answer-too-long", limit=limits.MAX_ANSWER)
    stop_expecting(tx)
    row.answer = whole
    _close(tx, row, QuestionState.ANSWERED)
    return _view(row, member, school_class)


def dismiss(tx: Transaction, question_id: int) -> QuestionView:
    row, member, school_class = _received(tx, question_id)
    if row.state is not QuestionState.WAITING:
        raise StaleError
    _close(tx, row, QuestionState.DISMISSED)
    return _view(row, member, school_class)


async def note_told(context: AppContext, view: QuestionView, is_told: bool) -> None:
    """A message that did not arrive is tried again after an hour, and at last once a day."""
    now = context.clock()
    at = (
        None if is_told else now + min(max(now - view.since, timedelta(hours=1)), timedelta(days=1))
    )
    await context.database.write(
        lambda db: class_questions.tell_again(db, view.question_id, view.state, view.answer, at)
    )


def untold(session: Session, now: datetime, count: int) -> list[QuestionView]:
    ids = class_questions.due(session, now, count)
    return [_view(*found) for one in ids if (found := class_questions.find(session, one))]


def _received(tx: Transaction, question_id: int) -> tuple[ClassQuestion, Member, SchoolClass]:
    """Another teacher's question is refused as one that is gone, which gives nothing away."""
    found = class_questions.find(tx.session, question_id)
    if found is None or found[2].teacher_id != tx.user_id:
        raise NotesError("notes-question-gone")
    return found


def _close(tx: Transaction, row: ClassQuestion, state: QuestionState) -> None:
    row.state, row.closed_at, row.tell_at = state, tx.now, tx.now + _AFTER_A_CRASH


def _view(row: ClassQuestion, member: Member, school_class: SchoolClass) -> QuestionView:
    return QuestionView(
        row.question_id,
        school_class.class_id,
        school_class.name,
        member.name,
        ReferredQuestion(row.question, row.earlier_question, row.tutor_answer),
        row.state,
        row.answer,
        school_class.teacher_id if row.state is QuestionState.WAITING else member.user_id,
        row.closed_at or row.asked_at,
        row.tell_at is None,
    )


def _length(text: str) -> int:
    """Telegram counts an emoji as two characters."""
    return len(text.encode("utf-16-le", errors="replace")) // 2

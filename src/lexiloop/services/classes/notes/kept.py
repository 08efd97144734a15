"""The answers that a teacher keeps for the next who asks."""

from dataclasses import dataclass

from lexiloop.services.ask.threads import quickly
from lexiloop.services.classes.access import taught
from lexiloop.services.classes.notes import limits, questions
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.classes.notes.pages import NotesPage, page_of
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import kept_answers
from lexiloop.storage.tables.class_notes import KeptAnswer, Keys
from lexiloop.tutor.kept import keys_of, without_student


@dataclass(frozen=True)
class KeptView:
    class_id: int
    kept_id: int
    answer: str


async def keep(teacher: Learner, question_id: int, language: str) -> KeptView:
    """`language` is the one to read the question in if its own is unclear."""
    view = await teacher.read(questions.received, question_id)
    if not view.answer:
        raise StaleError
    name, question, earlier = view.student_name, view.asked.question, view.asked.earlier_question

    def anonymous() -> tuple[Keys, str]:
        # "That didn't help" has no key words, and is about the question before it.
        keys = keys_of(question, language, earlier, name) or keys_of(earlier, language, "", name)
        return keys, without_student(view.answer, name, [question, earlier])

    keys, answer = await quickly(anonymous)
    if not (keys and answer):
        raise NotesError("notes-cannot-keep")
    return await teacher.write(_store, view.class_id, keys, answer)


def page(tx: Transaction, class_id: int, number: int) -> NotesPage:
    name = taught(tx, class_id).name
    items = [(row.kept_id, row.answer) for row in kept_answers.of_classes(tx.session, [class_id])]
    return page_of(class_id, name, items, number)


def view(tx: Transaction, class_id: int, kept_id: int) -> KeptView:
    return KeptView(class_id, kept_id, _own(tx, class_id, kept_id).answer)


def withdraw(tx: Transaction, class_id: int, kept_id: int) -> None:
    kept_answers.erase(tx.session, _own(tx, class_id, kept_id))


def _store(tx: Transaction, class_id: int, keys: Keys, answer: str) -> KeptView:
    """An earlier answer to the same question gives way."""
    taught(tx, class_id)
    rows = kept_answers.of_classes(tx.session, [class_id])
    same = [row for row in rows if row.question_keys == keys]
    if len(rows) - len(same) >= limits.MAX_KEPT:
        raise NotesError("notes-too-many-kept", limit=limits.MAX_KEPT)
    for row in same:
        kept_answers.erase(tx.session, row)
    row = KeptAnswer(class_id=class_id, question_keys=keys, answer=answer, kept_at=tx.now)
    kept_answers.add(tx.session, row)
    return KeptView(class_id, row.kept_id, answer)


def _own(tx: Transaction, class_id: int, kept_id: int) -> KeptAnswer:
    taught(tx, class_id)
    row = kept_answers.find(tx.session, kept_id)
    if row is None or row.class_id != class_id:
        raise StaleError
    return row

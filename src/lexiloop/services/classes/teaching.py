"""Opening a class, its link and its students, and closing it."""

from dataclasses import dataclass

from lexiloop.services.classes.access import taught
from lexiloop.services.classes.limits import MAX_CLASSES, ClassError, checked_name
from lexiloop.services.classes.views import ClassName, Student, Task
from lexiloop.services.learners import profiles
from lexiloop.services.learners.links import new_token
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import assignments, classes, members
from lexiloop.storage.tables.classes import Member, SchoolClass

_ERASED_AT_ONCE = 5


@dataclass(frozen=True)
class MyClasses:
    taught: list[ClassName]
    attended: list[ClassName]


@dataclass(frozen=True)
class TaughtClass:
    about: ClassName
    token: str | None
    students: list[Student]
    removed: int
    tasks: list[Task]


def my_classes(tx: Transaction) -> MyClasses:
    return MyClasses(
        [ClassName.of(row) for row in classes.taught_by(tx.session, tx.user.user_id)],
        [ClassName.of(row) for row, _ in members.classes_of(tx.session, tx.user_id)],
    )


def teaches(tx: Transaction, class_id: int) -> bool:
    row = classes.find(tx.session, class_id)
    return row is not None and row.teacher_id == tx.user_id


def only_teaches(tx: Transaction) -> bool:
    """Whether they have a class of their own, and are learning no language."""
    return tx.active_profile is None and bool(classes.taught_by(tx.session, tx.user_id))


def check_may_open(tx: Transaction, language: str) -> None:
    if language not in tx.context.languages:
        raise StaleError
    if len(classes.taught_by(tx.session, tx.user.user_id)) >= MAX_CLASSES:
        raise ClassError("class-too-many-classes", most=MAX_CLASSES)


def open_class(tx: Transaction, language: str, name: str) -> TaughtClass:
    check_may_open(tx, language)
    row = SchoolClass(
        teacher_id=tx.user_id,
        name=checked_name(name),
        language=language,
        token=new_token(),
        created_at=tx.now,
    )
    dialogue.expect(tx, None)
    return overview(tx, classes.add(tx.session, row).class_id)


def overview(tx: Transaction, class_id: int) -> TaughtClass:
    row = taught(tx, class_id)
    return TaughtClass(
        ClassName.of(row),
        row.token,
        [Student(one.member_id, one.name) for one in members.of_class(tx.session, class_id)],
        members.count_barred(tx.session, class_id),
        [Task.of(one) for one in assignments.of_class(tx.session, class_id)],
    )


def rename(tx: Transaction, class_id: int, name: str) -> None:
    taught(tx, class_id).name = checked_name(name)
    dialogue.expect(tx, None)


def set_link(tx: Transaction, class_id: int, is_open: bool) -> None:
    """Revoke the link, and make a new one if `is_open`."""
    taught(tx, class_id).token = new_token() if is_open else None


def student_name(tx: Transaction, class_id: int, member_id: int) -> str:
    return _student(tx, class_id, member_id).name


def remove(tx: Transaction, class_id: int, member_id: int) -> None:
    members.bar(tx.session, class_id, _student(tx, class_id, member_id).user_id)
    members.erase(tx.session, member_id)


def readmit(tx: Transaction, class_id: int) -> None:
    """Let those who were removed use the link again."""
    members.unbar_all(tx.session, taught(tx, class_id).class_id)


async def close(learner: Learner, class_id: int) -> None:
    """Delete the class in short transactions: it may have a row for each word of each student."""
    while await learner.write(_erase_some, class_id):
        pass


async def close_all(learner: Learner, stamp: int) -> None:
    """Do the long part of deleting a teacher's account, if `stamp` is that account's."""
    for class_id in await learner.read(_taught_by_account, stamp):
        await close(learner, class_id)


def _taught_by_account(tx: Transaction, stamp: int) -> list[int]:
    if tx.registered_user is None or stamp != profiles.account_stamp(tx):
        return []
    return [row.class_id for row in classes.taught_by(tx.session, tx.user_id)]


def _erase_some(tx: Transaction, class_id: int) -> bool:
    taught(tx, class_id).token = None
    some = members.of_class(tx.session, class_id)[:_ERASED_AT_ONCE]
    for member in some:
        members.erase(tx.session, member.member_id)
    if not some:
        classes.erase(tx.session, class_id)
    return bool(some)


def _student(tx: Transaction, class_id: int, member_id: int) -> Member:
    students = members.of_class(tx.session, taught(tx, class_id).class_id)
    if (found := next((one for one in students if one.member_id == member_id), None)) is None:
        raise StaleError
    return found

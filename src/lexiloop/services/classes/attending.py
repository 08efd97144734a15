"""A student's side: the invitation, joining, their own assignments, and leaving."""

from dataclasses import dataclass
from hashlib import sha256

from lexiloop.services.classes import reports
from lexiloop.services.classes.access import attended
from lexiloop.services.classes.limits import MAX_CLASSES, MAX_STUDENTS, ClassError, checked_name
from lexiloop.services.classes.views import ClassName, Student, Task
from lexiloop.services.learners import profiles
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import assignments, classes, handouts, members

JOINING_NAME = "class-joining-name"


@dataclass(frozen=True)
class Invitation:
    about: ClassName
    token: str
    # The learner teaches the class, or has joined it already.
    is_inside: bool


@dataclass(frozen=True)
class AttendedClass:
    about: ClassName
    me: Student
    tasks: list[Task]


def invitation(tx: Transaction, token: str) -> Invitation:
    """Raises `ClassError` if the learner cannot join by this link."""
    row = classes.by_token(tx.session, token)
    if row is None:
        raise ClassError("class-dead-link")
    is_inside = row.teacher_id == tx.user_id or members.find(tx.session, row.class_id, tx.user_id)
    if not is_inside:
        _check_may_join(tx, row.class_id)
    return Invitation(ClassName.of(row), token, bool(is_inside))


def await_name(tx: Transaction, token: str) -> None:
    """The dialogue is exported with the learner's data, so it holds only a hash of the token."""
    dialogue.expect(tx, JOINING_NAME, f"{invitation(tx, token).about.class_id} {_hashed(token)}")


def awaited_token(tx: Transaction) -> str:
    """The token of the link that the learner is giving their name for, unless it is revoked."""
    class_id, hashed = (tx.user.dialogue or "").split()
    row = classes.find(tx.session, int(class_id))
    if row is None or row.token is None or _hashed(row.token) != hashed:
        raise ClassError("class-dead-link")
    return row.token


def join(tx: Transaction, token: str, name: str) -> tuple[int, list[int]]:
    """Return the class's id, and the handouts of the assignments that are not over yet."""
    class_id = invitation(tx, token).about.class_id
    classes.find(tx.session, class_id, lock=True)
    # Somebody may have taken the last place while this waited for the lock.
    invited, studied = invitation(tx, token), profiles.learner_languages(tx).studied
    if invited.is_inside or invited.about.language not in {one.language for one in studied}:
        raise StaleError
    member = members.add(tx.session, class_id, tx.user_id, _free_name(tx, class_id, name), tx.now)
    dialogue.expect(tx, None)
    tasks = map(Task.of, reversed(assignments.of_class(tx.session, class_id)))
    return class_id, [
        handouts.find_or_add(tx.session, member.member_id, task.assignment_id).handout_id
        for task in tasks
        if task.due_on >= tx.today
    ]


def overview(tx: Transaction, class_id: int) -> AttendedClass:
    row, member = attended(tx, class_id)
    tasks = [Task.of(one) for one in assignments.of_class(tx.session, class_id)]
    (me,) = reports.students_with_progress(tx.session, class_id, tasks, member.member_id)
    return AttendedClass(ClassName.of(row), me, tasks)


def rename(tx: Transaction, class_id: int, name: str) -> None:
    _, member = attended(tx, class_id)
    member.name = _free_name(tx, class_id, name)
    dialogue.expect(tx, None)


def leave(tx: Transaction, class_id: int) -> None:
    """The words and their progress stay the learner's."""
    members.erase(tx.session, attended(tx, class_id)[1].member_id)


def _check_may_join(tx: Transaction, class_id: int) -> None:
    session = tx.session
    if members.is_barred(session, class_id, tx.user_id):
        raise ClassError("class-barred")
    if members.count(session, class_id) >= MAX_STUDENTS:
        raise ClassError("class-full", most=MAX_STUDENTS)
    if len(members.classes_of(session, tx.user_id)) >= MAX_CLASSES:
        raise ClassError("class-too-many-joined", most=MAX_CLASSES)


def _free_name(tx: Transaction, class_id: int, typed: str) -> str:
    name = checked_name(typed)
    others = (one for one in members.of_class(tx.session, class_id) if one.user_id != tx.user_id)
    if any(one.name.casefold() == name.casefold() for one in others):
        raise ClassError("class-name-taken")
    return name


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()

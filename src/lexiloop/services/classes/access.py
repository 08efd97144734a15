"""Who may act on a class. Ids come from buttons, which can be forged, so use cases ask here."""

from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import classes, members
from lexiloop.storage.tables.classes import Member, SchoolClass


def taught(tx: Transaction, class_id: int) -> SchoolClass:
    """The class, if the learner is its teacher. A write locks it."""
    row = classes.find(tx.session, class_id)
    if row is None or row.teacher_id != tx.user_id:
        raise StaleError
    if tx.writes:
        classes.find(tx.session, class_id, lock=True)
    return row


def attended(tx: Transaction, class_id: int) -> tuple[SchoolClass, Member]:
    """The class, if the learner is one of its students."""
    member = members.find(tx.session, class_id, tx.user_id)
    row = classes.find(tx.session, class_id)
    if member is None or row is None:
        raise StaleError
    return row, member

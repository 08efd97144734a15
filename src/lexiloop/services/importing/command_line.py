"""Whose dictionary an import from the command line goes into."""

from lexiloop.errors import LexiloopError
from lexiloop.learning.levels import LEVELS
from lexiloop.services import profiles
from lexiloop.services.importing import preview
from lexiloop.services.importing.match.plan import ImportContext
from lexiloop.services.visit import Visit

TERMINAL_USER_ID = 1


def context_for(visit: Visit, native: str | None, target: str | None) -> ImportContext:
    """The languages default to the learner's own. Only the terminal's learner may be new."""
    enrolment = profiles.enrolment(visit)
    if not enrolment.has_begun and visit.user_id != TERMINAL_USER_ID:
        raise LexiloopError(
            f"User {visit.user_id} has not registered: they must send /start first."
        )
    if enrolment.has_begun and native not in (None, enrolment.native):
        raise LexiloopError(f"--native is {native}, but this learner's is {enrolment.native}.")
    native = native or enrolment.native
    target = target or (enrolment.active.language if enrolment.active else None)
    if native is None or target is None or native == target:
        raise LexiloopError("Name two languages, such as --native ru --target en.")
    return preview.context(visit, visit.core.pair(target, native))


def enrol(visit: Visit, context: ImportContext) -> None:
    """Register the learner, and start the language at the first level, where that is needed."""
    native, target = context.languages.native.code, context.languages.foreign.code
    if not profiles.enrolment(visit).has_begun:
        profiles.register(visit, native)
    enrolment = profiles.enrolment(visit)
    if target in enrolment.not_taken:
        profiles.take_up(visit, target, LEVELS[0])

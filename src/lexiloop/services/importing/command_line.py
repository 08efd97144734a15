"""Whose dictionary an import from the command line goes into."""

from lexiloop.errors import LexiloopError
from lexiloop.learning.levels import LEVELS
from lexiloop.services.importing import preview
from lexiloop.services.importing.match.plan import ImportSetup
from lexiloop.services.learners import profiles
from lexiloop.services.runtime.transaction import Transaction

TERMINAL_USER_ID = 1


def setup_for(tx: Transaction, native: str | None, target: str | None) -> ImportSetup:
    """The languages default to the learner's own. Only the terminal's learner may be new."""
    chosen = profiles.learner_languages(tx)
    if not chosen.has_begun and tx.user_id != TERMINAL_USER_ID:
        raise LexiloopError(f"User {tx.user_id} has not registered: they must send /start first.")
    if chosen.has_begun and native not in (None, chosen.native):
        raise LexiloopError(f"--native is {native}, but this learner's is {chosen.native}.")
    native = native or chosen.native
    target = target or (chosen.active.language if chosen.active else None)
    if native is None or target is None or native == target:
        raise LexiloopError("Name two languages, such as --native ru --target en.")
    return preview.setup(tx, tx.context.pair(target, native))


def create_profile(tx: Transaction, setup: ImportSetup) -> None:
    """Register the learner, and start the language at the first level, where that is needed."""
    native, target = setup.languages.native.code, setup.languages.foreign.code
    if not profiles.learner_languages(tx).has_begun:
        profiles.register(tx, native)
    chosen = profiles.learner_languages(tx)
    if target in chosen.available:
        profiles.take_up(tx, target, LEVELS[0])

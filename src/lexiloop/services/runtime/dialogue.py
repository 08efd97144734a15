"""What the learner's next text is for. It is stored, so that a restart loses nothing."""

from lexiloop.services.runtime.transaction import Transaction

ANSWER = "answer"
# The next text may be a follow-up to the tutor, or a language's name, but it need not be.
FOLLOW_UP, LANGUAGE = OFFERS = ("follow-up", "language")


def expect(tx: Transaction, awaiting: str | None, remember: str | None = None) -> None:
    tx.user.awaiting = awaiting
    tx.user.dialogue = remember


def offer(tx: Transaction, awaiting: str) -> None:
    """Let the next text be for this purpose, unless something else is waiting for it."""
    tx.user.awaiting = tx.user.awaiting or awaiting


def abandon_prompt(tx: Transaction) -> None:
    """Stop waiting for a text. The dialogue's data stays, since buttons in the chat may need it."""
    tx.user.awaiting = None

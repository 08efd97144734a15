"""What the learner's next text is for. It is stored, so that a restart loses nothing."""

from lexiloop.services.runtime.transaction import Transaction

ANSWER = "answer"


def expect(tx: Transaction, awaiting: str | None, remember: str | None = None) -> None:
    tx.user.awaiting = awaiting
    tx.user.dialogue = remember


def abandon_prompt(tx: Transaction) -> None:
    """Stop waiting for a text. The dialogue's data stays, since buttons in the chat may need it."""
    tx.user.awaiting = None

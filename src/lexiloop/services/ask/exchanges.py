"""Who is asking, and what they and the tutor have said so far."""

from dataclasses import dataclass

from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import tutor_exchanges
from lexiloop.storage.tables.tutor import TutorExchange
from lexiloop.tutor.conversation import Conversation

# What the learner's next text is: a question, or a note for the teacher.
QUESTION, FOR_TEACHER = "question", "for-teacher"
_TURNS_REMEMBERED = 4


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: str
    concept: str | None = None
    conversation: str | None = None


@dataclass(frozen=True)
class Asker:
    user_id: int
    target: str
    native: str
    interface: str
    # The oldest comes first.
    earlier: tuple[Exchange, ...]

    @property
    def conversation(self) -> Conversation:
        return Conversation.from_json(self.earlier[-1].conversation if self.earlier else None)


def asker(tx: Transaction, exchange_id: int | None = None) -> Asker:
    """The learner now, or as they were after one of their exchanges."""
    earlier = tuple(
        Exchange(row.question, row.answer, row.concept, row.conversation)
        for row in _rows(tx, exchange_id)
    )
    user = tx.user
    return Asker(
        tx.user_id,
        tx.profile.target_language,
        user.native_language,
        user.interface_language,
        earlier,
    )


def take_question(tx: Transaction) -> Asker:
    """A lesson's open question stays open, so that `/ask …` can come in the middle of one."""
    if tx.user.awaiting in (QUESTION, dialogue.FOLLOW_UP, FOR_TEACHER):
        dialogue.abandon_prompt(tx)
    return asker(tx)


def remember(tx: Transaction, language: str, exchange: Exchange) -> int:
    dialogue.offer(tx, dialogue.FOLLOW_UP)
    row = TutorExchange(user_id=tx.user_id, language=language, asked_at=tx.now, **vars(exchange))
    return tutor_exchanges.add(tx.session, row)


def mark_unhelpful(tx: Transaction, exchange_id: int) -> bool:
    """False if it was marked already."""
    row = _rows(tx, exchange_id)[-1]
    is_news, row.is_unhelpful = not row.is_unhelpful, True
    return is_news


def mark_passed_on(tx: Transaction, exchange_id: int, is_passed_on: bool = True) -> Asker:
    """A second tap on the button is stale, so the teacher gets each question once."""
    row = _rows(tx, exchange_id)[-1]
    if row.is_passed_on == is_passed_on:
        raise StaleError
    row.is_passed_on = is_passed_on
    return asker(tx, exchange_id)


def _rows(tx: Transaction, up_to: int | None) -> list[TutorExchange]:
    if up_to is not None and not 0 < up_to < 2**63:
        raise StaleError
    language = tx.profile.target_language
    rows = tutor_exchanges.latest(tx.session, tx.user_id, language, _TURNS_REMEMBERED, up_to)
    if up_to is not None and not (rows and rows[-1].exchange_id == up_to):
        raise StaleError
    return rows

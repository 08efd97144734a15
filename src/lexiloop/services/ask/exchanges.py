"""Who is asking, and what they and the tutor have said so far."""

from dataclasses import dataclass

from lexiloop.services.classes.access import attended, taught
from lexiloop.services.learners import profiles
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import tutor_exchanges
from lexiloop.storage.classes import classes, members
from lexiloop.storage.tables.tutor import TutorExchange
from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.search.intents import is_follow_up, says_unhelpful

# What the learner's next text is: a question, or a note for the operator's teacher.
QUESTION, FOR_TEACHER = "question", "for-teacher"
_TURNS_REMEMBERED = 4
# The dialogue holds this and a language while a teacher tries the notes of a class in it.
_TRYING = "trying-notes:"


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: str
    concept: str | None = None
    conversation: str | None = None
    word_question: str | None = None
    class_ids: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Classroom:
    class_id: int
    name: str
    is_own: bool


@dataclass(frozen=True)
class Asker:
    user_id: int
    target: str
    native: str
    interface: str
    # The oldest comes first.
    earlier: tuple[Exchange, ...]
    # The classes that they attend in the target language, and those that they teach.
    classes: tuple[Classroom, ...]
    # It is false for a teacher who is not learning the language.
    is_learning: bool

    @property
    def conversation(self) -> Conversation:
        return Conversation.from_json(self.earlier[-1].conversation if self.earlier else None)

    @property
    def attended(self) -> tuple[Classroom, ...]:
        return tuple(one for one in self.classes if not one.is_own)

    @property
    def thread(self) -> tuple[Exchange, ...]:
        """The last question that was no follow-up, and all after it."""
        asked = [one.question for one in self.earlier]
        start = max(len(asked) - 1, 0)
        # A tap on "Tell me more" is stored under the same question again.
        while start and (leans_on_earlier(asked[start]) or asked[start] == asked[start - 1]):
            start -= 1
        return self.earlier[start:]

    @property
    def opening_question(self) -> str:
        return self.thread[0].question if self.earlier else ""


def leans_on_earlier(text: str) -> bool:
    return is_follow_up(text) or says_unhelpful(text)


def asker(tx: Transaction, exchange_id: int | None = None, target: str | None = None) -> Asker:
    """The learner now, or as they were after one of their exchanges."""
    user, session = tx.user, tx.session
    rooms = [row for row, _ in members.classes_of(session, tx.user_id)]
    own = classes.taught_by(session, tx.user_id)
    learned = tx.profile.target_language if tx.active_profile or not own else None
    if exchange_id is not None:
        target = _row(tx, exchange_id).language
    elif target is None:
        target = _tried(tx) or learned or own[-1].language
    elif not target.isprintable():
        raise StaleError
    rows = tutor_exchanges.latest(session, tx.user_id, target, _TURNS_REMEMBERED, exchange_id)
    return Asker(
        tx.user_id,
        target,
        user.native_language,
        user.interface_language,
        tuple(
            Exchange(
                row.question,
                row.answer,
                row.concept,
                row.conversation,
                row.word_question,
                row.class_ids,
            )
            for row in rows
        ),
        tuple(
            Classroom(row.class_id, row.name, row.teacher_id == tx.user_id)
            for row in (*rooms, *own)
            if row.language == target or (row in own and not _tried(tx))
        ),
        target == learned,
    )


def expect_question(tx: Transaction, target: str) -> None:
    """A teacher who is trying their notes goes on with that."""
    is_learning = tx.active_profile is not None and tx.profile.target_language == target
    dialogue.expect(tx, QUESTION, None if is_learning else f"{_TRYING}{target}")


def try_notes(tx: Transaction, class_id: int) -> None:
    dialogue.expect(tx, QUESTION, f"{_TRYING}{taught(tx, class_id).language}")


def ask_in_class(tx: Transaction, class_id: int) -> Asker:
    """Switch to the class's language, since only its classes' notes are searched."""
    language = attended(tx, class_id)[0].language
    if language != tx.profile.target_language:
        profiles.switch(tx, language)
    expect_question(tx, language)
    return asker(tx)


def take_question(tx: Transaction) -> Asker:
    """A lesson's open question stays open, so that `/ask …` can come in the middle of one."""
    who = asker(tx)
    if who.is_learning and (tx.user.dialogue or "").startswith(_TRYING):
        tx.user.dialogue = None
    if tx.user.awaiting in (QUESTION, dialogue.FOLLOW_UP, FOR_TEACHER):
        dialogue.abandon_prompt(tx)
    return who


def remember(tx: Transaction, language: str, exchange: Exchange) -> int:
    dialogue.offer(tx, dialogue.FOLLOW_UP)
    row = TutorExchange(user_id=tx.user_id, language=language, asked_at=tx.now, **vars(exchange))
    return tutor_exchanges.add(tx.session, row)


def mark_unhelpful(tx: Transaction, exchange_id: int) -> bool:
    """False if it was marked already."""
    row = _row(tx, exchange_id)
    is_news, row.is_unhelpful = not row.is_unhelpful, True
    return is_news


def mark_passed_on(tx: Transaction, exchange_id: int, is_passed_on: bool = True) -> Asker:
    """A second tap on the button is stale, so the teacher gets each question once."""
    row = _row(tx, exchange_id)
    if row.is_passed_on == is_passed_on:
        raise StaleError
    row.is_passed_on = is_passed_on
    return asker(tx, exchange_id)


def _tried(tx: Transaction) -> str | None:
    remembered = tx.user.dialogue or ""
    is_trying = remembered.startswith(_TRYING) and tx.user.awaiting in (
        QUESTION,
        dialogue.FOLLOW_UP,
    )
    return remembered.removeprefix(_TRYING) if is_trying else None


def _row(tx: Transaction, exchange_id: int) -> TutorExchange:
    row = tutor_exchanges.find(tx.session, exchange_id) if 0 < exchange_id < 2**63 else None
    if row is None or row.user_id != tx.user_id:
        raise StaleError
    return row

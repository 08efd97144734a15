"""A learner's texts: the little that is kept of them, and what waits while words are chosen."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.lexicon.sense import Sense
from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to


@dataclass(frozen=True)
class PossibleSense:
    """A sense that a word may have in its sentence."""

    sense: Sense
    # The dictionary that it comes from.
    source: str | None = None


class Mark(str, Enum):
    OPEN = "open"
    TICKED = "ticked"
    ADDED = "added"
    KNOWN = "known"


class LearnerText(Base):
    __tablename__ = "texts"
    __table_args__ = (NEVER_REUSE_IDS,)

    text_id: Mapped[int] = mapped_column(primary_key=True)
    profile_id: Mapped[int] = mapped_column(belongs_to("language_profiles.profile_id"), index=True)
    title: Mapped[str]
    read_at: Mapped[datetime]
    length: Mapped[int]
    # A line for each distinct word; see `services/reading/counts.py`. A novel's take 150 KB, so
    # they are loaded only when they are needed.
    word_counts: Mapped[str] = mapped_column(deferred=True)
    # The shares of the text that are known, and that would be once the offered words are learned.
    # They are stored so that ticking a word need not count the whole text again.
    known_share: Mapped[float] = mapped_column(default=0.0)
    reachable_share: Mapped[float] = mapped_column(default=0.0)
    # When its offered words are deleted. None once they are.
    offers_until: Mapped[datetime | None] = mapped_column(index=True)
    last_addition_id: Mapped[int | None]


class OfferedWord(Base):
    __tablename__ = "offered_words"

    text_id: Mapped[int] = mapped_column(belongs_to("texts.text_id"), primary_key=True)
    # The most useful word has the lowest number.
    number: Mapped[int] = mapped_column(primary_key=True)
    word: Mapped[str]
    count: Mapped[int]
    sentence: Mapped[str]
    # The word as the sentence has it.
    written: Mapped[str]
    choices: Mapped[tuple[PossibleSense, ...]] = mapped_column(Packed(tuple[PossibleSense, ...]))
    # An index into `choices`. None while nothing translates the word, which hides it.
    chosen: Mapped[int | None]
    # The learner or the model has chosen the sense, so the model is not asked about it.
    is_settled: Mapped[bool] = mapped_column(default=False)
    mark: Mapped[Mark] = mapped_column(default=Mark.OPEN)


class PendingText(Base):
    """What a learner sent last, while the rest of it or their answer to a question is awaited."""

    __tablename__ = "held_texts"

    user_id: Mapped[int] = mapped_column(
        belongs_to("users.user_id"), primary_key=True, autoincrement=False
    )
    # Of its last message.
    message_id: Mapped[int]
    sent_at: Mapped[datetime]
    is_forward: Mapped[bool]
    last_length: Mapped[int]
    # A file stays with Telegram, and only its name and id are stored.
    text: Mapped[str]
    name: Mapped[str]
    file_id: Mapped[str | None]
    held_until: Mapped[datetime] = mapped_column(index=True)
    is_answered: Mapped[bool] = mapped_column(default=False)
    # What was made of it so far, which a late part of it replaces.
    text_id: Mapped[int | None]


class FamiliarWord(Base):
    """A word that the learner marked as known. The list need not have it."""

    __tablename__ = "familiar_words"

    profile_id: Mapped[int] = mapped_column(
        belongs_to("language_profiles.profile_id"), primary_key=True
    )
    word_key: Mapped[str] = mapped_column(primary_key=True)


class SentenceConsent(Base):
    """Only a learner who has agreed that their sentences go to the model has a row."""

    __tablename__ = "sentence_consents"

    user_id: Mapped[int] = mapped_column(
        belongs_to("users.user_id"), primary_key=True, autoincrement=False
    )
    agreed_at: Mapped[datetime]

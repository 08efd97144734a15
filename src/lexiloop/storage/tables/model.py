"""What the language model has said, and how much each learner has asked of it."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum

from sqlalchemy import UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.learning.word_state import Direction
from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to


class Purpose(str, Enum):
    LOOK_UP = "look_up"
    MORE_MEANINGS = "more_meanings"
    # Kept only when the model had no new words, so that it is not asked again at once.
    TOP_UP = "top_up"


@dataclass(frozen=True)
class Translations:
    """The senses are rows of `words`, so that the operator's corrections reach the cache too."""

    word_ids: tuple[int, ...]


class CachedTranslation(Base):
    """`source_language` is the one being learned; `word` may be in either."""

    __tablename__ = "cached_translations"
    __table_args__ = (
        UniqueConstraint(
            "word", "source_language", "target_language", "purpose", name="uq_cached_translations"
        ),
    )

    cache_id: Mapped[int] = mapped_column(primary_key=True)
    word: Mapped[str]
    source_language: Mapped[str]
    target_language: Mapped[str]
    purpose: Mapped[Purpose]
    translation_data: Mapped[Translations] = mapped_column(Packed(Translations))
    cached_at: Mapped[datetime]
    expires_at: Mapped[datetime | None] = mapped_column(index=True)


class CachedValidation(Base):
    __tablename__ = "cached_validations"
    __table_args__ = (
        UniqueConstraint(
            "word_id",
            "direction",
            "expected_answer",
            "user_answer",
            "native_language",
            "comment_language",
            name="uq_cached_validations",
        ),
    )

    validation_id: Mapped[int] = mapped_column(primary_key=True)
    word_id: Mapped[int] = mapped_column(belongs_to("words.word_id"))
    direction: Mapped[Direction]
    expected_answer: Mapped[str]
    user_answer: Mapped[str]
    # One built-in word is asked in two native languages, and the two prompts differ in meaning.
    native_language: Mapped[str]
    comment_language: Mapped[str]
    is_correct: Mapped[bool]
    # The answer is accepted, but translates another meaning of the word shown.
    is_other_meaning: Mapped[bool] = mapped_column(default=False, server_default=false())
    llm_comment: Mapped[str]
    cached_at: Mapped[datetime]
    expires_at: Mapped[datetime | None] = mapped_column(index=True)


class ModelUsage(Base):
    """A learner's calls on the last day that they made any."""

    __tablename__ = "model_usage"

    user_id: Mapped[int] = mapped_column(
        belongs_to("users.user_id"), primary_key=True, autoincrement=False
    )
    day: Mapped[date]
    calls: Mapped[int]


class SlowLookUp(Base):
    """A look-up that continues in the background. Its job stores this row's id, not the text."""

    __tablename__ = "slow_look_ups"
    __table_args__ = (NEVER_REUSE_IDS,)

    look_up_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), index=True)
    text: Mapped[str]
    language: Mapped[str]
    more_meanings: Mapped[bool]
    asked_at: Mapped[datetime]

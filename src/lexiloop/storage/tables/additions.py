"""Words that were added together, and what it takes to undo that."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.learning.shelf import Shelf
from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to


@dataclass(frozen=True)
class BeforeAdding:
    """What adding changes in a word that was suggested, parked or removed."""

    shelf: Shelf
    added_by_learner: bool
    added_at: datetime
    example: str | None


class Addition(Base):
    __tablename__ = "additions"
    __table_args__ = (NEVER_REUSE_IDS,)

    addition_id: Mapped[int] = mapped_column(primary_key=True)
    profile_id: Mapped[int] = mapped_column(belongs_to("language_profiles.profile_id"), index=True)
    created_at: Mapped[datetime] = mapped_column(index=True)


class AddedWord(Base):
    __tablename__ = "added_words"

    addition_id: Mapped[int] = mapped_column(belongs_to("additions.addition_id"), primary_key=True)
    user_word_id: Mapped[int] = mapped_column(
        belongs_to("user_words.user_word_id"), primary_key=True, index=True
    )
    # None if the learner did not have the word at all.
    before: Mapped[BeforeAdding | None] = mapped_column(Packed(BeforeAdding))

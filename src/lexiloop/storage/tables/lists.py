"""Named lists of words, and the link that a learner has opened but not yet followed to its end."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.languages.spelling import search_key
from lexiloop.lexicon.sense import Sense
from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to


@dataclass(frozen=True)
class ListWord:
    """A word as a list holds it. It refers to nobody's rows, so it can be copied to anyone."""

    # It has no examples. Of a built-in sense, only the id and what a list shows are kept.
    sense: Sense
    # The dictionary that it comes from.
    source: str | None = None
    sentence: str | None = None
    # Translations that the owner gave and the built-in sense lacks, each after its language.
    answers: tuple[tuple[str, str], ...] = ()

    @property
    def key(self) -> str:
        """Equal for words that are one word in a dictionary."""
        sides = sorted(self.sense.entries.items())
        return self.sense.id or "=".join(f"{code}:{search_key(one.lemma)}" for code, one in sides)


class WordList(Base):
    __tablename__ = "word_lists"
    __table_args__ = (UniqueConstraint("user_id", "language", "name"), NEVER_REUSE_IDS)

    list_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"))
    name: Mapped[str]
    language: Mapped[str]
    # The language that its owner translates into.
    native_language: Mapped[str]
    created_at: Mapped[datetime]
    # The secret of its link. None while it is not shared.
    token: Mapped[str | None] = mapped_column(unique=True)
    # The list that it is a copy of. This is no foreign key, since the copy outlives that list.
    copied_from: Mapped[int | None]
    # What taking that list added to the learner's words, for undoing it.
    addition_ids: Mapped[tuple[int, ...]] = mapped_column(Packed(tuple[int, ...]), default=())


class ListEntry(Base):
    __tablename__ = "list_entries"
    __table_args__ = (UniqueConstraint("list_id", "key"), NEVER_REUSE_IDS)

    entry_id: Mapped[int] = mapped_column(primary_key=True)
    list_id: Mapped[int] = mapped_column(belongs_to("word_lists.list_id"), index=True)
    key: Mapped[str]
    word: Mapped[ListWord] = mapped_column(Packed(ListWord))
    # The word's sentence is kept apart from it, so that sharing has to ask for it.
    sentence: Mapped[str | None]
    shares_sentence: Mapped[bool] = mapped_column(default=False)


class PendingLink(Base):
    """The link to go on with, once the learner has taken up its language."""

    __tablename__ = "pending_links"

    user_id: Mapped[int] = mapped_column(
        belongs_to("users.user_id"), primary_key=True, autoincrement=False
    )
    kind: Mapped[str]
    token: Mapped[str]
    language: Mapped[str]
    opened_at: Mapped[datetime]

"""Words, and each learner's progress on them."""

from datetime import date, datetime
from operator import attrgetter
from typing import Any

from sqlalchemy import JSON, Index, UniqueConstraint, true
from sqlalchemy.orm import Mapped, mapped_column, relationship

from lexiloop.learning.memory import Memory
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Direction, Mode, Status, WordState
from lexiloop.lexicon.sense import Entry, Sense, translated_into
from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to

FormTable = list[tuple[str, list[str]]]


class Word(Base):
    """One sense as a word to learn in `language`.

    Built-in words have a `sense_id`, a learner's own have an `owner_id`, and the model's have
    neither. The last two kinds are translated into `native_language` alone.
    """

    __tablename__ = "words"
    __table_args__ = (
        UniqueConstraint("sense_id", "language"),
        # It has all that is needed to pick and to count a level's words without reading them.
        Index(
            "ix_words_on_offer",
            *("owner_id", "language", "level", "is_taught", "rank", "word_id"),
            *("native_language", "retired", "variety", "topic"),
        ),
        Index(None, "owner_id", "word_key"),
        Index(None, "owner_id", "translation_key"),
        NEVER_REUSE_IDS,
    )

    word_id: Mapped[int] = mapped_column(primary_key=True)
    word: Mapped[str]
    language: Mapped[str]
    level: Mapped[str | None]
    # The entry in every language, the word's own included. Examples have a column of their own.
    translations: Mapped[dict[str, Entry]] = mapped_column(Packed(dict[str, Entry]))
    examples: Mapped[dict[str, str]] = mapped_column(JSON)
    # Kept only where the forms cannot be generated.
    word_forms: Mapped[FormTable | None] = mapped_column(Packed(FormTable))
    sense_id: Mapped[str | None]
    owner_id: Mapped[int | None] = mapped_column(belongs_to("users.user_id"))
    native_language: Mapped[str | None]
    pos: Mapped[str | None]
    topic: Mapped[str | None]
    rank: Mapped[int]
    word_key: Mapped[str]
    translation_key: Mapped[str | None]
    search_text: Mapped[str]
    # Offered to nobody new, but kept for those who already learn it.
    retired: Mapped[bool] = mapped_column(default=False)
    # False for a built-in entry that is there to be looked up, or only as a translation.
    is_taught: Mapped[bool] = mapped_column(default=True, server_default=true())
    # Set for a word that is offered only to those who chose this variety of its language.
    variety: Mapped[str | None]
    # The dictionary that an own word was copied from.
    source: Mapped[str | None]

    @property
    def sense(self) -> Sense:
        return sense_of(self.translations, self.examples, self.pos, self.topic, self.sense_id)

    def translated_into(self, native: str) -> str:
        return translated_into(self.translations, self.language, native)


def sense_of(
    translations: dict[str, Entry],
    examples: dict[str, str],
    pos: str | None,
    topic: str | None,
    sense_id: str | None,
) -> Sense:
    """The sense that these columns of `words` hold."""
    entries = {
        language: entry.with_example(examples.get(language, ""))
        for language, entry in translations.items()
    }
    return Sense(entries, pos, topic, sense_id)


class UserWord(Base):
    __tablename__ = "user_words"
    __table_args__ = (
        UniqueConstraint("profile_id", "word_id"),
        Index(None, "profile_id", "shelf", "status", "next_review_at", "memory_day", "stability"),
        Index(None, "profile_id", "shelf", "status", "added_by_learner", "added_at"),
        Index(None, "profile_id", "shelf", "status", "last_reviewed_at"),
        Index(None, "profile_id", "shelf", "status", "run"),
        Index(None, "profile_id", "shelf", "misses_in_a_row"),
        NEVER_REUSE_IDS,
    )

    user_word_id: Mapped[int] = mapped_column(primary_key=True)
    profile_id: Mapped[int] = mapped_column(belongs_to("language_profiles.profile_id"))
    word_id: Mapped[int] = mapped_column(belongs_to("words.word_id"), index=True)
    status: Mapped[Status] = mapped_column(default=Status.NEW)
    added_at: Mapped[datetime]
    last_reviewed_at: Mapped[datetime | None]
    next_review_at: Mapped[datetime | None]
    shelf: Mapped[Shelf] = mapped_column(default=Shelf.ACTIVE)
    added_by_learner: Mapped[bool] = mapped_column(default=False)
    stability: Mapped[float | None]
    difficulty: Mapped[float | None]
    # A date's ordinal, so that SQL can subtract days the same way in both databases.
    memory_day: Mapped[int | None]
    run: Mapped[int] = mapped_column(default=0)
    run_directions: Mapped[frozenset[Direction]] = mapped_column(
        Packed(frozenset[Direction], has_few_values=True), default=frozenset()
    )
    typed_directions: Mapped[frozenset[Direction]] = mapped_column(
        Packed(frozenset[Direction], has_few_values=True), default=frozenset()
    )
    misses_in_a_row: Mapped[int] = mapped_column(default=0)
    misses: Mapped[int] = mapped_column(default=0)
    # Answers claimed with "I was right", each after its language.
    own_answers: Mapped[tuple[tuple[str, str], ...]] = mapped_column(
        Packed(tuple[tuple[str, str], ...]), default=()
    )
    # Set after an alternative answer: the word is next asked this way, with its first letter.
    retry_direction: Mapped[Direction | None]
    # A sentence from the learner's own text. They see it in place of the word's examples.
    example: Mapped[str | None]

    word: Mapped[Word] = relationship(lazy="joined", innerjoin=True)
    statistics: Mapped[list["WordStatistic"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True
    )

    @property
    def sense(self) -> Sense:
        """The word's sense as this learner sees it."""
        word = self.word
        examples = {word.language: self.example} if self.example else word.examples
        return sense_of(word.translations, examples, word.pos, word.topic, word.sense_id)

    @property
    def state(self) -> WordState:
        return state_of(self)

    @state.setter
    def state(self, state: WordState) -> None:
        for name, value in state_columns(state).items():
            setattr(self, name, value)


_PLAIN_FIELDS = [name for name in WordState.__dataclass_fields__ if name != "memory"]
STATE_COLUMNS = (*_PLAIN_FIELDS, "stability", "difficulty", "memory_day")
_plain_fields_of = attrgetter(*_PLAIN_FIELDS)


def state_of(row: Any) -> WordState:
    """A word's state, from anything that has the `STATE_COLUMNS` as attributes."""
    stability, difficulty, day = row.stability, row.difficulty, row.memory_day
    memory = None
    if stability and difficulty and day:
        memory = Memory(stability, difficulty, date.fromordinal(day))
    status, *others = _plain_fields_of(row)
    return WordState(status, memory, *others)


def state_columns(state: WordState) -> dict[str, object]:
    """The `user_words` columns that hold a word's state."""
    memory = state.memory
    return dict(zip(_PLAIN_FIELDS, _plain_fields_of(state), strict=True)) | {
        "stability": memory and memory.stability,
        "difficulty": memory and memory.difficulty,
        "memory_day": memory and memory.reviewed_on.toordinal(),
    }


class WordStatistic(Base):
    __tablename__ = "word_statistics"
    __table_args__ = (UniqueConstraint("user_word_id", "direction", "test_type"),)

    stat_id: Mapped[int] = mapped_column(primary_key=True)
    user_word_id: Mapped[int] = mapped_column(belongs_to("user_words.user_word_id"))
    direction: Mapped[Direction]
    test_type: Mapped[Mode]
    # Right answers in a row.
    correct_count: Mapped[int]
    total_attempts: Mapped[int]
    total_correct: Mapped[int]
    total_errors: Mapped[int]

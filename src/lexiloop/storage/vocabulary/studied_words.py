"""Reading and writing the words that a lesson asks.

These statements run on every answer, so they work on plain values and bypass the ORM's session.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import and_, bindparam, func, or_, select, text, update
from sqlalchemy.orm import Session, aliased

from lexiloop.learning.planner import Tally
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Direction, Mode, WordState
from lexiloop.lexicon.sense import Sense
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.words import (
    STATE_COLUMNS,
    UserWord,
    Word,
    WordStatistic,
    sense_of,
    state_columns,
    state_of,
)


@dataclass(frozen=True)
class Score:
    """How a word has gone in one direction and mode."""

    in_a_row: int = 0
    right: int = 0
    wrong: int = 0


@dataclass(frozen=True)
class StudiedWord:
    """One of a learner's words, with all that it takes to ask and to grade it."""

    user_word_id: int
    word_id: int
    language: str
    sense: Sense
    shelf: Shelf
    state: WordState
    # Answers claimed with "I was right", each after its language.
    own_answers: tuple[tuple[str, str], ...]
    scores: dict[tuple[Direction, Mode], Score] = field(default_factory=dict)
    # The learner's own words that are spelt like this one in either language, by their ids.
    own_homonyms: dict[int, Sense] = field(default_factory=dict)


_translation, _own = aliased(Word), aliased(Word)
_IS_OWN = and_(
    _own.owner_id == bindparam("user_id"),
    _own.language == Word.language,
    _own.word_id != Word.word_id,
    ~_own.retired,
)
_FIND = (
    select(
        *(UserWord.user_word_id, UserWord.word_id, UserWord.shelf, UserWord.own_answers),
        *(Word.language, Word.translations, Word.examples, Word.pos, Word.topic, Word.sense_id),
        *(getattr(UserWord, name) for name in STATE_COLUMNS),
        *(WordStatistic.direction, WordStatistic.test_type, WordStatistic.correct_count),
        *(WordStatistic.total_correct, WordStatistic.total_errors),
        _own.word_id.label("own_id"),
        _own.translations.label("own_translations"),
        _own.pos.label("own_pos"),
    )
    .join_from(UserWord, Word)
    .outerjoin(WordStatistic)
    # A built-in word's key in the native language is in that language's row of the same sense.
    .outerjoin(
        _translation,
        (_translation.sense_id == Word.sense_id) & (_translation.language == bindparam("native")),
    )
    .outerjoin(
        _own,
        or_(
            _IS_OWN & (_own.word_key == Word.word_key),
            _IS_OWN
            & (_own.translation_key == func.coalesce(Word.translation_key, _translation.word_key)),
        ),
    )
    .where(UserWord.user_word_id.in_(bindparam("ids", expanding=True)))
    .where(UserWord.profile_id == bindparam("profile_id"))
)
_SAVE = update(UserWord).where(UserWord.user_word_id == bindparam("id"))
# Plain SQL, because SQLAlchemy compiles an upsert anew on every call.
_COUNT = text(
    "INSERT INTO word_statistics (user_word_id, direction, test_type, correct_count, "
    "total_attempts, total_correct, total_errors) "
    "VALUES (:id, :direction, :mode, :in_a_row, :attempts, :right, :wrong) "
    "ON CONFLICT (user_word_id, direction, test_type) DO UPDATE SET "
    "correct_count = excluded.correct_count, "
    "total_attempts = word_statistics.total_attempts + excluded.total_attempts, "
    "total_correct = word_statistics.total_correct + excluded.total_correct, "
    "total_errors = word_statistics.total_errors + excluded.total_errors"
)


def find(
    session: Session, profile: Profile, native: str, user_word_ids: Sequence[int]
) -> dict[int, StudiedWord]:
    """Those of the words that the profile has, by their ids, in one query."""
    owner = {"profile_id": profile.profile_id, "user_id": profile.user_id, "native": native}
    found: dict[int, StudiedWord] = {}
    for row in session.connection().execute(_FIND, owner | {"ids": user_word_ids}).mappings():
        if (word := found.get(row["user_word_id"])) is None:
            word = found[row["user_word_id"]] = StudiedWord(
                row["user_word_id"],
                row["word_id"],
                row["language"],
                sense_of(
                    row["translations"], row["examples"], row["pos"], row["topic"], row["sense_id"]
                ),
                row["shelf"],
                state_of(row.__getitem__),
                row["own_answers"],
            )
        if row["direction"] is not None:
            score = Score(row["correct_count"], row["total_correct"], row["total_errors"])
            word.scores[row["direction"], row["test_type"]] = score
        if row["own_id"] is not None:
            word.own_homonyms[row["own_id"]] = Sense(row["own_translations"], row["own_pos"])
    return found


def save(session: Session, word: StudiedWord) -> None:
    columns = state_columns(word.state) | {"own_answers": word.own_answers}
    session.connection().execute(_SAVE, columns | {"id": word.user_word_id})


def count(
    session: Session,
    user_word_id: int,
    direction: Direction,
    mode: Mode,
    in_a_row: int,
    change: Tally,
) -> None:
    """Add to the word's totals, and set its number of right answers in a row."""
    key = {"id": user_word_id, "direction": direction.value, "mode": mode.value}
    totals = {"attempts": change.total, "right": change.right, "wrong": change.wrong}
    session.connection().execute(_COUNT, key | totals | {"in_a_row": in_a_row})

"""Reading and writing the words that a lesson asks.

These statements run on every answer, so they work on plain values and bypass the ORM's session.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection, and_, bindparam, func, or_, select, text, update
from sqlalchemy.orm import aliased

from lexiloop.learning.levels import LEVELS
from lexiloop.learning.planner import Tally
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Direction, Mode, WordState
from lexiloop.lexicon.sense import Sense
from lexiloop.storage.prepared import Prepared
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
from lexiloop.storage.unindexed import Unindexed
from lexiloop.storage.vocabulary.words import IS_NATIVE_ROW, NativeRow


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
    # Set after an alternative answer: the word is next asked this way, with its first letter.
    retry_direction: Direction | None = None
    learner_level: str = LEVELS[0]
    # The sense's example is a sentence from the learner's own text, and has no translation. It is
    # private, so it must reach neither the model nor anything that learners share.
    has_own_example: bool = False


_own = aliased(Word)
_IS_OWN = and_(
    _own.owner_id == bindparam("user_id"),
    Unindexed(_own.language) == Word.language,
    _own.word_id != Word.word_id,
    ~_own.retired,
)
_WITH_ALL_ELSE = Prepared(
    select(
        *(UserWord.user_word_id, UserWord.word_id, UserWord.shelf, UserWord.own_answers),
        *(UserWord.retry_direction, UserWord.example),
        *(Word.language, Word.translations, Word.examples, Word.pos, Word.topic, Word.sense_id),
        *(getattr(UserWord, name) for name in STATE_COLUMNS),
        *(WordStatistic.direction, WordStatistic.test_type, WordStatistic.correct_count),
        *(WordStatistic.total_correct, WordStatistic.total_errors),
        Profile.level.label("learner_level"),
        _own.word_id.label("own_id"),
        _own.translations.label("own_translations"),
        _own.pos.label("own_pos"),
    )
    .join_from(UserWord, Word)
    .join(Profile, Profile.profile_id == UserWord.profile_id)
    .outerjoin(WordStatistic)
    .outerjoin(NativeRow, IS_NATIVE_ROW)
    .outerjoin(
        _own,
        or_(
            _IS_OWN & (_own.word_key == Word.word_key),
            _IS_OWN
            & (_own.translation_key == func.coalesce(Word.translation_key, NativeRow.word_key)),
        ),
    )
    .where(Unindexed(UserWord.profile_id) == bindparam("profile_id"))
    .where(UserWord.user_word_id.in_(bindparam("ids", expanding=True)))
)
_SAVE = Prepared(
    update(UserWord).where(UserWord.user_word_id == bindparam("id")),
    [*STATE_COLUMNS, "own_answers", "retry_direction"],
)
_COUNT = Prepared(
    text(
        "INSERT INTO word_statistics (user_word_id, direction, test_type, correct_count, "
        "total_attempts, total_correct, total_errors) "
        "VALUES (:id, :direction, :mode, :in_a_row, :attempts, :right, :wrong) "
        "ON CONFLICT (user_word_id, direction, test_type) DO UPDATE SET "
        "correct_count = excluded.correct_count, "
        "total_attempts = word_statistics.total_attempts + excluded.total_attempts, "
        "total_correct = word_statistics.total_correct + excluded.total_correct, "
        "total_errors = word_statistics.total_errors + excluded.total_errors"
    )
)


def find(
    connection: Connection, user_word_ids: Sequence[int], profile_id: int, user_id: int, native: str
) -> dict[int, StudiedWord]:
    """Those of the words that the profile has, by their ids, in one query."""
    ids = list(user_word_ids)
    owner = {"profile_id": profile_id, "user_id": user_id, "native": native}
    found: dict[int, StudiedWord] = {}
    for row in _WITH_ALL_ELSE.rows(connection, ids=ids, **owner) if ids else ():
        if (word := found.get(row.user_word_id)) is None:
            examples = {row.language: row.example} if row.example else row.examples
            sense = sense_of(row.translations, examples, row.pos, row.topic, row.sense_id)
            word = found[row.user_word_id] = StudiedWord(
                row.user_word_id,
                row.word_id,
                row.language,
                sense,
                row.shelf,
                state_of(row),
                row.own_answers,
                retry_direction=row.retry_direction,
                learner_level=row.learner_level,
                has_own_example=bool(row.example),
            )
        if row.direction is not None:
            score = Score(row.correct_count, row.total_correct, row.total_errors)
            word.scores[row.direction, row.test_type] = score
        if row.own_id is not None:
            word.own_homonyms[row.own_id] = Sense(row.own_translations, row.own_pos)
    return found


def save(connection: Connection, word: StudiedWord) -> None:
    columns = state_columns(word.state) | {"retry_direction": word.retry_direction}
    _SAVE.run(connection, id=word.user_word_id, own_answers=word.own_answers, **columns)


def count(
    connection: Connection,
    user_word_id: int,
    direction: Direction,
    mode: Mode,
    in_a_row: int,
    change: Tally,
) -> None:
    """Add to the word's totals, and set its number of right answers in a row."""
    key = {"id": user_word_id, "direction": direction.value, "mode": mode.value}
    totals = {"attempts": change.total, "right": change.right, "wrong": change.wrong}
    _COUNT.run(connection, in_a_row=in_a_row, **key, **totals)

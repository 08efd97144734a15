"""Gives a registered learner a past, written straight into the database."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import delete, func, insert, literal, select
from sqlalchemy.orm import Session

from lexiloop.learning.memory import Memory
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import BOTH_DIRECTIONS, Direction, Mode, Status, WordState
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.services.runtime.context import utc_now
from lexiloop.storage.accounts import learners
from lexiloop.storage.tables.learners import PracticeDay, Profile
from lexiloop.storage.tables.lessons import Attempt, Lesson
from lexiloop.storage.tables.motivation import KnownWords
from lexiloop.storage.tables.words import UserWord, Word, WordStatistic, state_columns
from lexiloop.storage.vocabulary.words import word_columns

ATTEMPTS_A_LESSON = 25
LESSONS_A_DAY = 4


def add_due_words(session: Session, user_id: int, number: int) -> None:
    """The level's commonest words, due to be typed."""
    profile, day_ago = _emptied_profile(session, user_id), utc_now() - timedelta(days=1)
    state = WordState(Status.REVIEWING, Memory(1, 5, day_ago.date()), day_ago, day_ago, run=2)
    word_ids = _commonest(session, profile.target_language, number, Word.level == profile.level)
    _add_words(session, profile, dict.fromkeys(word_ids, state))


def add_history(session: Session, user_id: int, native: str, words: int, attempts: int) -> None:
    """A tenth of the words are built in, and the rest imported. No day was missed."""
    profile, rng, now = _emptied_profile(session, user_id), Random(1), utc_now()
    target = profile.target_language
    word_ids = _commonest(session, target, words // 10)
    own = [
        Sense({target: Entry(f"palabra{number}"), native: Entry(f"word{number}")}, "noun")
        for number in range(words - len(word_ids))
    ]
    rows = [word_columns(sense, target, native) | {"owner_id": user_id} for sense in own]
    word_ids += session.scalars(insert(Word).returning(Word.word_id), rows)
    states = {word_id: _state(rng, now) for word_id in word_ids}
    met_first = sorted(states, key=lambda word_id: states[word_id].status is Status.NEW)
    _add_words(session, profile, {word_id: states[word_id] for word_id in met_first})

    is_met = (UserWord.profile_id == profile.profile_id) & (UserWord.status != Status.NEW)
    met = session.scalars(select(UserWord.user_word_id).where(is_met)).all()
    counters = {"correct_count": 2, "total_attempts": 5, "total_correct": 4, "total_errors": 1}
    session.execute(
        insert(WordStatistic),
        [
            counters
            | {"user_word_id": user_word_id, "direction": direction, "test_type": Mode.TYPED}
            for user_word_id in met
            for direction in Direction
        ],
    )
    _add_days(session, profile.profile_id, attempts // (ATTEMPTS_A_LESSON * LESSONS_A_DAY), words)
    _add_attempts(session, profile.profile_id, met)
    theirs = (
        select(func.count()).join_from(Attempt, Lesson).filter_by(profile_id=profile.profile_id)
    )
    assert session.scalar(theirs) == attempts


def _emptied_profile(session: Session, user_id: int) -> Profile:
    profile = learners.active_profile(session, user_id)
    assert profile is not None
    session.execute(delete(UserWord).where(UserWord.profile_id == profile.profile_id))
    return profile


def _commonest(session: Session, language: str, number: int, *conditions: object) -> list[int]:
    query = select(Word.word_id).where(Word.owner_id.is_(None), Word.language == language)
    query = query.where(Word.is_taught)
    return list(session.scalars(query.where(*conditions).order_by(Word.rank).limit(number)))


def _add_words(session: Session, profile: Profile, states: dict[int, WordState]) -> None:
    common = {"profile_id": profile.profile_id, "added_at": utc_now(), "added_by_learner": True}
    rows = [common | state_columns(one) | {"word_id": key} for key, one in states.items()]
    session.execute(insert(UserWord).execution_options(render_nulls=True), rows)


def _state(rng: Random, now: datetime) -> WordState:
    """Of the words at the typing stage, about one in ten is due."""
    [status] = rng.choices(list(Status), weights=(10, 5, 75, 10))
    if status is Status.NEW:
        return WordState()
    stability = rng.uniform(1, 200)
    asked = now - timedelta(days=1 + rng.uniform(0, 1.1 * stability))
    missed = rng.random() < 0.03
    return WordState(
        status,
        Memory(stability, rng.uniform(1, 10), asked.date()),
        last_reviewed_at=asked,
        next_review_at=asked + timedelta(days=stability),
        run=0 if missed else rng.randrange(1, 20),
        typed_directions=BOTH_DIRECTIONS,
        misses_in_a_row=int(missed),
        misses=missed + rng.randrange(3),
    )


def _add_days(session: Session, profile_id: int, days: int, words: int) -> None:
    times = [utc_now() - timedelta(days=age) for age in range(days, 0, -1)]
    keys = [{"profile_id": profile_id, "day": when.date()} for when in times]
    tallies = {
        "right_to_foreign": 40, "wrong_to_foreign": 10, "right_to_native": 40,
        "wrong_to_native": 10, "new_words": 9,
    }  # fmt: skip
    lesson = {
        "profile_id": profile_id, "remaining": (), "words_count": ATTEMPTS_A_LESSON,
        "correct_answers": 20, "incorrect_answers": 5,
    }  # fmt: skip
    lessons = [lesson | {"started_at": when, "completed_at": when} for when in times]
    known = [key | {"words": words * day // days} for day, key in enumerate(keys)]
    session.execute(insert(PracticeDay), [key | tallies for key in keys])
    session.execute(insert(KnownWords), known)
    session.execute(insert(Lesson), [one for one in lessons for _ in range(LESSONS_A_DAY)])


def _add_attempts(session: Session, profile_id: int, met: Sequence[int]) -> None:
    """Each lesson asked the next few words, round and round. Their ids are consecutive."""
    same = {
        "direction": Direction.TO_NATIVE, "test_type": Mode.TYPED, "user_answer": "answer",
        "correct_answer": "answer", "is_correct": True, "ruling": Ruling.CORRECT, "hinted": False,
        "status_after": Status.REVIEWING, "correct_count_before": 0,
    }  # fmt: skip
    columns = {name: literal(one, Attempt.__table__.c[name].type) for name, one in same.items()}
    state = literal(WordState(), Attempt.__table__.c.state_before.type)
    columns |= {
        "lesson_id": Lesson.lesson_id, "user_word_id": UserWord.user_word_id,
        "attempted_at": Lesson.started_at, "day": func.date(Lesson.started_at),
        "state_before": state,
    }  # fmt: skip
    first = min(met) + Lesson.lesson_id * ATTEMPTS_A_LESSON % (len(met) - ATTEMPTS_A_LESSON)
    asked = UserWord.user_word_id.between(first, first + ATTEMPTS_A_LESSON - 1)
    rows = select(*columns.values()).join_from(Lesson, UserWord, asked)
    session.execute(
        insert(Attempt).from_select(list(columns), rows.where(Lesson.profile_id == profile_id))
    )

"""The queries fetch only the head of each planning step. That must not change the lesson."""

from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import select

from lexiloop.learning.planner import Candidate, plan_lesson
from lexiloop.learning.shelf import Shelf
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary import candidates
from tests.learning.words import NOW, after, known_already, random_state

TOPIC = "food"


def stock(session, rng):
    """Give the registered learner some 400 words of two levels, in no particular order."""
    profile = session.scalars(select(Profile)).one()
    held = list(session.scalars(select(UserWord)))
    others = select(Word).where(
        Word.language == profile.target_language,
        Word.level.in_(["A1", "A2"]),
        Word.word_id.not_in([one.word_id for one in held]),
    )
    for word in rng.sample(session.scalars(others.order_by(Word.word_id)).all(), 350):
        held.append(UserWord(profile_id=profile.profile_id, word=word, added_at=NOW))
        session.add(held[-1])
    session.flush()
    return profile, held


def shuffle_states(held, rng):
    miss_rate, absence = rng.choice([0, 0.02, 0.3]), rng.choice([1, 4, 200])
    added, active = rng.choice([0, 0.05, 0.6]), rng.choice([0.15, 0.95])
    known = rng.choice([0, 0.1, 0.9])
    for one in held:
        one.state = random_state(rng, miss_rate, absence)
        if rng.random() < known:
            one.state = known_already(rng.choice([0, 3, 60]))
        one.shelf = Shelf.ACTIVE if rng.random() < active else rng.choice(list(Shelf))
        one.added_by_learner = rng.random() < added
        one.added_at = NOW - timedelta(days=rng.randrange(3))


def in_teaching_order(held, profile, topic):
    def place(one):
        word = one.word
        if one.added_by_learner:
            return (0, NOW - one.added_at, one.user_word_id)
        off_topic = bool(profile.topics) and word.topic not in profile.topics
        return (1, word.level != profile.level, off_topic, one.user_word_id)

    active = [one for one in held if one.shelf is Shelf.ACTIVE and topic in (None, one.word.topic)]
    return sorted(active, key=place)


def lesson(held, size, new_allowed):
    words = [
        Candidate(one.user_word_id, one.state, one.added_by_learner, frozenset({one.word.word_key}))
        for one in held
    ]
    return plan_lesson(words, size, new_allowed, NOW, Random(1))


async def test_the_fetched_words_give_the_same_lesson_as_the_whole_dictionary(context, learner):
    def compare(session):
        rng = Random(1)
        profile, held = stock(session, rng)
        connection, by_id = session.connection(), {one.user_word_id: one for one in held}
        for _ in range(8):
            shuffle_states(held, rng)
            profile.topics = rng.choice([(), (TOPIC,)])
            session.flush()
            for size, topic in [(1, None), (5, None), (30, None), (100, None), (5, TOPIC)]:
                planned = candidates.for_lesson(connection, profile, "en", size, NOW, topic)
                fetched = [by_id[one.id] for one in planned]
                assert [one.state for one in planned] == [one.state for one in fetched]
                everything = in_teaching_order(held, profile, topic)
                for new_allowed in (0, 3, size):
                    expected = lesson(everything, size, new_allowed)
                    assert expected
                    assert lesson(fetched, size, new_allowed) == expected
            assert len(candidates.for_lesson(connection, profile, "en", 5, NOW)) < len(held) / 5

    await context.database.write(compare)


@pytest.mark.usefixtures("learner")
async def test_the_hardest_words_are_those_missed_most_for_how_they_now_go(context):
    def rank(session):
        profile, held = stock(session, Random(1))
        for one, marks in zip(held, ["---+++++", "--", "++", "---", "----"], strict=False):
            one.state = after(marks)
        held[4].shelf = Shelf.PARKED
        session.flush()
        return [held.index(one) for one in candidates.hardest(session, profile.profile_id, 10)]

    assert await context.database.write(rank) == [3, 1, 0]

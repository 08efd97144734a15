"""What a lesson costs the database when the learner has many words."""

from functools import partial

import pytest

from benchmarks.speed_history import add_history
from lexiloop.learning.word_state import Status
from lexiloop.services.lessons import questions
from lexiloop.storage.progress import drills
from tests.fixtures.database import steps_taken


def load_known_words(tx):
    known = drills.known_words(tx.connection, tx.profile_id, Status.REVIEWING, tx.now, limit=16)
    return questions.load(tx, [word.user_word_id for word in known])


@pytest.mark.sqlite
async def test_loading_a_few_words_does_not_read_the_learners_others(enrol, context):
    async def steps_for(user_id, words):
        learner = await enrol(user_id)
        await context.database.write(
            partial(add_history, user_id=user_id, native="en", words=words, attempts=100)
        )
        with steps_taken() as steps:
            assert len(await learner.read(load_known_words)) == 16
        return len(steps)

    assert await steps_for(2, words=3000) < 2 * await steps_for(1, words=300)

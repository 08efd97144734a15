"""A set of senses is added in one step, practised, and taken back."""

import pytest

from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.services.lessons import focus
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.words import additions
from lexiloop.services.words.additions import WordToAdd

OWN = WordToAdd(Sense({"es": Entry("zorbo"), "en": Entry("zorb")}), example="Vi un zorbo.")
STATE = "SELECT word_id, shelf, added_by_learner, added_at, example FROM user_words ORDER BY 1"


def listed(word, example=None):
    return WordToAdd(built_in().named(word, "es")[0], example=example)


@pytest.fixture
def account(learner, context):
    return Learner(context, learner.id)


@pytest.mark.postgresql
async def test_undoing_leaves_the_dictionary_as_it_was(account, sql, clock):
    [(suggested,)] = sql("SELECT sense_id FROM words JOIN user_words USING (word_id) LIMIT 1")
    sense = next(one for one in built_in().senses if one.id == suggested)
    before = sql(STATE)
    clock.advance(hours=1)

    words = [OWN, listed("cosecha", "Mi cosecha."), WordToAdd(sense, example="Mía."), OWN]
    added = await account.write(additions.add, words)
    assert added.count == 3
    assert sql("SELECT count(*) FROM user_words WHERE example IS NOT NULL") == [(3,)]
    assert (await account.write(additions.add, words)).addition_id is None

    assert await account.write(additions.undo, added.addition_id) == 3
    assert sql(STATE) == before
    assert sql("SELECT word FROM words WHERE owner_id IS NOT NULL") == []
    with pytest.raises(StaleError):
        await account.write(additions.undo, added.addition_id)


async def test_nobody_else_can_undo_it(account, newcomer, context):
    added = await account.write(additions.add, [OWN])
    await (other := newcomer()).register()
    with pytest.raises(StaleError):
        await Learner(context, other.id).write(additions.undo, added.addition_id)


@pytest.mark.postgresql
@pytest.mark.settings(words_per_lesson=2)
async def test_lessons_on_a_set_reach_all_its_words_and_survive_undoing(learner, account, sql):
    added = await account.write(additions.add, list(map(listed, ("cosecha", "niebla", "huelga"))))
    for _ in range(2):
        await account.write(focus.on_words, "es", added.word_ids)
        assert len(await learner.take_lesson()) == 2
    asked = "SELECT DISTINCT word_id FROM user_words JOIN lesson_attempts USING (user_word_id)"
    assert sorted(sql(asked)) == sorted((one,) for one in added.word_ids)

    await account.write(additions.undo, added.addition_id)
    assert sql("SELECT count(*) FROM lesson_attempts") == [(4,)]
    assert (await account.write(focus.on_words, "es", added.word_ids)).start is None

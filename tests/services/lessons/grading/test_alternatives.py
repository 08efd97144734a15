"""Answers in a lesson that translate the word shown, but not the sense asked."""

import pytest

from tests.bot.drills import typed_question
from tests.dictionaries.files import write
from tests.standins.model import Model

RULINGS = "SELECT ruling, hinted FROM lesson_attempts ORDER BY attempt_id"
STATE = (
    "SELECT status, run, misses, stability, memory_day, next_review_at, last_reviewed_at "
    "FROM user_words"
)


@pytest.fixture
def ask(learner, sql):
    """Makes a sense the only word of an English speaker, and has it asked in Spanish by typing."""

    async def ask(sense_id, shown):
        sql(
            "DELETE FROM user_words WHERE user_word_id > (SELECT min(user_word_id) FROM user_words)"
        )
        sql(
            "UPDATE user_words SET status = 'reviewing', run = 2, word_id = "
            "(SELECT word_id FROM words WHERE sense_id = :id AND language = 'es')",
            id=sense_id,
        )
        sql("UPDATE words SET level = NULL WHERE level = 'A1' AND language = 'es'")
        await learner.say("/lesson")
        await learner.say("/stop")
        return await typed_question(learner, shown)

    return ask


async def test_another_meaning_moves_nothing_and_is_asked_again_with_its_letter(learner, ask, sql):
    await ask("party.n.2", "party")
    before = sql(STATE)
    shown = await learner.say("fiesta")
    assert "“fiesta” is another meaning of “party”" in shown.text
    assert "“fiesta” means party (with friends)." in shown.text
    assert "Also accepted: partido político\nOther meanings of “party”: fiesta" in shown.text
    assert "Wrong: 0" in shown.text
    assert "I was right" not in str(shown.buttons)
    assert sql(STATE) == before

    assert "It starts with: p…" in (await learner.say("/lesson")).text
    await learner.say("partido")
    assert sql(RULINGS) == [("alternative", False), ("correct", False)]
    assert sql("SELECT run, retry_direction FROM user_words") == [(3, None)]


@pytest.mark.parametrize(
    ("sense", "word", "typed", "said"),
    [
        ("society.n.1", "society", "el sociedad", "mind the gender and its article: la sociedad"),
        ("society.n.1", "society", "la sociedat", "mind the spelling"),
        ("society.n.1", "society", "suciedad", "“suciedad” means dirt"),
        ("support.v.1", "support", "soportar", "“soportar” only looks like “support”. It means"),
    ],
)
async def test_the_verdict_names_the_mistake(learner, ask, sense, word, typed, said):
    await ask(sense, word)
    assert said in (await learner.say(typed)).text


class TestWithADictionary:
    @pytest.fixture
    def overrides(self, tmp_path):
        articles = ["party /p/ <n>\nbandería\n", "support /s/ <v>\nsoportar\n"]
        write(tmp_path / "dictionaries", "freedict-eng-spa", *articles)
        return {"dictionaries_dir": tmp_path / "dictionaries"}

    async def test_its_translation_can_be_made_fully_right(self, learner, ask, sql):
        await ask("party.n.2", "party")
        assert "“bandería” may fit too" in (await learner.say("bandería")).text
        assert "Right: 1" in (await learner.tap("I was right")).text
        assert sql("SELECT run, retry_direction FROM user_words") == [(3, None)]
        assert sql("SELECT total_attempts, total_errors FROM word_statistics") == [(1, 0)]
        await typed_question(learner, "party")
        await learner.say("bandería")
        assert sql(RULINGS) == [("claimed", False), ("correct", False)]

    async def test_a_false_friend_overrides_it(self, learner, ask, sql):
        await ask("support.v.1", "support")
        await learner.say("soportar")
        assert sql(RULINGS) == [("wrong", False)]

    @pytest.mark.usefixtures("patient")
    class TestAndAModel:
        @pytest.fixture
        async def model(self):
            async with Model() as stand_in:
                yield stand_in

        @pytest.fixture
        def overrides(self, overrides, model):
            return overrides | {"llm_base_url": model.url}

        async def test_the_model_is_told_the_sense_and_overrides_it(self, learner, ask, model, sql):
            await ask("party.n.2", "party")
            await learner.say("bandería")
            assert sql(RULINGS) == [("wrong", False)]
            assert model.calls[-1].data["gloss"] == "political"
            assert "party" in model.calls[-1].data["example"]

        async def test_it_answers_when_the_model_fails(self, learner, ask, model, sql):
            await ask("party.n.2", "party")
            model.broken["*"] = "refuse"
            await learner.say("bandería")
            assert sql(RULINGS) == [("alternative", False)]

        async def test_the_model_may_find_another_meaning(self, learner, ask, model, sql):
            model.synonyms = model.other_meanings = {"guateque"}
            await ask("party.n.2", "party")
            for _ in range(2):  # The second verdict comes from the cache.
                assert "“guateque” is not a mistake" in (await learner.say("guateque")).text
                await learner.say("/lesson")
            assert sql(RULINGS) == [("alternative", False)] * 2
            assert [call.task for call in model.calls].count("judge") == 1


async def test_an_own_word_with_its_article_is_not_another_meaning_of_itself(learner, sql):
    await learner.say("/add la madriguera = burrow")
    own = "SELECT max(user_word_id) FROM user_words"
    sql(f"DELETE FROM user_words WHERE user_word_id < ({own})")
    sql("UPDATE user_words SET status = 'reviewing', run = 2")
    sql("UPDATE words SET level = NULL WHERE level = 'A1' AND language = 'es'")
    await typed_question(learner, "burrow")
    shown = await learner.say("la madriguera")
    assert "Right!" in shown.text
    assert "Other meanings" not in shown.text

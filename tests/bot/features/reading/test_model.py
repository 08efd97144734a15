"""Sentences reach the model only with consent, and its replies stay the learner's own."""

import pytest

from tests.bot.drills import typed_question
from tests.bot.texts import POSTS

TEXT = "Los zumbotes se sientan en el banco del parque, y nadie habla con los zumbotes del barrio."

pytestmark = pytest.mark.usefixtures("patient")


@pytest.fixture
def reader(model, learner):
    def read(word):
        reply = {"id": word["id"], "sense": len(word["senses"]), "lemma": "", "translation": ""}
        if word["word"].startswith("zumbot"):
            reply |= {"lemma": "el zumbote", "translation": "<buzzer>"}
        return reply | {"pos": "noun"}

    stray = {"id": 999, "sense": 1, "lemma": "", "translation": "", "pos": ""}
    model.replies["in_context"] = lambda data: {"words": [*map(read, data["words"]), stray]}
    return learner


async def test_consent_is_asked_once_and_can_be_withdrawn(model, reader):
    await reader.say(TEXT)
    await reader.tap("Check with AI")
    await reader.tap("Back")
    await reader.tap("Check with AI")
    assert model.calls == []
    await reader.tap("Yes, send")
    await reader.say(POSTS["es"])
    assert not any("AI" in label for label in (await reader.tap("Check with AI")).labels)
    assert len(model.calls) == 2

    await reader.say("/read")
    await reader.tap("Stop sending")
    await reader.say(TEXT)
    assert "ask only once" in (await reader.tap("Check with AI")).text
    assert len(model.calls) == 2


@pytest.mark.postgresql
async def test_senses_and_translations_come_back_and_stay_private(model, reader, sql):
    before = await reader.say(TEXT)
    assert "No translation for: zumbot" in before.text
    banco = next(line for line in before.text.splitlines() if "banco —" in line)
    await reader.tap("Check with AI")
    page = await reader.tap("Yes, send")
    lines = page.text.splitlines() + (await reader.tap("▶")).text.splitlines()
    assert "⬜ zumbote — <buzzer> ×2" in lines
    assert banco not in lines
    await reader.tap("Add all")
    unlisted = "SELECT word, owner_id FROM words WHERE sense_id IS NULL AND word LIKE 'zumb%'"
    assert sql(unlisted) == [("zumbote", reader.id)]
    assert sql("SELECT * FROM cached_translations") == []


@pytest.mark.settings(llm_daily_calls=2)
async def test_a_failure_and_the_daily_allowance_lose_nothing(model, reader):
    await reader.say(TEXT)
    await reader.tap("⬜ banco")
    await reader.tap("Check with AI")
    model.fail_next("refuse", "refuse")
    assert "isn’t answering" in (await reader.tap("Yes, send")).text
    await reader.tap("Check with AI")
    page = await reader.tap("Check with AI")
    assert "today’s limit" in page.text
    assert "✅ banco" in page.labels
    assert len(model.calls) == 2


async def test_the_judge_of_answers_never_gets_the_sentence(model, reader, sql):
    await reader.say(POSTS["es"])
    await reader.tap("⬜ cosecha")
    await reader.tap("Add ticked")
    sql("DELETE FROM user_words WHERE example IS NULL")
    sql("UPDATE words SET level = NULL WHERE language = 'es'")
    await typed_question(reader, "cosecha")
    await reader.say("reaping")
    assert [call.data["example"] for call in model.calls if call.task == "judge"] == [""], (
        reader.last
    )

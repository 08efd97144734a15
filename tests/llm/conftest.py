import asyncio

import pytest

from lexiloop.llm import health
from tests.bot.drills import typed_question
from tests.standins.model import Model

KEY = "sk-stand-in-secret"


async def eventually(condition):
    async def wait():
        while not condition():  # noqa: ASYNC110 - the client has no event to offer
            await asyncio.sleep(0.01)

    await asyncio.wait_for(wait(), 60)


@pytest.fixture
async def model():
    async with Model() as stand_in:
        yield stand_in
    assert stand_in.mistakes == []


@pytest.fixture
def overrides(overrides, model):
    return {"llm_base_url": model.url, "llm_api_key": KEY} | overrides


@pytest.fixture
async def context(context):
    yield context
    if context.model:
        await context.model.close()


@pytest.fixture
def short_pauses(monkeypatch):
    monkeypatch.setattr(health, "FIRST_PAUSE", 0.05)
    monkeypatch.setattr(health, "LONGEST_PAUSE", 0.1)


@pytest.fixture
def patient(monkeypatch):
    """Deadlines that a loaded machine cannot miss. A test of a deadline sets its own."""
    monkeypatch.setattr("lexiloop.services.lessons.judging.DEADLINE", 120)
    monkeypatch.setattr("lexiloop.llm.look_up.DEADLINE", 120)
    monkeypatch.setattr("lexiloop.bot.features.lookup.router.STILL_WORKING_AFTER", 120)


async def asked_for_house(person, sql):
    """Open the typed question on "casa", the only word that the learner has."""
    sql(
        "DELETE FROM user_words WHERE profile_id IN "
        "(SELECT profile_id FROM language_profiles WHERE user_id = :id)",
        id=person.id,
    )
    await person.say("/add casa = house")
    sql("UPDATE words SET level = NULL WHERE level = 'A1' AND language = 'es'")
    return await ask_again(person, sql)


async def ask_again(person, sql):
    await person.say("/stop")
    sql("UPDATE user_words SET status = 'new'")  # Only a new word may skip the choice stage.
    return await typed_question(person, "casa")


def typing_shown(telegram):
    return any(method == "sendChatAction" for method, _ in telegram.calls)

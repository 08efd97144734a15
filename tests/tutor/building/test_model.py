"""The model's part in a build, against the stand-in server."""

import asyncio

import pytest

from lexiloop.settings import Settings
from lexiloop.tutor.building.model import ModelAdviser
from tests.standins.model import Model
from tests.tutor.building.notes import build, entry
from tests.tutor.building.test_rebuilding import NOTES

ADVICE = [
    {
        "id": "moon",
        "aliases": ["Luna", "Sun", "The Moon is made of green cheese."],
        "relations": [
            {"relation": "requires", "target": "sun"},
            {"relation": "is_a", "target": "cheese"},
        ],
    },
    {"id": "sun", "aliases": [], "relations": [{"relation": "requires", "target": "moon"}]},
    {"id": "pluto", "aliases": ["Planet X"], "relations": []},
]


@pytest.fixture
async def model():
    async with Model() as server:
        server.replies["course"] = lambda _: {"concepts": ADVICE}
        yield server
    assert server.mistakes == []


async def advised(model, folder):
    adviser = ModelAdviser(Settings(llm_base_url=model.url))
    return await asyncio.to_thread(build, folder, NOTES, adviser=adviser)


async def test_only_sound_aliases_and_relations_are_taken(model, tmp_path):
    plain, _ = build(tmp_path / "plain", NOTES)
    concepts, _ = await advised(model, tmp_path / "advised")
    moon = concepts["moon"]
    assert (moon.requires, moon.is_a) == (("sun",), ())
    assert entry(moon) == entry(plain["moon"]).model_copy(update={"aliases": ("Luna",)})
    assert (concepts["sun"], concepts["mars"]) == (plain["sun"], plain["mars"])


async def test_advice_is_paid_for_once_and_outlives_the_model(model, tmp_path):
    concepts, _ = await advised(model, tmp_path)
    await advised(model, tmp_path)
    assert len(model.calls) == 1
    assert build(tmp_path, NOTES)[0] == concepts


async def test_a_failing_model_stops_no_build(model, tmp_path):
    model.broken["*"] = "quota"
    concepts, report = await advised(model, tmp_path)
    assert len(concepts) == 3
    assert "The model missed some concepts (out_of_credit)" in report.text()

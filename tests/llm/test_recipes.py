"""The manual's recipes, each read from the manual and run against its provider's rules."""

import re
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from lexiloop.errors import LexiloopError
from lexiloop.languages.catalog import load_languages
from lexiloop.llm.client import ModelClient
from lexiloop.llm.connection import OPENAI_URL
from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.llm.tasks.judge import AnswerToJudge, judge
from lexiloop.llm.tasks.look_up import look_up
from lexiloop.llm.tasks.new_words import new_words
from lexiloop.settings import load_settings
from tests.standins.model import Model, sense
from tests.standins.model_providers import DeepSeek, LlamaCpp, Ollama, OpenAI, OpenRouter

MANUAL = (Path(__file__).parents[2] / "docs/reference/language-model.md").read_text("utf-8")
RECIPES = dict(re.findall(r"^### (.+?)\n.*?```dotenv\n(.*?)```", MANUAL, re.MULTILINE | re.DOTALL))
PROVIDERS = {
    "OpenAI": OpenAI,
    "Ollama": Ollama,
    "llama.cpp": LlamaCpp,
    "DeepSeek": DeepSeek,
    "OpenRouter": OpenRouter,
}
SPANISH, ENGLISH = (load_languages()[code] for code in ("es", "en"))
HOME = AnswerToJudge(SPANISH, ENGLISH, "casa", "house", "home", "noun")

pytestmark = pytest.mark.usefixtures("logged")


@asynccontextmanager
async def following(provider, recipe):
    """A client set up by this `.env`. Only the scheme, host and port are the stand-in's."""
    Path(".env").write_text(recipe, "utf-8")  # noqa: ASYNC240
    async with Model(PROVIDERS[provider]()) as model:
        path = urlsplit(load_settings().llm_base_url or OPENAI_URL).path
        url = urlsplit(model.url)._replace(path=path).geturl()
        client = ModelClient(load_settings(llm_base_url=url))
        try:
            yield client, model
        finally:
            await client.close()


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_a_recipe_serves_every_task(provider):
    async with following(provider, RECIPES[provider]) as (client, model):
        model.synonyms = {"home"}
        model.dictionary["zumbador"] = [sense("zumbador", "klaxon")]
        model.batches.append([sense("erizo", "hedgehog")])
        await client.warm_up()
        assert (await judge(client, HOME, ENGLISH, 60)).accept
        [found] = await look_up(client, "zumbador", SPANISH, ENGLISH)
        [written] = await new_words(client, SPANISH, ENGLISH, "B2", None, [])
    assert (found.sense["en"].lemma, written.sense["es"].lemma) == ("klaxon", "erizo")
    assert (len(model.calls), len(model.probes), model.mistakes) == (3, 1, [])


@pytest.mark.parametrize(
    ("provider", "line"),
    [
        pytest.param(provider, line, id=f"{provider}-{line.partition('=')[0]}")
        for provider, recipe in RECIPES.items()
        for line in recipe.splitlines()
        if not line.startswith(("LLM_API_KEY", "LLM_BASE_URL", "LLM_MODEL"))
    ],
)
async def test_a_recipe_fails_without_any_one_of_its_options(provider, line):
    async with following(provider, RECIPES[provider].replace(line, "")) as (client, _):
        with pytest.raises(ModelUnavailableError, match=r"rejected|truncated"):
            await judge(client, HOME, ENGLISH, 60)


@pytest.mark.parametrize("value", ["{thinking: off}", "[]", "null", '{"stream": true}'])
def test_extra_fields_that_cannot_work_are_refused_at_start_up(monkeypatch, value):
    monkeypatch.setenv("LLM_EXTRA_BODY", value)
    with pytest.raises(LexiloopError, match="LLM_EXTRA_BODY is not valid: set it to a JSON object"):
        load_settings()


def test_settings_with_extra_fields_can_be_a_cache_key():
    assert len({load_settings(llm_extra_body='{"seed": 1}') for _ in range(2)}) == 1

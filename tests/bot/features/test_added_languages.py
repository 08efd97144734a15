"""The German and French examples, and languages that are not offered."""

from dataclasses import replace

import pytest

from lexiloop.languages.catalog import EXAMPLES_DIR
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.sense import Entry


@pytest.mark.parametrize(
    ("client", "typed", "told"),
    [
        ("en", "I want German", "German isn’t offered"),
        ("ru", "немецкий", "немецкий здесь не поддерживается"),
        ("es", "frances", "el francés no está disponible"),
        ("de", "Deutsch", "German isn’t offered"),
    ],
)
async def test_a_newcomer_who_names_another_language_is_told(newcomer, client, typed, told):
    person = newcomer(client)
    await person.say("/start")
    assert "English" in (await person.say(typed)).labels
    assert told in person.shown[-2].text


async def test_under_the_list_of_languages_only_a_name_is_not_looked_up(learner):
    await learner.say("/languages")
    await learner.say("Japanese")
    assert "Japanese isn’t offered" in learner.shown[-2].text
    assert "casa" in (await learner.say("house")).text
    assert "alemán" in (await learner.say("German")).text


@pytest.mark.settings(languages_dir=EXAMPLES_DIR)
async def test_one_german_entry_does_not_make_german_a_built_in_language(newcomer, context):
    first, *others = context.lexicon.senses[:50]
    context.lexicon = Lexicon(
        [replace(first, entries={**first.entries, "de": Entry("Haus", "A1")}), *others]
    )
    person = newcomer("de")
    await person.say("/start")
    for label in ("Deutsch", "Español", "A1"):
        await person.tap(label)
    await person.say("/lesson")
    assert person.question is None
    rows = f"{others[0]['es'].lemma},Ding\nmesa,Tisch"
    assert "2" in (await person.upload("words.csv", rows.encode())).text

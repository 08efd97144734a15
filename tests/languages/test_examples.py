"""The German and French interfaces. A message that they lack is shown in English by design."""

import re
from xml.etree import ElementTree

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from lexiloop.languages.catalog import EXAMPLES_DIR
from lexiloop.languages.texts import Texts
from tests.languages.test_texts import Contents, messages

TELEGRAM_TAGS = {"b", "i", "u", "s", "code", "pre", "a", "blockquote"}
with_the_examples = pytest.mark.settings(languages_dir=EXAMPLES_DIR)


@pytest.fixture(scope="module")
def english():
    return messages("en")


@pytest.fixture(scope="module", params=["de", "fr"])
def path(request):
    return EXAMPLES_DIR / f"{request.param}.ftl"


@pytest.fixture(scope="module")
def example(path):
    entries = parse(path.read_text("utf-8")).body
    found = [entry for entry in entries if isinstance(entry, ftl.Message)]
    contents = {message.id.name: Contents(message) for message in found}
    assert len(contents) == len(found) > 0, "a key is defined twice, or none is"
    return contents


def test_every_key_and_variable_is_one_that_english_has(example, english):
    assert example.keys() - english.keys() == set()
    for key, contents in example.items():
        assert contents.variables <= english[key].variables, key


def test_every_variant_formats_as_telegram_html(path, example):
    # With no fallback, a message that cannot be formatted raises.
    t = Texts(path.stem, [path], fallback=None)
    for key, contents in example.items():
        variants = set().union(*contents.selections) - {None}
        for value in (0, 1, 2, *variants):
            text = t(key, **dict.fromkeys(contents.variables, value))
            root = ElementTree.fromstring(f"<b>{text}</b>")
            assert {element.tag for element in root.iter()} <= TELEGRAM_TAGS, key


def test_french_punctuation_cannot_wrap_onto_a_line_of_its_own():
    source = (EXAMPLES_DIR / "fr.ftl").read_text("utf-8")
    lines = [line for line in source.splitlines() if not line.startswith("#")]
    assert [line for line in lines if re.search("[^\xa0][:;!?»%]|«[^\xa0]", line)] == []


async def register(person, native):
    await person.say("/start")
    for label in (native, "English", "A1"):
        await person.tap(label)
    return person


@with_the_examples
@pytest.mark.parametrize(
    ("client", "native", "greeting", "ready", "lesson", "pace"),
    [
        ("de", "Deutsch", "Muttersprache", "bereit: Englisch, A1", "Lektion", "Tempo: Mehr Wörter"),
        ("fr", "Français", "maternelle", "prêt\xa0: anglais, A1", "Leçon", ": plus de mots"),
    ],
)
async def test_a_speaker_registers_in_their_own_language(
    newcomer, client, native, greeting, ready, lesson, pace
):
    person = await register(newcomer(client), native)
    assert greeting in person.shown[0].text
    assert ready in person.last.text
    assert f"▶️ {lesson}" in person.last.labels
    assert pace in (await person.say("/settings")).text


@with_the_examples
@pytest.mark.parametrize(
    ("native", "header"),
    [("Deutsch", "Wort,Übersetzung,Beispiel"), ("Français", "Mot,Traduction,Exemple")],
)
async def test_translated_headings_are_not_imported_as_words(newcomer, native, header):
    first, second = [await register(newcomer(), native) for _ in range(2)]
    await first.upload("words.csv", f"{header}\ntaxi,Taxi,Call me a taxi.".encode())
    await first.tap("✅")
    await first.say("/export")
    *_, exported = (await first.tap("CSV")).file
    await second.upload("words.csv", exported)
    await second.tap("✅")
    await second.say("/export")
    _header, row = exported.decode().splitlines()
    assert row.startswith('"taxi";"Taxi";"Call me a taxi.";')
    assert (await second.tap("CSV")).file[-1] == exported

import pytest
from typer.testing import CliRunner

from lexiloop.cli import app
from lexiloop.errors import LexiloopError
from tests.dictionaries.files import write


def table(*arguments):
    result = CliRunner().invoke(app, ["lexicon", *arguments], catch_exceptions=False)
    return [line.split("\t") for line in result.stdout.splitlines()]


@pytest.mark.slow
def test_export_prints_one_row_per_sense_and_language():
    header, *rows = table("export")
    assert " ".join(header[:8]) == "sense language lemma pos level topic synonyms example"
    assert header[8:] == ["taught", "transcription"]
    assert {len(row) for row in rows} == {10}
    film = [(row[2], row[8]) for row in rows if row[0] == "film.n.1"]
    assert film == [("film", "1"), ("película", "0"), ("фильм", "0")]
    assert [row[1:6] for row in rows if row[0] == "water.n.1"] == [
        ["en", "water", "noun", "A1", "food"],
        ["es", "agua", "noun", "A1", "food"],
        ["ru", "вода́", "noun", "A1", "food"],
    ]


def test_forms_are_printed_for_listed_and_unlisted_words():
    assert table("forms", "en", "advice", "ox") == [
        ["advice", "dictionary", "advice"],
        ["ox", "dictionary", "ox"],
        ["ox", "plural", "oxen"],
    ]
    assert ["conducir", "present 1sg", "conduzco"] in table("forms", "es", "conducir")


def test_lookup_prints_the_lists_senses_and_then_the_dictionaries(tmp_path, monkeypatch):
    monkeypatch.setenv("DATA_DIR", str(tmp_path))
    write(tmp_path / "dictionaries", "freedict-eng-rus", "trivet /t/ <n>\nтагано́к, подста́вка\n")
    assert table("lookup", "--native", "RU", "--target", "en", "geese", "trivets", "qqqzzz") == [
        ["query", "headword", "pos", "translations", "source"],
        ["geese", "goose", "noun", "гусь|гусыня", "list"],
        ["trivets", "trivet", "noun", "таганок|подставка", "FreeDict eng-rus"],
    ]


def test_lookup_names_a_wrong_language():
    with pytest.raises(LexiloopError, match="two of ru, en, es"):
        table("lookup", "--native", "ru", "--target", "xx", "word")

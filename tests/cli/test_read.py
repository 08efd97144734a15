import pytest
from typer.testing import CliRunner

from lexiloop.cli import read
from lexiloop.errors import LexiloopError
from tests.dictionaries.files import write

TEXT = "Anna put the pot on two trivets. She gave it up. The goose saw geese near the woodcut."
SUBTITLES = "1\n00:00:01,000 --> 00:00:02,500\n<i>Me di cuenta\ndemasiado tarde.</i>\n"


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setenv("DATA_DIR", str(tmp_path))

    def run(text, *options, name="text.txt", target="en"):
        if text is not None:
            (tmp_path / name).write_text(text, "utf-8")
        arguments = [str(tmp_path / name), "--native", "ru", "--target", target, *options]
        result = CliRunner().invoke(read.app, arguments, catch_exceptions=False)
        header, *rows = (line.split("\t") for line in result.stdout.splitlines())
        assert header == ["word", "count", "level", "translations", "sentence"]
        return {word: cells for word, *cells in rows}

    return run


def test_each_word_has_a_row(table, tmp_path):
    write(tmp_path / "dictionaries", "freedict-eng-rus", "trivet /t/ <n>\nтагано́к, подста́вка\n")
    rows = table(TEXT)
    assert rows["goose"][::2] == ["2", "гусь|гусыня"]
    assert rows["give up"][3] == "She gave it up."
    assert rows["trivet"] == ["1", "", "таганок|подставка", "Anna put the pot on two trivets."]
    assert rows["woodcut"][2] == ""
    assert next(iter(rows)) == "the"
    assert not {"anna", "Anna"} & rows.keys()


def test_a_level_leaves_out_easier_words(table):
    rows = table(TEXT, "--level", "b1")
    assert {"give up", "woodcut"} <= rows.keys()
    assert not {cells[1] for cells in rows.values()} & {"A1", "A2"}


def test_subtitles_give_whole_sentences(table):
    rows = table(SUBTITLES, name="film.srt", target="es")
    assert rows["darse cuenta"][3] == "Me di cuenta demasiado tarde."


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("Das Wetter war schön, also gingen wir an den Strand.", (), "in German, not in English"),
        ("12 34 56", (), "no words"),
        (None, (), "No such file"),
        (TEXT, ("--level", "D1"), "--level must be one of"),
        (TEXT, ("--native", "en"), "must be two of"),
    ],
)
def test_bad_input_is_named(table, text, options, message):
    with pytest.raises(LexiloopError, match=message):
        table(text, *options)

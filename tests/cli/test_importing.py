"""`lexiloop import`, and files in the terminal."""

import asyncio
import re
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lexiloop.cli import app
from lexiloop.errors import LexiloopError
from tests.exchange.costly_files import workbook_with_a_crowded_cell
from tests.services.exporting.test_exporting import exported
from tests.standins.process import lexiloop

RU_EN = ("--native", "ru", "--target", "en")


def run(*arguments):
    return CliRunner().invoke(app, ["import", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "my words.csv"
    path.write_bytes(
        "Слово;Перевод\r\nto zorb;зорбить, катать\r\nwater;\r\n;пусто".encode("cp1251")
    )
    return path


def test_a_dry_run_prints_the_files_own_words_and_makes_no_database(words, tmp_path):
    result = run(words, *RU_EN, "--dry-run")
    assert result.stdout == "to zorb\tзорбить|катать\nwater\t\n"
    assert result.stderr == "No word: line 4\n"
    assert list(tmp_path.iterdir()) == [words]


@pytest.mark.usefixtures("second_process")
async def test_a_dry_run_reads_a_json_export(masha, held, tmp_path):
    (tmp_path / "all.json").write_bytes((await exported(masha, "JSON"))[1])
    lines = (await asyncio.to_thread(run, "all.json", *RU_EN, "--dry-run")).stdout.splitlines()
    assert sorted(re.split("[|\t]", line)[0] for line in lines) == held(masha)


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        (None, RU_EN, "Cannot read"),
        ("a,б", ("--native", "xx", "--target", "en"), "--native is 'xx'; use one of ru, en, es"),
        ("a,б", ("--native", "en", "--target", "en"), "needs two languages"),
        ("{\\rtf1 a}", RU_EN, "This kind of file can’t be imported"),
        ("猫,犬", RU_EN, "has no words for --native ru --target en"),
        ("blorf,zindle", ("--native", "es", "--target", "en"), "Add --first-column"),
    ],
)
def test_a_mistake_is_named(tmp_path, content, arguments, message):
    if content is not None:
        (tmp_path / "a.csv").write_text(content, "utf-8")
    with pytest.raises(LexiloopError, match=message):
        run("a.csv", *arguments, "--dry-run")


@pytest.mark.parametrize(
    ("first", "line"), [("target", "blorf\tzup\n"), ("native", "zup\tblorf\n")]
)
def test_the_first_columns_language_can_be_given(tmp_path, first, line):
    (tmp_path / "a.csv").write_text("blorf,zup")
    arguments = ("--native", "es", "--target", "en", "--dry-run", "--first-column", first)
    assert run("a.csv", *arguments).stdout == line


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ((), "perro\tdog\n"),
        (("--columns", "1,3"), "perro\thound\n"),
        (("--columns", "spanish, Notes"), "perro\thound\n"),
        (("--columns", "1"), "perro\t\n"),
        (("--columns", "2,1"), "dog\tperro\n"),
        (("--swap",), "dog\tperro\n"),
    ],
)
def test_other_columns_can_be_chosen(tmp_path, options, line):
    (tmp_path / "a.csv").write_text("Spanish,English,Notes\nperro,dog,hound")
    assert run("a.csv", "--native", "en", "--target", "es", "--dry-run", *options).stdout == line


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        ("Word,Перевод\nowl,сова", "1,3", "no such column. It has these: 1. Word; 2. Перевод"),
        ("owl,сова", "Front,Back", "It has these: 1. owl; 2. сова"),
        ("owl\nfox", "1,2", "no columns to choose among"),
        ("owl,сова", "1,1", "name the word's column and the translation's"),
    ],
)
def test_a_column_that_the_file_lacks_is_named(tmp_path, content, columns, message):
    (tmp_path / "a.csv").write_text(content, "utf-8")
    with pytest.raises(LexiloopError, match=message):
        run("a.csv", *RU_EN, "--dry-run", "--columns", columns)


async def test_words_go_to_a_named_telegram_user(command, masha, held, words, database_url):
    arguments = ("import", words, "--user", masha.id)
    printed = await asyncio.to_thread(command, *arguments, database_url=database_url)
    assert "Words added: 2" in printed
    assert {"to zorb", "water"} <= set(held(masha))


@pytest.mark.slow
def test_a_user_who_has_not_registered_is_refused(words, database_url):
    stranger = lexiloop("import", words, "--user", 5, database_url=database_url)
    assert (stranger.returncode, "has not registered" in stranger.stderr) == (1, True)


def test_the_terminal_sees_the_commands_words_and_sends_and_saves_files(
    command, words, seeded_file, tmp_path
):
    (tmp_path / "data").mkdir()
    shutil.copy(seeded_file, tmp_path / "data" / "terminal.db")
    assert "Words added: 2" in command("import", words, *RU_EN)

    (tmp_path / "more words").write_text("blip - блип", "utf-8")
    chat = command("chat", stdin=f"{words}\n./more\\ words\n1\n/export\n1\n")
    assert "Уже в словаре: 2" in chat
    saved = Path(re.search("📎 (.+)", chat)[1]).read_text("utf-8")
    assert '"to zorb";"зорбить; катать"' in saved
    assert '"blip";"блип"' in saved


def test_two_users_are_refused(words, tmp_path):
    with pytest.raises(LexiloopError, match="--user is given more than once"):
        run(words, "--user", 1, "--user", 2)
    assert list(tmp_path.iterdir()) == [words]


@pytest.mark.slow
@pytest.mark.usefixtures("second_process")
def test_a_dry_run_is_under_the_same_limits(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(workbook_with_a_crowded_cell())
    with pytest.raises(LexiloopError, match="too much memory"):
        run("a.xlsx", *RU_EN, "--dry-run")

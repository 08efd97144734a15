import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from lexiloop.app import open_context
from lexiloop.dictionaries.installed import open_dictionaries
from lexiloop.errors import LexiloopError
from lexiloop.operations.doctor import check_dictionaries
from lexiloop.settings import load_settings
from tests.dictionaries.files import KETTLE, SPOON, write

FOLDER = Path("data/dictionaries")
INDEX = Path("data/dictionaries.sqlite")


def translate(word, language="en", into="ru", **settings):
    with open_dictionaries(load_settings(**settings)) as dictionaries:
        return [entry.sense[into].lemma for entry in dictionaries.look_up(word, language, into)]


def version_of_index():
    return INDEX.stat().st_ino, INDEX.stat().st_mtime_ns


def test_without_dictionaries_nothing_is_found_or_written():
    assert translate("kettle") == []
    assert not Path("data").exists()


def test_the_context_has_them(variables):
    settings = load_settings(**variables)
    write(settings.dictionaries_folder, "eng-rus", KETTLE)
    with open_context(settings) as context:
        assert len(context.dictionaries.look_up("kettle", "en", "ru")) == 1


def test_only_a_change_to_the_files_causes_indexing():
    write(FOLDER, "eng-rus", KETTLE)
    assert translate("kettle") == ["ча́йник"]
    first = version_of_index()
    assert translate("kettle") == ["ча́йник"]
    assert version_of_index() == first
    assert not INDEX.stat().st_mode & 0o222

    write(FOLDER, "eng-rus", SPOON)
    write(FOLDER, "eng-spa", "spoon /s/\ncuchara\n")
    assert (translate("kettle"), translate("spoon", into="es")) == ([], ["cuchara"])

    for path in FOLDER.glob("eng-spa.*"):
        path.unlink()
    assert (translate("spoon"), translate("spoon", into="es")) == (["ло́жка"], [])


def test_a_shared_folder_is_only_read_and_only_for_configured_languages(tmp_path):
    shared = tmp_path / "dictd"
    write(shared, "freedict-deu-rus", "Löffel /l/ <n, masc>\nложка\n")
    for other in ("gcide", "freedict-eng-fra", "freedict-eng-eng"):
        (shared / f"{other}.index").write_text("not ours")
    before = sorted(shared.iterdir())
    assert translate("Löffel", "de", dictionaries_dir=shared) == []

    (tmp_path / "de.yaml").write_text("code: de\nname: Deutsch\nenglish_name: German\n")
    with open_dictionaries(load_settings(dictionaries_dir=shared, languages_dir=tmp_path)) as found:
        [entry] = found.look_up("loffel", "de", "ru")
        assert (entry.sense["de"].lemma, entry.sense["de"].grammar) == ("Löffel", {"m"})
        assert found.problems == []
    assert sorted(shared.iterdir()) == before


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("eng-rus.dict.dz", lambda content: content[:-30], "ended before"),
        ("eng-rus.dict.dz", lambda content: content[:-8] + bytes(8), "CRC"),
        ("eng-rus.dict.dz", lambda _: b"<html>", "Not a gzipped file"),
        ("eng-rus.index", lambda content: content + b"spoon\n", "line 5"),
        ("eng-rus.index", lambda content: content + b"tray\t////\tB\n", "shorter than its index"),
        ("eng-rus.index", lambda content: content + b"\xff", "UTF-8"),
        ("eng-rus.index", lambda _: b"", "no words"),
        ("eng-rus.index", None, "No such file"),
    ],
)
def test_a_broken_file_is_named_and_skipped_on_every_start(name, damage, cause, caplog):
    write(FOLDER, "eng-rus", KETTLE, SPOON)
    write(FOLDER, "eng-spa", "spoon /s/\ncuchara\n")
    path = FOLDER / name
    if damage:
        path.write_bytes(damage(path.read_bytes()))
    else:
        path.unlink()
    assert translate("spoon", into="es") == ["cuchara"]
    indexed = version_of_index()
    assert (translate("kettle"), version_of_index()) == ([], indexed)
    first, second = caplog.messages
    assert first == second
    assert "eng-rus is skipped: eng-rus." in first
    assert cause in first


def test_a_damaged_index_and_an_interrupted_run_are_repaired():
    write(FOLDER, "eng-rus", KETTLE)
    translate("kettle")
    INDEX.chmod(0o644)
    os.truncate(INDEX, 5000)
    Path(f"{INDEX}.new").write_text("half an index")
    assert translate("kettle") == ["ча́йник"]


def test_simultaneous_starts_share_one_index():
    write(FOLDER, "eng-rus", KETTLE)
    with ThreadPoolExecutor(3) as threads:
        results = set(threads.map(lambda w: (*translate(w), version_of_index()), ["kettle"] * 3))
    assert results == {("ча́йник", version_of_index())}


def test_a_running_bot_keeps_its_index_while_another_process_replaces_it():
    write(FOLDER, "eng-rus", KETTLE)
    with open_dictionaries(load_settings()) as running:
        write(FOLDER, "eng-rus", SPOON)
        assert translate("spoon") == ["ло́жка"]
        assert len(running.look_up("kettle", "en", "ru")) == 1


@pytest.mark.parametrize("setting", ["data_dir", "dictionaries_dir"])
def test_an_unusable_folder_is_named_and_the_bot_goes_on(setting, caplog):
    write(FOLDER, "eng-rus", KETTLE)
    Path("notes.txt").write_text("This is no folder.")
    settings = {"dictionaries_dir": FOLDER, setting: "notes.txt"}
    assert translate("kettle", **settings) == []
    assert setting.upper() in caplog.text
    with pytest.raises(LexiloopError, match=setting.upper()):
        asyncio.run(check_dictionaries(load_settings(**settings)))


async def test_the_doctor_names_what_it_found_and_writes_no_index():
    write(FOLDER, "eng-rus", KETTLE, SPOON)
    assert await check_dictionaries(load_settings()) == "FreeDict eng-rus (2 senses)"
    write(FOLDER, "eng-spa")
    with pytest.raises(LexiloopError, match=r"eng-spa is skipped.*In use: FreeDict eng-rus"):
        await check_dictionaries(load_settings())
    assert os.listdir("data") == ["dictionaries"]  # noqa: PTH208

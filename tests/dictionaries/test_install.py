"""`lexiloop lexicon install` against a stand-in for FreeDict on loopback."""

import hashlib
import io
import json
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from typer.testing import CliRunner

from lexiloop.cli import app
from lexiloop.dictionaries import download
from lexiloop.errors import LexiloopError
from tests.dictionaries.files import KETTLE, SPOON, dictd
from tests.dictionaries.test_indexing import FOLDER, translate, version_of_index


def archive(members):
    """A tar.xz file. A member whose content is text is a link to that path."""
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:xz", preset=0) as tar:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            if isinstance(data, str):
                member.type, member.linkname, data = tarfile.SYMTYPE, data, b""
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return content.getvalue()


def members(name, *articles, **options):
    files = {f"{name}/{name}{suffix}": data for suffix, data in dictd(*articles, **options).items()}
    return files | {f"{name}/README": b"A pocket dictionary."}


class FreeDict:
    def __init__(self, folder, port):
        self.folder, self.url = folder, f"http://127.0.0.1:{port}"
        self.releases = {}

    def publish(self, name, content, date="2024-01-01", **changes):
        path = f"freedict-{name}-{date}.dictd.tar.xz"
        (self.folder / path).write_bytes(content)
        release = {
            "URL": f"{self.url}/{path}",
            "checksum": hashlib.sha512(content).hexdigest(),
            "date": date,
            "platform": "dictd",
            "size": str(len(content)),
            "version": date,
        }
        self.releases.setdefault(name, []).append(release | changes)
        catalogue = [{"name": n, "headwords": "2", "releases": r} for n, r in self.releases.items()]
        catalogue.append({"software": {"tools": {"version": "1.0"}}})
        (self.folder / "freedict-database.json").write_text(json.dumps(catalogue))

    def install(self):
        env = {"FREEDICT_URL": f"{self.url}/freedict-database.json", "NO_PROXY": "127.0.0.1"}
        result = CliRunner().invoke(app, ["lexicon", "install"], env=env, catch_exceptions=False)
        return result.stdout


@pytest.fixture
def freedict(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield FreeDict(folder, server.server_port)
        server.shutdown()


def test_the_newest_dictd_release_of_each_configured_pair_is_installed(freedict):
    freedict.publish("eng-rus", archive(members("eng-rus", KETTLE)), "2024-01-01")
    freedict.publish("eng-rus", archive(members("eng-rus", SPOON)), "2020-01-01")
    freedict.publish("eng-rus", b"another format", "2025-01-01", platform="slob")
    freedict.publish("eng-fra", b"another language")
    output = freedict.install()
    assert "eng-rus: installed" in output
    assert "Pocket Licence" in output
    indexed = version_of_index()
    assert translate("kettle") == ["ча́йник"]
    assert "eng-rus: up to date" in freedict.install()
    assert version_of_index() == indexed

    freedict.publish("eng-rus", archive(members("eng-rus", SPOON, compressed=False)), "2026-01-01")
    freedict.install()
    assert (translate("kettle"), translate("spoon")) == ([], ["ло́жка"])


GOOD = members("eng-rus", SPOON)


@pytest.mark.parametrize(
    ("content", "changes", "cause"),
    [
        (archive(GOOD), {"checksum": "0" * 128}, "checksum"),
        (archive(GOOD), {"checksum": ""}, "checksum"),
        (archive(GOOD), {"URL": "ftp://127.0.0.1/a"}, "download failed"),
        (b"<html>", {}, "not a tar.xz"),
        (archive(GOOD)[:-40], {}, "not a tar.xz"),
        (archive(GOOD | {"eng-rus/eng-rus.index": "README"}), {}, "lacks eng-rus.index"),
        (archive(GOOD | {"eng-rus/eng-rus.dict.dz": b"text"}), {}, "cannot be read"),
        (archive(members("eng-rus")), {}, "empty"),
        (archive(GOOD | {"padding": bytes(300_000)}), {}, "limit of 0.2 MB"),
        (bytes(150_000), {}, "limit of 0.1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_release_keeps_the_old_copy_and_stops_no_other(
    freedict, monkeypatch, content, changes, cause
):
    monkeypatch.setattr(download, "MAX_ARCHIVE_BYTES", 100_000)
    monkeypatch.setattr(download, "MAX_UNPACKED_BYTES", 200_000)
    FOLDER.mkdir(parents=True)
    for suffix, data in dictd(KETTLE).items():
        (FOLDER / f"freedict-eng-rus{suffix}").write_bytes(data)
    freedict.publish("eng-rus", content, **changes)
    freedict.publish("eng-spa", archive(members("eng-spa", "spoon /s/\ncuchara\n")))
    with pytest.raises(LexiloopError, match=f"eng-rus was not installed.*{cause}"):
        freedict.install()
    assert (translate("kettle"), translate("spoon", into="es")) == (["ча́йник"], ["cuchara"])
    assert len(list(FOLDER.iterdir())) == 4


def test_paths_in_an_archive_are_not_followed(freedict, tmp_path):
    strays = {"../../../stray": b"x", str(tmp_path / "stray"): b"x"}
    freedict.publish("eng-rus", archive({f"../{n}": data for n, data in GOOD.items()} | strays))
    freedict.install()
    assert sorted(str(path) for path in Path().rglob("*") if "sqlite" not in path.name) == [
        "data",
        "data/dictionaries",
        "data/dictionaries/freedict-eng-rus.dict.dz",
        "data/dictionaries/freedict-eng-rus.index",
    ]


@pytest.mark.parametrize(
    ("catalogue", "cause"),
    [(None, "answered 404"), ("<html>", "not FreeDict's list"), ("[]", "lists no dictionary")],
)
def test_an_unusable_catalogue_is_explained(freedict, catalogue, cause):
    if catalogue:
        (freedict.folder / "freedict-database.json").write_text(catalogue)
    with pytest.raises(LexiloopError, match=cause):
        freedict.install()


def test_an_unwritable_folder_is_named(freedict):
    freedict.publish("eng-rus", archive(GOOD))
    Path("data").write_text("This is no folder.")
    with pytest.raises(LexiloopError, match="DICTIONARIES_DIR"):
        freedict.install()

"""One set of notes as other programs saved it, and the files that must be refused."""

import io
import pickle
import random
import subprocess
import sys

import pytest
from PIL import Image

from lexiloop.exchange.documents import Cause, DocumentError, document_format, read_document
from lexiloop.exchange.documents.errors import MAX_CHARACTERS, MAX_PAGES, MAX_TAGS
from lexiloop.exchange.documents.formats import OLD_OFFICE_MAGIC
from lexiloop.exchange.documents.parsing import all_text, parse_xml
from lexiloop.exchange.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES
from tests.exchange.documents.making import FILES, docx, epub, outline, pdf, read, zipped

FORMATS = ["md", "docx", "pptx", "epub", "pdf", "fb2"]
CODE = (FILES / "notes.md").read_text("utf-8").split("```")[1].removeprefix("python").strip()
TABLE = "Operator | Meaning | Result\nplus | addition | nine\nminus | subtraction | five"


def notes(kind):
    return (FILES / f"notes.{kind}").read_bytes()


@pytest.mark.parametrize("kind", FORMATS[:-1])
def test_code_lists_tables_and_formulas_survive(kind):
    blocks = outline(read(notes(kind), f"notes.{kind}"))
    assert {
        ("heading", "Variables"),
        ("heading", "Loops"),
        ("code", CODE),
        ("table", TABLE),
    } <= set(blocks)
    assert [text for kind, text in blocks if kind == "list"] == [
        "- the for loop, which walks over items\n- the while loop",
        "1. Open the editor.\n2. Type the code.",
    ]
    [formula] = [text.replace(" ", "") for kind, text in blocks if kind == "formula"]
    assert formula in ("y=(a+b)/2", r"y=\frac{a+b}{2}")


@pytest.mark.parametrize("name", ["", "notes.txt", "NOTES.PDF"])
@pytest.mark.parametrize("kind", FORMATS)
def test_the_content_tells_the_format_and_prose_holds_no_code(kind, name):
    assert document_format(notes(kind), name) == kind
    prose = read(notes(kind), name).prose
    assert "an efficient office finds the first difficult workflow easily." in prose
    assert "Ёжик спросил: ¿dónde está el niño?" in prose
    assert not any(sign in prose for sign in ("total", "|", "`", "*", "frac"))


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"cat,gato", "words.csv"),
        (b'{"version": 1}', "export"),
        (zipped({"xl/workbook.xml": ""}), "words.xlsx"),
        (zipped({"collection.anki2": ""}), "deck.apkg"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "photo.png"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_no_documents(data, name):
    assert document_format(data, name) is None


def test_telling_the_format_loads_no_parser():
    script = (
        "import sys; from lexiloop.exchange.documents import document_format as f;"
        "f(b'a', 'a.pdf'); print({'lxml', 'pypdfium2', 'markdown_it'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def scan():
    data = io.BytesIO()
    Image.new("L", (60, 80), 200).save(data, "PDF")
    return data.getvalue()


DRM = '<encryption><CipherReference URI="a/one.xhtml"/></encryption>'
REFUSED = {
    "scan.pdf": (scan, Cause.SCAN),
    "comic.epub": (lambda: epub({"one": "<img src='1.png'/>"}, ["one"]), Cause.SCAN),
    "locked.pdf": ((FILES / "locked.pdf").read_bytes, Cause.LOCKED),
    "locked.docx": (
        lambda: OLD_OFFICE_MAGIC + "EncryptedPackage".encode("utf-16-le"),
        Cause.LOCKED,
    ),
    "drm.epub": (
        lambda: epub({"one": "x"}, ["one"], {"META-INF/encryption.xml": DRM}),
        Cause.LOCKED,
    ),
    "old.doc": (lambda: OLD_OFFICE_MAGIC + bytes(500), Cause.OLD_OFFICE),
    "cut.pdf": (lambda: notes("pdf")[:900], Cause.DAMAGED),
    "cut.docx": (lambda: notes("docx")[:5000], Cause.DAMAGED),
    "unclosed.docx": (lambda: docx("<w:p>"), Cause.DAMAGED),
    "blank.pdf": (lambda: pdf(""), Cause.EMPTY),
    "empty.txt": (lambda: b" \r\n", Cause.EMPTY),
    "empty.docx": (lambda: b"", Cause.EMPTY),
    "notes.rtf": (lambda: rb"{\rtf1 Hello}", Cause.WRONG_KIND),
    "wide.txt": (lambda: "Привет, мир".encode("utf-16-le"), Cause.WRONG_KIND),
    "big.txt": (lambda: bytes(MAX_FILE_BYTES + 1), Cause.TOO_BIG),
    "bomb.fb2.zip": (
        lambda: zipped({"a.fb2": bytes(MAX_UNPACKED_BYTES + 1)}),
        Cause.TOO_BIG_UNPACKED,
    ),
    "long.md": (lambda: b"word " * (MAX_CHARACTERS // 5 + 1), Cause.TOO_LONG),
    "pages.pdf": (lambda: pdf(*[""] * (MAX_PAGES + 1)), Cause.TOO_MANY_PAGES),
    "tags.html": (lambda: b"<br>" * (MAX_TAGS + 1), Cause.TOO_COMPLEX),
    "deep.html": (lambda: b"<div>" * 5000 + b"text", Cause.TOO_COMPLEX),
    "tags.docx": (lambda: docx("<x/>" * (MAX_TAGS + 1)), Cause.TOO_COMPLEX),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(name):
    make, cause = REFUSED[name]
    with pytest.raises(DocumentError) as caught:
        read_document(make(), name)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.cause is cause
    assert str(error).endswith(".")


def test_an_entity_cannot_bring_in_another_file(tmp_path):
    (secret := tmp_path / "other.txt").write_text("secret")
    prolog = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
    assert read(docx("<w:p><w:r><w:t>Hello &e;</w:t></w:r></w:p>", prolog=prolog)).prose == "Hello"


def test_nested_entities_do_not_swell():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    prolog = f'<!DOCTYPE d [<!ENTITY e0 "ha">{entities}]>'
    with pytest.raises(DocumentError):
        read(docx("<w:p><w:r><w:t>&e9;</w:t></w:r></w:p>", prolog=prolog))


@pytest.mark.parametrize("kind", FORMATS)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(kind):
    chance = random.Random(kind)
    refused = 0
    for _ in range(25):
        data = bytearray(notes(kind))
        start = chance.randrange(len(data))
        data[start : start + chance.choice([1, 40, 10**6])] = chance.randbytes(chance.randrange(4))
        try:
            assert read(bytes(data), f"notes.{kind}").blocks
        except DocumentError:
            refused += 1
    assert refused < 25 or kind in ("docx", "pptx", "epub")


def test_an_undeclared_prefix_is_no_damage_but_a_lost_end_is():
    assert all_text(parse_xml(b"<cell><a14:m>x</a14:m> is 2</cell>")) == "x is 2"
    with pytest.raises(DocumentError):
        parse_xml(b"<cell><a14:m>x</a14:m> is")

"""Readers stay within their limits, and fail only with their own errors."""

import io
import zipfile
from contextlib import suppress

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.exchange.columns import WhichColumnError
from lexiloop.exchange.limits import (
    MAX_FILE_BYTES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    MAX_WORD_LENGTH,
    Problem,
    RefusedError,
)
from lexiloop.exchange.listing import Listing
from lexiloop.languages.texts import load_texts
from tests.exchange import costly_files
from tests.exchange.files import (
    as_list,
    database,
    kindle,
    made_up_words,
    read,
    real_anki,
    workbook,
    zipped,
)

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n"
SPANISH = "casa,дом\nperro,пёс\nventana,окно\ncantar,петь\nmujer,женщина\nqueso,сыр"
TOO_MUCH = MAX_UNPACKED_BYTES + 1

REFUSED = [
    (Problem.TOO_BIG, "a.csv", lambda: b"a" * (MAX_FILE_BYTES + 1)),
    (Problem.TOO_MANY_ROWS, "a.txt", lambda: as_list(made_up_words(MAX_ROWS + 1))),
    (Problem.TOO_MANY_ROWS, "a.txt", lambda: "\n" * 2_000_000),
    (Problem.TOO_BIG_UNPACKED, "a.xlsx", lambda: zipped({"xl/workbook.xml": bytes(TOO_MUCH)})),
    (Problem.TOO_BIG_UNPACKED, "a.apkg",
     lambda: zipped({"collection.anki21b": zstandard.compress(bytes(TOO_MUCH))})),
    (Problem.TOO_MUCH_MEMORY, "a.zip", costly_files.zip_of_empty_records),
    (Problem.ROW_TOO_LONG, "a.xlsx", costly_files.workbook_with_a_wide_row),
    (Problem.ROW_TOO_LONG, "a.txt", costly_files.one_long_line),
    (Problem.DAMAGED, "a.xlsx", lambda: workbook(A=[["cat", "кот"]])[:-100]),
    (Problem.DAMAGED, "a.xlsx", lambda: zipped({"xl/workbook.xml": "<"})),
    (Problem.DAMAGED, "a.apkg", lambda: zipped({"collection.anki21b": "not zstd"})),
    (Problem.DAMAGED, "a.apkg", lambda: zipped({"collection.anki2": "not SQLite" * 99})),
    (Problem.DAMAGED, "a.apkg", lambda: "Sign in to download"),
    (Problem.DAMAGED, "a.json", lambda: '{"format": "lexiloop", "vers'),
    (Problem.DAMAGED, "a.json", lambda: '{"a": ' + "[" * 100_000),
    (Problem.WRONG_KIND, "a.json", lambda: '{"name": "other"}'),
    (Problem.DAMAGED, "a.pdf", lambda: "%PDF-1.7\n1 0 obj"),
    (Problem.WRONG_KIND, "a.csv", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))),
    (Problem.WRONG_KIND, "a.odt", lambda: zipped({"content.xml": "<w/>"})),
    (Problem.WRONG_KIND, "a.db", lambda: database("CREATE TABLE other (a)")),
    (Problem.WRONG_KIND, "a.db",
     lambda: database(f"CREATE VIEW WORDS AS {ENDLESS}; CREATE TABLE LOOKUPS (a)")),
    (Problem.OLD_EXCEL, "a.xls", lambda: b"\xd0\xcf\x11\xe0" + bytes(500)),
    (Problem.NEWER_VERSION, "a.json", lambda: '{"format": "lexiloop", "version": 2}'),
    (Problem.QUOTES, "a.csv", lambda: 'cat,кот\ndog,"пёс\nfox,лиса'),
    (Problem.EMPTY, "a.csv", lambda: ""),
    (Problem.EMPTY, "a.csv", lambda: "Word;Translation\n;\n"),
    (Problem.OTHER_LANGUAGE, "a.csv", lambda: SPANISH),
]  # fmt: skip


@pytest.fixture(scope="module")
def texts():
    return load_texts(["ru", "es"])


@pytest.mark.parametrize(("problem", "name", "content"), REFUSED)
def test_a_refusal_names_its_cause_in_every_language(texts, problem, name, content):
    with pytest.raises(RefusedError) as refused:
        read(content(), name)
    assert refused.value.problem is problem
    assert len({t(problem.value, **refused.value.details) for t in texts.values()}) == 3


def test_the_most_rows_are_read_below_a_title_and_a_header():
    text = "My words\nWord\tTranslation\n" + as_list(made_up_words(MAX_ROWS))
    assert len(read(text).items) == MAX_ROWS


def test_the_widest_row_that_excel_allows_is_read():
    wide = costly_files.workbook_with(b"<c><v>1</v></c>" * 16_384)
    assert read(wide).items[0].foreign.names == ("cat",)


def read_or_refuse(data, target="en"):
    with suppress(RefusedError, WhichColumnError):
        listing = read(data, target=target, native="en" if target == "es" else "ru")
        for item in listing.items if isinstance(listing, Listing) else ():
            assert item.foreign.names
            for name in item.foreign.names + item.native.names:
                assert 0 < len(name) <= MAX_WORD_LENGTH
                assert set(name).isdisjoint("\0\t\n\x1b")


PIECES = [
    *',;\t"\n\r|-=:#()[]/ \0', " - ", "\n", "\n", "cat", "кот", "casa", "Word", "Перевод",
    "English", "ruso", "<br>", "<b>", "&amp;", "&#0;", "&#xD800;", "sep=", "#separator:",
    "#tags column:1", "1. ", "{{c1::", "Example", "It is.", "```",
]  # fmt: skip


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from(["en", "es"]))
def test_any_text_is_read_or_refused(text, target):
    read_or_refuse(text, target)


@given(st.sampled_from([b"", b"PK\3\4", b"SQLite format 3\0", b"\xff\xfe", b'{"']), st.binary())
def test_any_bytes_are_read_or_refused(start, rest):
    read_or_refuse(start + rest)


@pytest.fixture(scope="module")
def whole_files():
    with real_anki() as anki:
        anki.answer(anki.add("cat", "кот"), 4)
        packages = [anki.package(), anki.package(legacy=True)]
    return [*packages, workbook(A=[["cat", "кот"]]), kindle(("cat", "cat", "en", "A cat."))]


def spoilt(data, random):
    changed = bytearray(data)
    written = [index for index, byte in enumerate(data) if byte]
    for index in random.sample(written, min(len(written), random.choice([1, 5, 30]))):
        changed[index] = random.randrange(256)
    return bytes(changed[: random.choice([None, None, None, len(data) // 2])])


@settings(max_examples=150)
@given(random=st.randoms(use_true_random=True), inside=st.booleans())
def test_a_damaged_file_is_read_or_refused(whole_files, random, inside):
    data = random.choice(whole_files)
    if inside and data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        name = random.choice([one for one in members if "anki21" in one or one.startswith("xl/w")])
        read_or_refuse(zipped(members | {name: spoilt(members[name], random)}))
    else:
        read_or_refuse(spoilt(data, random))

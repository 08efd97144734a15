"""Files within the size limits that would take gigabytes to read in the plain way."""

import io
import zipfile

from lexiloop.exchange.limits import MAX_FILE_BYTES
from tests.exchange.files import database, workbook, zipped

SHEET = "xl/worksheets/sheet1.xml"


def zip_of_empty_records():
    head = b'{"format": "lexiloop", "version": 1, "tables": {"users": ['
    return zipped({"all.json": head + b"{}," * 33_000_000 + b"{}]}}"})


def workbook_with(row):
    with zipfile.ZipFile(io.BytesIO(workbook(A=[["cat", "кот"]]))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members[SHEET] = members[SHEET].replace(b"</sheetData>", b"<row>%b</row></sheetData>" % row)
    return zipped(members)


def workbook_with_a_wide_row():
    return workbook_with(b"<c><v>1</v></c>" * 3_000_000)


def one_long_line():
    return b"ab,cd;" * (MAX_FILE_BYTES // 6)


def endless_query():
    """A Kindle file whose computed column takes minutes, which no reader can tell in advance."""
    slow = "instr(hex(zeroblob(2000000 + n)), hex(zeroblob(1000000)) || 'x')"
    return database(
        "CREATE TABLE WORDS (id, word, stem, lang); CREATE TABLE LOOKUPS (word_key, n);"
        f"INSERT INTO LOOKUPS VALUES (1, 1); ALTER TABLE LOOKUPS ADD usage AS ({slow});"
    )


def workbook_with_a_crowded_cell():
    """Its row is narrow, so only the worker's limit on memory stops it."""
    return workbook_with(b"<c>%b</c>" % (b"<v/>" * 20_000_000))

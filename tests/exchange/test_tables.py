import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.errors import LexiloopError
from lexiloop.exchange import tables
from lexiloop.exchange.tables import Row, read_table


def read(folder, text, encoding="utf-8"):
    path = folder / "table.csv"
    path.write_bytes(text.encode(encoding))
    return read_table(path, ["question"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("separator", ["\t", ",", ";"])
def test_a_table_is_found_however_it_was_saved(tmp_path, separator, encoding):
    text = "Вопросы к курсу\r\n\r\nQUESTION| Answer|\r\n||\r\nЧто такое падеж?|Форма слова|\r\n"
    table = read(tmp_path, text.replace("|", separator), encoding)
    assert table.columns == ["question", "answer"]
    assert table.rows == [Row(5, {"question": "Что такое падеж?", "answer": "Форма слова"})]


def test_spanish_survives_its_windows_code_page(tmp_path):
    table = read(tmp_path, "question\n¿Qué es un año?\n¿Cómo está él?\n", "cp1252")
    assert [row.cells["question"] for row in table.rows] == ["¿Qué es un año?", "¿Cómo está él?"]


def test_tab_separated_cells_are_literal(tmp_path):
    table = read(tmp_path, 'question\tanswer\n"a \t b, "c"\nshort\n')
    assert [row.cells for row in table.rows] == [
        {"question": '"a ', "answer": ' b, "c"'},
        {"question": "short", "answer": ""},
    ]


def test_rows_keep_the_line_where_they_start(tmp_path):
    table = read(tmp_path, 'question,answer\n"two\nlines",a\nnext,b\n')
    assert [row.line for row in table.rows] == [2, 4]


def test_a_single_column_may_hold_commas(tmp_path):
    table = read(tmp_path, 'question\nWhy, then?\n"And, quoted?"\n')
    assert [row.cells["question"] for row in table.rows] == ["Why, then?", "And, quoted?"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no column named question"),
        ("query,answer\na,b\n", "no column named question"),
        ("question,Question\n", "line 1: the column question appears twice"),
        ("question,answer\na,b,c\n", "line 2: 3 cells under 2 columns"),
        ('question,answer\na,b\n"open,b\nc,d\n', "line 3: .*quotation marks"),
    ],
)
def test_a_bad_table_gets_a_message_that_names_the_cause(tmp_path, text, message):
    with pytest.raises(LexiloopError, match=message):
        read(tmp_path, text)


def test_a_missing_or_oversized_file_is_refused(tmp_path, monkeypatch):
    with pytest.raises(LexiloopError, match="Cannot read"):
        read_table(tmp_path / "absent.csv", ["question"])
    monkeypatch.setattr(tables, "MAX_BYTES", 10)
    with pytest.raises(LexiloopError, match="larger than"):
        read(tmp_path, "question\nfar too long\n")


CELL = st.text('añя,;" \n', max_size=8).map("x{}".format)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.tuples(CELL, CELL), max_size=4), st.sampled_from(",;"))
def test_what_a_spreadsheet_writes_is_read_back(tmp_path_factory, rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("question", "answer"), *rows])
    table = read(tmp_path_factory.mktemp("table"), text.getvalue())
    assert [tuple(row.cells.values()) for row in table.rows] == rows

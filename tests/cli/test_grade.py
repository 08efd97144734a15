import pytest

from lexiloop.cli.grade import grade
from lexiloop.errors import LexiloopError

HEADER = "answer_language\tprompt\texpected\ttyped"


def test_the_table_is_printed_with_a_got_column(tmp_path, capsys):
    rows = ["en\tсад\tgarden\t gardn ", "ES\tlight\tluz\tluces", "ru\tforest\tлес\t"]
    path = tmp_path / "answers.tsv"
    path.write_text("\n".join([HEADER, *rows]), "utf-8")
    grade(path)
    assert capsys.readouterr().out.splitlines() == [
        f"{HEADER}\tgot",
        f"{rows[0]}\ttypo",
        f"{rows[1]}\tform",
        f"{rows[2]}\tempty",
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [("xx\ta\tb\tc", "line 3: answer_language is 'xx'"), ("en\ta\t\tc", "line 3: the expected")],
)
def test_a_bad_row_is_named_and_nothing_is_printed(tmp_path, capsys, row, message):
    path = tmp_path / "answers.tsv"
    path.write_text(f"{HEADER}\nen\tsol\tsun\tsun\n{row}\n")
    with pytest.raises(LexiloopError, match=message):
        grade(path)
    assert capsys.readouterr().out == ""


SENSE_HEADER = "sense\tprompt_language\tanswer_language\ttyped"


def test_answers_are_graded_against_senses(tmp_path, capsys):
    rows = [f"party.n.2\ten\tes\t{typed}" for typed in ("partido", "fiesta", "mesa")]
    path = tmp_path / "answers.tsv"
    path.write_text("\n".join([SENSE_HEADER, *rows]), "utf-8")
    grade(path)
    got = [line.split("\t")[-1] for line in capsys.readouterr().out.splitlines()]
    assert got == ["got", "correct", "alternative", "other"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (f"{SENSE_HEADER}\nparty.n.99\ten\tes\tx", "line 2: there is no sense 'party.n.99'"),
        (f"{SENSE_HEADER}\nparty.n.2\tde\tes\tx", "line 2: prompt_language is 'de'"),
        (f"{SENSE_HEADER}\nparty.n.2\tes\tes\tx", "line 2: .* must differ"),
        ("sense\tanswer_language\ttyped\nparty.n.2\tes\tx", "or sense and prompt_language"),
    ],
)
def test_a_bad_table_of_senses_is_refused(tmp_path, table, message):
    path = tmp_path / "answers.tsv"
    path.write_text(table)
    with pytest.raises(LexiloopError, match=message):
        grade(path)

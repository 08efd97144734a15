import csv

import networkx as nx
import pytest
from typer.testing import CliRunner

from lexiloop.cli.tutor import app
from lexiloop.errors import LexiloopError
from lexiloop.tutor.adequacy.evaluation import EvaluationCase, read_cases
from tests.tutor.courses import SKY, neural


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATA_DIR", str(tmp_path / "data"))


def run(*arguments):
    result = CliRunner().invoke(app, [*arguments, "--course", SKY], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_ask_prints_the_reply_and_writes_nothing(tmp_path):
    assert run("ask", "what", "is", "a", "star").startswith("A star is a ball of hot gas")
    assert list(tmp_path.iterdir()) == []


def test_graph_draws_and_exports_typed_relations(tmp_path):
    run("graph")
    assert (tmp_path / "sky.png").read_bytes().startswith(b"\x89PNG")
    graph = nx.read_graphml(tmp_path / "sky.graphml")
    assert graph.nodes["planet"]["name_ru"] == "Планета"
    assert graph.nodes["planet"]["labels"] == ":Concept"
    assert sorted(graph.edges(data="label")) == [
        ("dwarf-planet", "planet", "IS_A"),
        ("dwarf-planet", "planet", "REQUIRES"),
        ("planet", "star", "CONTRASTS_WITH"),
        ("planet", "star", "REQUIRES"),
    ]


def test_graph_names_the_formats_it_can_write():
    with pytest.raises(LexiloopError, match=r"\.graphml"):
        run("graph", "--out", "sky.docx")


def test_a_table_from_a_russian_spreadsheet_is_read(tmp_path):
    table = tmp_path / "questions.csv"
    table.write_bytes(
        "Опрос\r\nQuestion;Type;Rating\r\n\r\nЧто\xa0такое звезда?;Т;4,5\r\n".encode("cp1251")
    )
    assert read_cases(table) == [EvaluationCase("Что такое звезда?", "theoretical", "", 4.5)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("question,rating\nWhy?,good\n", "line 2: the rating 'good' is not a number"),
        ("question,rating\nWhy?,nan\n", "line 2: the rating 'nan' is not a number"),
        ("question,type\n,applied\n", "line 2: the question is empty"),
        ("question\n", "no questions"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "questions.csv").write_text(content)
    with pytest.raises(LexiloopError, match=message):
        run("evaluate", "questions.csv", "--out", "out")


def test_evaluate_does_not_overwrite_its_input(tmp_path):
    (tmp_path / "results.csv").write_text("question,rating\nWhy?,5\n")
    with pytest.raises(LexiloopError, match="overwrite"):
        run("evaluate", "results.csv", "--out", ".")


@neural
def test_evaluate_scores_own_and_given_answers_and_correlates_them_with_marks(tmp_path):
    (tmp_path / "questions.csv").write_text(
        "question,answer,rating\n"
        "What is a star?,,5\n"
        "What is a star?,The soup is in the kitchen.,2\n"
        "What is a star?,The of soup a in.,1\n"
        "=1+1 is my grade?,,\n"
    )
    output = run("evaluate", "questions.csv", "--out", "out")
    with (tmp_path / "out" / "results.csv").open(encoding="utf-8", newline="") as file:
        own, given, _, declined = csv.DictReader(file)
    assert list(own) == ["question", "type", "answer", "answered", "S", "C", "R", "K"]
    s, c, r, k = (float(own[letter]) for letter in "SCRK")
    assert k == pytest.approx(0.45 * s + 0.39 * c + 0.16 * r, abs=0.002)
    assert (given["answer"], given["R"]) == ("The soup is in the kitchen.", "0.000")
    assert (declined["question"], declined["answered"], declined["K"]) == (
        "'=1+1 is my grade?",
        "0",
        "",
    )
    assert "all\t4\t3\t" in output
    assert "Kendall 1.00" in output
    charts = {path.name for path in (tmp_path / "out").glob("*.png")}
    assert charts == {"questions.png", "types.png", "ratings.png"}


@neural
def test_train_saves_the_network_in_the_data_folder(tmp_path):
    assert "TUTOR_GENERATOR=recurrent" in run("train", "--epochs", "2")
    assert (tmp_path / "data" / "tutor" / "sky.pt").stat().st_size > 100_000

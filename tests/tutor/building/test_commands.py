"""From a folder of notes to an answer and to a graph database."""

import ladybug
import pytest
from typer.testing import CliRunner

from lexiloop.cli.tutor import app
from lexiloop.errors import LexiloopError
from lexiloop.tutor.courses.course import RELATIONS
from lexiloop.tutor.courses.loading import load_course
from tests.exchange.documents.making import FILES
from tests.tutor.building.notes import build, entry
from tests.tutor.building.test_concepts import STRUCTURES

PROPERTIES = ("course", "id", "name_en", "definition_en", "source_en")


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


def test_a_folder_of_notes_becomes_a_course_that_answers(tmp_path, monkeypatch):
    monkeypatch.setenv("DATA_DIR", str(tmp_path / "data"))
    (notes := tmp_path / "notes").mkdir()
    (notes / "week 10.md").write_text(STRUCTURES)
    (notes / "week 2.docx").write_bytes((FILES / "notes.docx").read_bytes())
    (notes / "~$week 2.docx").write_bytes(b"lock")
    result = run("build", notes, "--out", course := tmp_path / "course")
    assert "Reading week 2.docx" in result.stderr
    assert [line.partition(":")[0] for line in result.stdout.splitlines()[:2]] == [
        "week 2.docx",
        "week 10.md",
    ]
    answer = run("ask", "--course", course, "What is a variable?").stdout
    assert "A variable is a name that refers to a value." in answer


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(LexiloopError, match=r"lost\.pdf: there is no such file"):
        run("build", tmp_path / "lost.pdf", "--out", tmp_path)


def test_cypher_loads_twice_without_doubling(tmp_path):
    odd = "\n# Quotes\n\n```\nit's \"a\\b\";\n'}) DETACH DELETE c; // ё\n```\n"
    concepts, report = build(tmp_path / "cs", STRUCTURES + odd)
    run("graph", "--course", tmp_path / "cs", "--out", script := tmp_path / "cs.cypher")
    database = ladybug.Connection(ladybug.Database(buffer_pool_size=2**26, max_db_size=2**30))
    # Unlike Neo4j, this engine needs a schema. Its key is a counter, so it would let doubles in.
    fields = ", ".join(f"{name} STRING" for name in PROPERTIES)
    database.execute(f"CREATE NODE TABLE Concept(key SERIAL PRIMARY KEY, {fields})")
    for relation in RELATIONS:
        database.execute(f"CREATE REL TABLE {relation.upper()}(FROM Concept TO Concept)")
    for statement in script.read_text("utf-8").splitlines() * 2:
        database.execute(statement)
    assert sorted(database.execute("MATCH (c:Concept) RETURN c.id, c.definition_en")) == sorted(
        [concept.id, entry(concept).definition] for concept in concepts.values()
    )
    edges = list(database.execute("MATCH (a)-[r]->(b) RETURN a.id, label(r), b.id"))
    assert len(edges) == report.relations
    assert ["stacks", "CONTRASTS_WITH", "queue"] in edges


@pytest.mark.parametrize(
    ("lines", "form"),
    [
        (["for n in range(3):", "    total += n"], "code"),
        (["SELECT name", "FROM ships"], "code"),
        (["Take these:", "- salt", "- pepper"], "list"),
        (["I | am", "you | are"], "table"),
        (["$$", "a^2 + b^2", "$$"], "formula"),
        (["This sentence was only wrapped to fit the", "window of an editor."], "text"),
    ],
)
def test_a_hand_written_course_keeps_its_lines(tmp_path, lines, form):
    (tmp_path / "course.yaml").write_text("title: {en: Sums}")
    value = "".join(f"      {line}\n" for line in lines)
    (tmp_path / "a.yaml").write_text(f"- id: a\n  en:\n    name: A\n    definition: |\n{value}")
    [passage] = load_course(str(tmp_path)).passages()
    assert (passage.text, passage.form) == ((" " if form == "text" else "\n").join(lines), form)

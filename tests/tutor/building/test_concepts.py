"""What a build finds in a teacher's notes."""

from dataclasses import replace

import pytest

from lexiloop.errors import LexiloopError
from lexiloop.exchange.documents import Block
from lexiloop.tutor.building import build_course
from lexiloop.tutor.building.finding.sections import sections_of
from lexiloop.tutor.building.finding.wording import wording_for
from lexiloop.tutor.courses.loading import load_course
from tests.exchange.documents.making import FILES, read
from tests.exchange.documents.test_formats import CODE, TABLE
from tests.tutor.building.notes import build, entry

STRUCTURES = """\
# Lecture 1: Data structures

A data structure is a way to store data.

## 1.1 Stacks

Programs often need to undo things.

A stack is a data structure that gives back its newest item.
Unlike a stack, a queue serves the oldest.

### Example

Browser history.

### Summary

Newest first.

## 1.2 Types of tree

A tree is a data structure made of nodes. A tree consists of a root and leaves.

### Binary search tree (BST)

Smaller keys go left.

## Glossary

- **Queue**: a line of waiting items.
- **Root**: the node with no parent.
- **Heap**: the smallest item of a tree, kept on top.
"""


@pytest.mark.parametrize(
    ("sentence", "names"),
    [
        ("A stack, also called a pushdown list, is a pile of items.", ["Stack", "pushdown list"]),
        ("A **hash table** (or hash map) is an array of buckets.", ["Hash table", "hash map"]),
        ("We then train a support vector machine (SVM) on it.", ["Support vector machine", "SVM"]),
        ("It runs on the CPU (central processing unit).", ["Central processing unit", "CPU"]),
        ("Learning the noise is called overfitting.", ["Overfitting"]),
        ("We will call this the learning rate.", ["Learning rate"]),
        ("Al centro de un intervalo lo llamaremos marca de clase.", ["Marca de clase"]),
        ("The term latency refers to the delay of a reply.", ["Latency"]),
        (
            "Переобучение (англ. overfitting) — это запоминание всех примеров.",
            ["Переобучение", "overfitting"],
        ),
        ("Функцией потерь называется мера ошибки модели.", ["Функция потерь"]),
        ("Под эпохой понимают один проход по данным.", ["Эпоха"]),
        ("Случайное отключение нейронов называют дропаутом.", ["Дропаут"]),
        ("Ошибка свёрточной нейронной сети (СНС) меньше.", ["Свёрточная нейронная сеть", "СНС"]),
        ("Спуск, или метод Коши, — способ поиска минимума.", ["Спуск", "метод Коши"]),
        (
            "La mitocondria, también llamada condriosoma, es un orgánulo de la célula.",
            ["Mitocondria", "condriosoma"],
        ),
        ("Se denomina mitosis a la división del núcleo.", ["Mitosis"]),
        (
            "El ácido desoxirribonucleico (ADN) es la molécula de los genes.",
            ["Ácido desoxirribonucleico", "ADN"],
        ),
        ("This is a very common mistake. The result is a large number.", []),
        ("Is a stack a kind of list? We use tea or coffee.", []),
        ("Это очень частая ошибка. Главное — не спешить с ответом.", []),
        ("Este es un error muy común. El resultado es un número grande.", []),
    ],
)
def test_defined_terms_and_their_other_names(tmp_path, sentence, names):
    concepts, _ = build(tmp_path, f"# Week\n\n{sentence}")
    assert [name for concept in list(concepts.values())[1:] for name in concept.names] == names


def test_a_definition_that_points_back_keeps_the_sentence_before(tmp_path):
    text = "A model may learn the noise. This is called overfitting."
    concepts, _ = build(tmp_path, f"# Week\n\nBe careful. {text}")
    assert entry(concepts["overfitting"]).definition == text


def test_sections_and_relations(tmp_path):
    concepts, _ = build(tmp_path, STRUCTURES)
    stacks = concepts["stacks"]
    assert (
        entry(stacks).definition == "A stack is a data structure that gives back its newest item."
    )
    assert entry(stacks).facts[0] == "Programs often need to undo things."
    assert entry(stacks).examples == ("Browser history.",)
    assert entry(stacks).differences == {"queue": "Unlike a stack, a queue serves the oldest."}
    assert (stacks.part_of, stacks.contrasts_with) == (("data-structures",), ("queue",))
    assert entry(concepts["stacks-summary"]).name == "Stacks: Summary"
    assert concepts["tree"].is_a == ("data-structures",)
    assert concepts["binary-search-tree-bst"].is_a == ("tree",)
    assert "BST" in concepts["binary-search-tree-bst"].names
    assert "tree" in concepts["root"].part_of
    assert concepts["heap"].requires == ("tree",)


def test_statements_that_go_in_a_circle_still_give_a_course(tmp_path):
    concepts, _ = build(
        tmp_path, "# Hen\n\nA hen requires an egg.\n\n# Egg\n\nAn egg requires a hen."
    )
    assert (concepts["hen"].requires, concepts["egg"].requires) == (("egg",), ())


@pytest.mark.parametrize(
    ("kind", "place"), [("md", ""), ("docx", ""), ("pdf", ", p. 1"), ("pptx", ", slide 3")]
)
def test_passages_keep_their_form_and_source(tmp_path, kind, place):
    name = f"notes.{kind}"
    build_course([(name, (FILES / name).read_bytes())], tmp_path)
    passages = {one.form: one for one in load_course(str(tmp_path)).passages()}
    assert set(passages) == {"text", "code", "list", "table", "formula"}
    assert passages["code"].text == f"```\n{CODE}\n```"
    assert passages["table"].text == TABLE
    assert passages["code"].source == f"{name}, Variables{place}"


def test_long_text_is_split_and_nothing_is_lost(tmp_path):
    prose = " ".join(f"Ship {n} sank." for n in range(900))
    rows = [f"row {n} | {n}" for n in range(400)]
    text = "\n".join(["# Log", prose, "", "name | size", "--|--", *rows])
    build(tmp_path, text)
    passages = list(load_course(str(tmp_path)).passages())
    assert " ".join(one.text for one in passages if one.form == "text") == prose
    tables = [one.text.split("\n") for one in passages if one.form == "table"]
    assert {table[0] for table in tables} == {"name | size"}
    assert [row for table in tables for row in table[1:]] == rows


def test_the_report_says_what_could_not_be_read(tmp_path):
    files = [
        ("a.md", b"# Sky\n\nIt is blue. ![](sky.png)"),
        ("b.pdf", (FILES / "locked.pdf").read_bytes()),
    ]
    text = build_course(files, tmp_path).text()
    assert "a.md: 1 section, 1 paragraph.\n  Could not read pictures: 1." in text
    assert "b.pdf: could not read it. This file is protected by a password" in text


def test_nothing_is_written_if_no_file_can_be_read(tmp_path):
    with pytest.raises(LexiloopError, match=r"notes\.md: This file has no text"):
        build(tmp_path / "course", "")
    assert not (tmp_path / "course").exists()


@pytest.mark.parametrize("text", ["# A\n\n## B\n", "* * *\n\n?!", "# Contents\n\nOne"])
def test_notes_that_say_next_to_nothing_do_not_spoil_a_build(tmp_path, text):
    report = build_course([("a.md", text.encode()), ("b.md", b"The sky is blue.")], tmp_path)
    assert list(report.refused) == ["a.md"]
    assert len(load_course(str(tmp_path)).concepts) == 1


def test_a_slide_title_that_keeps_coming_back_serves_the_topic_before_it():
    titles = ["Mean", "Its use", "Mode", "Its use", "Example", "Range", "Its use", "Mean"]
    blocks = [
        block
        for page, title in enumerate(titles, 1)
        for block in (
            Block("heading", title, 1, page),
            Block("paragraph", f"Text {page}.", 0, page),
        )
    ]
    slides = replace(read("Some text.", "talk.txt"), format="pptx", blocks=tuple(blocks))
    found = sections_of(slides, "talk.pptx", wording_for("en"))
    assert [one.name for one in found] == [
        *("Mean", "Mean: Its use", "Mode", "Mode: Its use", "Range", "Range: Its use", "Mean")
    ]
    assert [piece.text for piece in found[2].examples] == ["Text 5."]

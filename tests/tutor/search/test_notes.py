"""Answers from courses that were built from notes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.tutor.building import build_course
from lexiloop.tutor.search.pieces import cut
from tests.tutor.courses import DATA, SKY, talk, tutor_of

NOTES = DATA / "notes"


def built(folder, name, text):
    build_course([(name, text.encode())], folder, progress=lambda _: None)
    return str(folder)


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    return {
        path.stem: built(tmp_path_factory.mktemp("notes"), path.name, path.read_text("utf-8"))
        for path in NOTES.glob("??.md")
    }


@pytest.mark.parametrize(
    ("language", "question", "fact"),
    [
        ("en", "Who wrote Timsort?", "Tim Peters"),
        ("en", "what is the recursoin limit", "1000"),
        ("en", "I overslept on Monday morning, who wrote Timsort?", "Tim Peters"),
        ("en", "what is a list?", "mutable sequence"),
        ("en", "how do I define a function?", "`def`"),
        ("en", "explain the with statement", "closes it"),
        ("en", "How is Python different from C++?", "no declaration"),
        ("en", "What does % mean?", "`%` | remainder | 1\n"),
        ("en", "what does += do?", "for price in prices:\n    total += price\n"),
        ("en", "what is the sum of the first n numbers", "$$\nS = n(n + 1) / 2\n$$"),
        ("ru", "что значит <>", "не равно"),
        ("ru", "что такое СУБД", "хранит данные"),
        ("ru", "какие бывают соединения?", "строки;\n- LEFT JOIN"),
        ("es", "¿Quién propuso el modelo del mosaico fluido?", "Singer"),
        ("es", "diferencia entre mitosis y meiosis", "gametos"),
    ],
)
def test_a_fact_is_found_inside_a_section_with_its_lines_intact(notes, language, question, fact):
    [reply] = talk(notes[language], question)
    assert fact in reply.text[:900]


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "What is a linked list?"),
        ("en", "What does := do?"),
        ("en", "How do I declare a variable in Java?"),
        ("en", "Will dictionaries be on the exam?"),
        ("en", "Who invented Python?"),
        ("ru", "Что такое индекс массы тела?"),
        ("es", "¿Qué es la ósmosis inversa?"),
    ],
)
def test_a_question_that_only_shares_words_with_the_notes_is_declined(notes, language, question):
    assert not talk(notes[language], question)[0].answered


def test_an_answer_cites_its_file_and_section(notes):
    [reply] = talk(notes["ru"], "Кто предложил реляционную модель?")
    assert reply.parts[0].sources == ("ru.md, Реляционная модель",)
    assert "\n\nИсточник: ru.md, Реляционная модель\n" in reply.text


def test_a_fact_deep_in_one_long_paragraph_comes_early(tmp_path):
    filler = [f"Barge {number} carried grain down the river that autumn." for number in range(60)]
    filler[45] = "The lighthouse at Vardo was lit by Ingrid Moe."
    course = built(tmp_path, "river.md", f"# The river\n\n{' '.join(filler)}")
    first, second = talk(course, "Who lit the lighthouse?", "more")
    assert "Ingrid Moe" in first.text[:900]
    assert len(first.text) < 1100
    assert second.answered
    assert not set(cut(first.parts[0].answer)) & set(cut(second.parts[0].answer))


def test_a_row_of_a_long_table_comes_with_its_header(tmp_path):
    rows = "".join(f"| Pier {number} | barge {number} |\n" for number in range(90))
    text = f"# Piers\n\n| Place | Vessel |\n|---|---|\n{rows}| Northgate | icebreaker |\n"
    [reply] = talk(built(tmp_path, "piers.md", text), "Where is the icebreaker?")
    assert "Place | Vessel\n" in reply.text
    assert "Northgate | icebreaker" in reply.text[:900]


def test_notes_that_speak_of_the_exam_answer_about_it(tmp_path):
    text = "# Rules\n\nThe exam is on 12 June in the main hall. Bring a pencil and your card."
    assert "12 June" in talk(built(tmp_path, "rules.md", text), "When is the exam?")[0].text


def test_a_section_headed_like_an_approved_answer_is_searched(tmp_path):
    course = built(tmp_path, "key.md", "# Answer 1\n\nThe pendulum swings once in 2 seconds.")
    assert "2 seconds" in talk(course, "How fast does the pendulum swing?")[0].text


def test_notes_in_a_language_without_cues_are_searched(tmp_path):
    text = "# Der Rhein\n\nDer Rhein entspringt in der Schweiz. Er mündet in die Nordsee."
    build_course([("rhein.md", text.encode())], tmp_path, language="de", progress=lambda _: None)
    assert "Schweiz" in talk(str(tmp_path), "Wo entspringt der Rhein?")[0].text


def test_a_follow_up_stays_with_its_term_and_not_the_rest_of_the_section(notes):
    _, example = talk(notes["en"], "What is a closure?", "an example?")
    assert example.exhausted
    _, example = talk(notes["en"], "What is the recursion limit?", "an example?")
    assert "greets a person:\n```" in example.text


def test_a_heading_of_everyday_words_is_a_new_topic(notes):
    reply = talk(notes["en"], "What is a tuple?", "how do I make a list?")[-1]
    assert not reply.parts[0].is_follow_up
    assert "mutable sequence" in reply.text


def test_written_concepts_and_notes_answer_in_one_course(tmp_path):
    course = built(tmp_path, "comets.md", "# Comets\n\nHalley's comet returns every 76 years.")
    (tmp_path / "own.yaml").write_text(
        "- id: star\n  en:\n    name: Star\n    definition: A star is a ball of hot gas.\n"
        "- id: plus\n  en:\n    name: '+='\n    definition: It adds in place.\n"
        "    examples:\n      - |\n        if x:\n            x += 1\n"
    )
    star, comet, plus = talk(course, "What is a star?", "When does the comet return?", "what is +=")
    assert "hot gas" in star.text
    assert "76 years" in comet.text
    assert "Example:\nif x:\n    x += 1" in plus.text
    assert not tutor_of(SKY).answer("what is +=").answered


SENTENCES = ["It rains.", "Dr. Lee came.", "J. Smith left!", "Это т. е. так.", "¿Sí?", "See 2.5 m."]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=8))
def test_cutting_loses_nothing_and_parts_no_name(sentences):
    pieces = cut(" ".join(sentences))
    assert " ".join(pieces) == " ".join(sentences)
    assert not any(piece.endswith(("Dr.", "J.", "т.")) for piece in pieces)


AVERAGES = """\
## Media

La media reparte el total a partes iguales.

### Cómo se calcula

Calculamos la media con una suma y una división:

$$m = S / n$$

## Mediana

La mediana deja a cada lado la mitad de los datos.

### Cómo se calcula

Ordenamos los datos y tomamos el del centro.

### Ejemplo

Entre 1, 4 y 90 queda el 4.

## Moda

La moda es el dato que más se repite.

### Cómo se calcula

Contamos las veces que sale cada dato.
"""


@pytest.fixture(scope="module")
def averages(tmp_path_factory):
    return built(tmp_path_factory.mktemp("averages"), "tema.md", AVERAGES)


def test_two_sections_with_like_names_are_told_apart_and_cited_apart(averages):
    [reply] = talk(averages, "¿Cómo se calcula la mediana?")
    assert "Ordenamos" in reply.text
    assert "suma" not in reply.text
    assert "tema.md, Mediana: Cómo se calcula" in reply.parts[0].sources


def test_a_formula_is_found_though_the_notes_never_call_it_one(averages):
    assert "m = S / n" in talk(averages, "fórmula de la media")[0].text
    assert not talk(averages, "fórmula de la varianza")[0].answered


def test_an_example_beside_a_subsection_belongs_to_the_section(averages):
    replies = talk(averages, "¿Qué es la mediana?", "un ejemplo")
    assert "Entre 1, 4 y 90" in "".join(reply.text for reply in replies)
    [reply] = talk(averages, "ejemplo de mediana")
    assert reply.parts[0].answer == "Ejemplo: Entre 1, 4 y 90 queda el 4."


def test_a_sign_is_found_in_a_table_that_does_not_set_it_as_code(tmp_path):
    table = "# Operators\n\n| Sign | Gives |\n|---|---|\n| % | the remainder |\n| + | the sum |\n"
    course = built(tmp_path, "signs.md", table)
    assert "remainder" in talk(course, "What does % mean?")[0].text
    assert not talk(course, "What does | mean?")[0].answered

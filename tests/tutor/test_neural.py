"""The parts that need the neural extra, with the real embedding model."""

import pytest

from lexiloop.errors import LexiloopError
from lexiloop.exchange.tables import read_table
from lexiloop.settings import Settings
from lexiloop.tutor.adequacy.evaluation import EvaluationCase, evaluate, summarise
from lexiloop.tutor.adequacy.gate import Gate, Gated
from lexiloop.tutor.answering import Tutor, open_tutor
from lexiloop.tutor.assembly import Assembly
from lexiloop.tutor.building import build_course
from tests.tutor.courses import DATA, NEURAL, SKY, evidence_for, tutor_of

pytestmark = NEURAL

QUESTION = "Что такое планета?"
RIGHT = "Планета — это крупное тело, которое обращается вокруг звезды."


@pytest.fixture(scope="module")
def sky(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    return Assembly(SKY, Settings(data_dir=folder, tutor_embeddings=True))


@pytest.mark.parametrize(
    ("draft", "objection"),
    [
        (RIGHT, None),
        ("", "empty"),
        (QUESTION, "echo"),
        ("Планета — это крупная звезда, которая светит сама.", "unsupported"),
    ],
)
def test_the_gate_names_its_objection(sky, draft, objection):
    assert sky.gate.objection(QUESTION, draft, evidence_for(QUESTION)) == objection


def test_a_true_answer_below_the_threshold_is_held_back(sky):
    strict = Gate(sky.scorer, threshold=0.99)
    assert strict.objection(QUESTION, RIGHT, evidence_for(QUESTION)) == "inadequate"


def test_a_trained_network_answers_after_a_restart_and_an_untrained_one_is_overruled(sky):
    from lexiloop.tutor.generators.training import train

    losses = []
    train(sky.index.course, 80, losses.append).save(sky.network_path)
    assert losses[-1] < losses[0] / 10
    draft = sky.drafter("recurrent").generate(QUESTION, evidence_for(QUESTION))
    assert draft.startswith("Планета — это крупное круглое тело")

    babbler = Gated(train(sky.index.course, 1, losses.append), sky.gate)
    assert Tutor(sky.index, babbler).answer(QUESTION).text == tutor_of(SKY).answer(QUESTION).text


@pytest.mark.parametrize("content", [None, b"", b"not a network"])
def test_a_missing_or_damaged_network_asks_for_training(tmp_path, content):
    if content is not None:
        (tmp_path / "tutor").mkdir()
        (tmp_path / "tutor" / "sky.pt").write_bytes(content)
    with pytest.raises(LexiloopError, match="lexiloop tutor train"):
        open_tutor(SKY, Settings(data_dir=tmp_path, tutor_generator="recurrent"))


def test_embeddings_find_a_concept_that_shares_no_word_with_the_question(sky):
    question = "Which optical instrument collects rays using lenses or reflectors?"
    assert not tutor_of(SKY).answer(question).answered
    by_meaning = Tutor(sky.index, similarities=sky.similarities())
    assert by_meaning.answer(question).parts[0].concepts[0] == "telescope"
    assert not by_meaning.answer("How do I bake bread?").answered


def test_the_courses_text_scores_above_the_papers_answers_in_each_type():
    parts = Assembly("neural-fuzzy", Settings())
    rows = [row.cells for row in read_table(DATA / "tutor_paper.csv", ["answer"]).rows]

    def means(cases):
        results = [evaluate(case, Tutor(parts.index), parts.scorer) for case in cases]
        return [summary.means.total for summary in summarise(results)]

    ours = means(EvaluationCase(row["question"], row["type"]) for row in rows)
    papers = means(EvaluationCase(row["question"], row["type"], row["answer"]) for row in rows)
    assert all(own > paper for own, paper in zip(ours, papers, strict=True))


def test_embeddings_find_a_fact_in_notes_by_a_paraphrase_or_in_another_language(tmp_path):
    notes = DATA / "notes" / "es.md"
    folder = tmp_path / "notes"
    build_course([(notes.name, notes.read_bytes())], folder, progress=lambda _: None)
    tutor = open_tutor(str(folder), Settings(data_dir=tmp_path, tutor_embeddings=True))
    for question, fact in [
        ("¿Cómo surge el cáncer?", "tumor"),
        ("Сколько хромосом в клетке человека?", "46"),
    ]:
        assert not tutor_of(str(folder)).answer(question).answered
        assert fact in tutor.answer(question).text
    assert not tutor.answer("¿Qué es una neurona espejo?").answered
    assert not tutor.answer("Как испечь хлеб?").answered

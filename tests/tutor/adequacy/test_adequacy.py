import pytest

from lexiloop.exchange.tables import read_table
from lexiloop.settings import Settings
from lexiloop.tutor.adequacy.coherence import Coherence
from lexiloop.tutor.adequacy.relevance import Relevance
from lexiloop.tutor.adequacy.score import weigh
from lexiloop.tutor.adequacy.support import is_echo, unsupported_claims
from tests.tutor.courses import DATA, SKY, evidence_for, tutor_of


def test_the_default_weights_reproduce_the_papers_table():
    rows = read_table(DATA / "tutor_paper.csv", ["paper_k"]).rows
    assert len(rows) == 10
    for row in rows:
        s, c, r, k = (float(row.cells[f"paper_{letter}"]) for letter in "scrk")
        assert weigh(s, c, r, Settings().tutor_weights).total == pytest.approx(k, abs=0.006)


@pytest.mark.parametrize(
    ("language", "good", "bad"),
    [
        (
            "ru",
            "Планета обращается вокруг яркой звезды по орбите.",
            "По обращается яркой планета орбите звезды вокруг.",
        ),
        (
            "en",
            "A planet is a body that orbits the star.",
            "The a is orbits planet that star body a.",
        ),
        (
            "es",
            "El planeta gira en torno a una estrella.",
            "Una el en gira estrella planeta torno a.",
        ),
    ],
)
def test_coherence_is_the_share_of_well_formed_sentences(language, good, bad):
    coherence = Coherence(tutor_of(SKY).course)
    assert coherence.share(good, language) == 1
    assert coherence.share(f"{good} {bad}", language) == 0.5


def test_a_looping_sentence_is_not_well_formed():
    assert Coherence(tutor_of(SKY).course).share("Это шар из газа " * 4, "ru") == 0


def test_relevance_is_the_share_of_terms_in_the_graph():
    relevance = Relevance(tutor_of(SKY).course)
    text = "В этом году карликовые планеты и кометы видны в телескопы."
    assert relevance.terms(text, "ru") == [("карликовый", "планета"), ("комета",), ("телескоп",)]
    assert relevance.share(text, "ru") == pytest.approx(2 / 3)
    assert relevance.share("Очень быстро.", "ru") == 0


def test_an_echo_adds_nothing_to_the_question():
    assert is_echo("Что такое планета?", "Планета — это планеты.", "ru")
    assert not is_echo("Что такое планета?", "Планета обращается вокруг звезды.", "ru")


@pytest.mark.parametrize(
    ("claim", "supported"),
    [
        ("A planet is a round body that orbits a star.", True),
        ("The Solar System has 8 planets.", True),
        ("A planet does not twinkle.", True),
        ("The Solar System has 9 planets.", False),
        ("A planet does twinkle.", False),
        ("A planet is not a large round body.", False),
        ("A star orbits a planet.", False),
        ("A planet is a large square body.", False),
        ("A telescope gathers light.", False),
    ],
)
def test_a_claim_may_shorten_a_retrieved_fact_but_not_change_it(claim, supported):
    assert (unsupported_claims(claim, evidence_for("What is a planet?")) == []) == supported


def test_no_wrong_answer_of_the_benchmark_is_supported():
    for row in read_table(DATA / "tutor_answers.csv", ["question"]).rows:
        evidence = evidence_for(row.cells["question"], "neural-fuzzy")
        assert unsupported_claims(row.cells["invented"], evidence)
        assert unsupported_claims(row.cells["distorted"], evidence)

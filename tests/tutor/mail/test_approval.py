import shutil

import pytest
from typer.testing import CliRunner

from lexiloop.cli.mail import app
from lexiloop.errors import LexiloopError
from lexiloop.storage.mailbox import open_mailbox
from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.courses.loading import load_course
from lexiloop.tutor.search.index import Index
from tests.tutor.courses import SKY
from tests.tutor.mail.letters import OFF_COURSE, PLANET


@pytest.fixture
def course(tmp_path):
    return shutil.copytree(SKY, tmp_path / "sky")


@pytest.fixture
def keep(tmp_path):
    def add(question, answer):
        with open_mailbox(tmp_path / "data") as mailbox:
            mailbox.keep_answer(question, answer)

    return add


def answers(*arguments):
    return CliRunner().invoke(app, ["answers", *arguments], catch_exceptions=False).output


def ask(course, question):
    return Tutor(Index(load_course(str(course)))).answer(question).text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (OFF_COURSE, "The bright core of a galaxy."),
        ("Что такое квазар?", "Яркое ядро галактики."),
        ("Why is the sky blue?", "- id: x # *Air* scatters: 'blue' {light}"),
        ("How far away is the nearest planet from Earth?", "38"),
    ],
)
def test_an_approved_answer_is_given_from_then_on(course, keep, question, answer):
    keep(question, answer)
    assert answers().splitlines() == ["number\tquestion\tanswer", f"1\t{question}\t{answer}"]
    assert "still declines" not in answers("--approve", "1", "--course", "sky")
    assert answer in ask(course, question)
    assert PLANET in ask(course, "What is a planet?")
    assert answers() == "number\tquestion\tanswer\n"


def test_a_name_lets_other_wordings_find_the_answer(course, keep):
    keep(OFF_COURSE, "The bright core\nof a galaxy.")
    answers("--approve", "1", "--course", "sky", "--name", "Quasar")
    assert "The bright core\nof a galaxy." in ask(course, "Tell me about quasars")


@pytest.mark.parametrize(
    ("asked", "asked_again"),
    [
        ("Hi, when is the exam?", "When is the exam?"),
        ("Здравствуйте, когда будет экзамен?", "Когда будет экзамен?"),
        ("¿Y cuándo es el examen?", "¿Cuándo es el examen?"),
    ],
)
def test_the_first_askers_greeting_is_no_part_of_the_name(course, keep, asked, asked_again):
    keep(asked, "3.06")
    answers("--approve", "1", "--course", "sky")
    assert "3.06" in ask(course, asked_again)
    assert "3.06" not in ask(course, "When is the lab?")


def test_the_teacher_is_told_when_the_question_does_not_lead_to_the_answer(course, keep):
    keep("Hello!", "Hello to you too.")
    assert "still declines" in answers("--approve", "1", "--course", "sky")


def test_a_rejected_answer_is_forgotten_and_its_number_is_not_reused(keep):
    keep("One?", "Yes.")
    answers("--reject", "1")
    keep("Two?", "No.\n\tNever.")
    assert answers().splitlines()[1:] == ["2\tTwo?\tNo. Never."]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--approve 1", "needs --course"),
        ("--approve 1 --reject 1", "not both"),
        ("--approve 9 --course sky", "No kept answer has number 9"),
        ("--approve 1 --course english", "built-in course"),
        ("--approve 1 --course nowhere", "nor a folder"),
        ("--approve 2 --course sky", "still kept, but not added.*4000"),
    ],
)
def test_a_failed_approval_changes_nothing(course, keep, arguments, cause):
    keep(OFF_COURSE, "A core.")
    keep(OFF_COURSE, "A very long answer. " * 250)
    before = answers(), sorted(course.iterdir())
    with pytest.raises(LexiloopError, match=cause):
        answers(*arguments.split())
    assert (answers(), sorted(course.iterdir())) == before

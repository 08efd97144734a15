import pytest

from lexiloop.exchange.tables import read_table
from lexiloop.tutor.search.questions import StudentQuestion, detect_language, split_questions
from tests.tutor.courses import DATA


def texts(message, language):
    return [question.text for question in split_questions(message, language)]


def test_the_papers_questions_get_the_papers_types():
    for row in read_table(DATA / "tutor_paper.csv", ["question", "type"]).rows:
        assert StudentQuestion(row.cells["question"], "ru").type == row.cells["type"]


def test_greetings_and_signatures_are_not_questions():
    letter = "Здравствуйте!\n\nЧто такое эпоха?\n\nЗаранее спасибо.\nС уважением,\nИван Петров"
    assert texts(letter, "ru") == ["Что такое эпоха?"]


def test_a_numbered_list_is_one_question_a_line():
    letter = "Two questions:\n1. What is a star\n2) Why is Mars red"
    assert texts(letter, "en") == ["What is a star", "Why is Mars red"]


def test_a_line_wrapped_by_a_mail_program_stays_one_question():
    letter = "Объясните, пожалуйста, чем всё-таки сигмоидальная функция отличается от\nReLU?"
    assert texts(letter, "ru") == [letter.replace("\n", " ")]


def test_two_questions_joined_by_and_are_parted():
    assert texts("What is a star and how do I focus a telescope?", "en") == [
        "What is a star",
        "and how do I focus a telescope?",
    ]


@pytest.mark.parametrize(
    ("message", "language"),
    [
        ("когда ставить some, а когда any?", "ru"),
        ("¿Cuándo uso make y cuándo do?", "es"),
        ("Что такое dropout? И зачем он нужен?", "ru"),
        ('Why is it "¿Dónde estás? Aquí." with estar?', "en"),
    ],
)
def test_one_question_is_not_cut_in_two(message, language):
    assert texts(message, language) == [message]


@pytest.mark.parametrize(
    ("text", "offered", "expected"),
    [
        ("когда используется present perfect?", ["ru", "es"], "ru"),
        ("diferencia entre have been y have gone", ["ru", "es"], "es"),
        ("when do I use por or para", ["en", "ru"], "en"),
        ("what is the difference between в and на", ["en", "es"], "en"),
        ("what is a gerund", ["ru", "es"], "en"),
        ("por or para?", ["ru", "en"], "en"),
        ("ser vs estar", ["en", "ru"], None),
    ],
)
def test_the_language_is_that_of_the_asking_words(text, offered, expected):
    assert detect_language(text, offered) == expected

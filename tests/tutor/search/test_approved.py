import pytest

from lexiloop.tutor.search.approved import ApprovedAnswer
from tests.tutor.courses import SKY, tutor_of

ANSWERS = [
    ApprovedAnswer("answer-1", "Когда будет экзамен?", "15 июня."),
    ApprovedAnswer("answer-2", "Hi! When is the deadline for lab 2?", "On 3 May at 18:00."),
    ApprovedAnswer("answer-3", "Can I bring a calculator to the exam?", "Yes, a simple one."),
    ApprovedAnswer("answer-4", "¿Dónde es la tutoría?", "En el aula 12."),
    ApprovedAnswer("answer-5", "What is a black hole?", "A place that light cannot leave."),
    ApprovedAnswer("answer-6", "Где будет пересдача экзамена?", "В аудитории 5."),
]


@pytest.fixture(scope="module")
def tutor():
    return tutor_of(SKY).with_answers(ANSWERS)


@pytest.mark.parametrize(
    ("question", "number"),
    [
        ("какого числа экзамен", 1),
        ("Здравствуйте! Подскажите, пожалуйста, дату экзамена", 1),
        ("а когда у нас состоится экзмен по ночному небу?", 1),
        ("экзамен когда?", 1),
        ("when is lab 2 due", 2),
        ("what time is the lab 2 deadline?", 2),
        ("are we allowed to bring calculators to the exam?", 3),
        ("¿en qué aula será la tutoría?", 4),
        ("tell me about black holes", 5),
        ("в какой аудитории пересдача экзамена", 6),
    ],
)
def test_an_approved_answer_serves_other_wordings(tutor, question, number):
    [part] = tutor.answer(question).parts
    assert (part.concepts, part.answer) == ((f"answer-{number}",), ANSWERS[number - 1].answer)


@pytest.mark.parametrize(
    "question",
    [
        "когда пересдача",
        "когда пересдача экзамена?",
        "где экзамен",
        "во сколько экзамен?",
        "что будет на экзамене?",
        "когда будут результаты экзамена",
        "будет ли экзамен?",
        "when is lab 3 due",
        "Can I bring a phone to the exam?",
        "¿cuándo es la tutoría?",
        "What is a white hole?",
    ],
)
def test_it_does_not_serve_other_questions(tutor, question):
    assert not tutor.answer(question).answered


def test_the_course_answers_as_before_and_its_own_tutor_is_unchanged(tutor):
    assert tutor.answer("What is a star?").text == tutor_of(SKY).answer("What is a star?").text
    assert not tutor_of(SKY).answer("Когда будет экзамен?").answered


def test_a_later_answer_corrects_an_earlier_one(tutor):
    moved = tutor.with_answers([ApprovedAnswer("answer-10", "Когда экзамен?", "20 июня.")])
    assert moved.answer("какого числа экзамен").parts[0].answer == "20 июня."


def test_a_follow_up_finds_another_approved_answer_or_goes_to_the_teacher(tutor):
    said = tutor.answer("когда экзамен?").conversation
    assert tutor.answer("а где?", conversation=said).exhausted
    placed = tutor.with_answers([ApprovedAnswer("answer-7", "Где экзамен?", "В зале.")])
    assert placed.answer("а где?", conversation=said).parts[0].answer == "В зале."

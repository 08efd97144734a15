import pytest

from lexiloop.tutor.kept import best_match, gists_of, keys_of, without_student


@pytest.mark.parametrize(
    ("first", "later", "is_same"),
    [
        ("When is the exam?", "what day is our examination", True),
        ("Hi, I'm Ana. When is the exam?", "When will the exam be?", True),
        ("When is the exam?", "Where is the exam?", False),
        ("When is the exam?", "When is the retake of the exam?", False),
        ("When is the oral exam?", "When is the exam?", False),
        ("When do I use ojalá?", "how is ojala used?", True),
        ("When do I use ojalá?", "When do I use quizás?", False),
        ("What is the difference between in and on?", "in vs on", True),
        ("What is the difference between in and on?", "at vs by", False),
        ("Can you ask the teacher when the exam is?", "When is the exam?", True),
        ("Когда будет контрольная?", "какого числа контрольная", True),
        ("Можно ли на экзамене пользоваться словарём?", "словарь на экзамене можно?", True),
        ("¿Cuándo es el examen?", "¿qué día son los exámenes?", True),
        ("¿Cuándo es el examen?", "¿Cuánto dura el examen?", False),
    ],
)
def test_which_questions_get_the_kept_answer(first, later, is_same):
    keys = keys_of(first, "en", "", "Ana")
    [gist] = gists_of(later, "en").values()
    assert keys
    assert (best_match(gist, [(keys, "Yes.")]) == 0) is is_same


def test_a_follow_up_borrows_its_topic_or_is_not_kept():
    assert keys_of("and where?", "en", "When is the exam?", "") == keys_of(
        "Where is the exam?", "en", "", ""
    )
    assert keys_of("why?", "en", "When is the exam?", "") == ()


@pytest.mark.parametrize(
    ("name", "answer", "kept"),
    [
        ("Ana Ruiz", "Ana, it is on Friday.", "It is on Friday."),
        ("Ana", "hi ana, on Friday", "Hi, on Friday"),
        ("ana", "On Friday, Ana!", "On Friday!"),
        ("Will", "It will be on Friday, Will.", "It will be on Friday."),
        ("Маша", "Маша, в пятницу.", "В пятницу."),
        ("Ana", "> when is my exam?\nOn Friday.", "On Friday."),
        ("Ana", "«When is my exam» — on Friday.", "on Friday."),
    ],
)
def test_the_student_is_taken_out_of_the_answer(name, answer, kept):
    assert without_student(answer, name, ["When is my exam?", ""]) == kept

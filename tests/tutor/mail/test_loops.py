"""Programs that answer every letter, and carry no header to say so."""

import pytest

from lexiloop.tutor.mail.letters.robots import MAX_ROUNDS, sounds_automatic
from tests.tutor.mail.letters import ANN, OFF_COURSE, TEACHER, body, letter, reply_to

AWAY = "I’m on annual leave and will answer your\nmessage when I get back."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (AWAY, True),
        ("Добрый день! С 5 по 12 мая я в отпуске. По срочным вопросам звоните в деканат.", True),
        ("Estaré fuera hasta el lunes. Responderé a mi regreso.", True),
        ("Ich bin bis Montag nicht im Büro. In dringenden Fällen: 123.", True),
        ("Thank you. Your support request #812 has been received.", True),
        ("Ваше обращение № 77 зарегистрировано.", True),
        ("Hemos recibido su consulta.", True),
        ("I am away until Monday, but the exam is still on Friday.", False),
        (f"Please translate “{AWAY}”", False),
        ("Я в отпуске, экзамен примет Петров.", False),
        ("I will reply to the other question when I return the tests.", False),
    ],
)
def test_the_usual_words_of_a_program_are_known(text, expected):
    assert sounds_automatic("Re: Homework", text) == expected


def test_loops_of_every_kind_stop_while_a_class_with_one_question_is_served(post):
    robots = {
        "away": ("away", "Hello", AWAY, 0),
        "odd": ("odd", "Hello", "Gone fishing since day {n}.", MAX_ROUNDS),
        "desk": ("desk{n}", "Note {n}", "Filed as A{n}B. A clerk will look at it.", MAX_ROUNDS),
        "ask": ("ask{n}", "[Help #10{n}]", "Was case {n} solved? Tell us.", MAX_ROUNDS),
        "same": ("same", "Hello", "Did you know that we moved?", MAX_ROUNDS),
        "pupil": ("pupil{n}", "Exam", "When is exam {n} of this course, please?", MAX_ROUNDS + 1),
    }
    for n in range(MAX_ROUNDS + 1):
        forms = [[one.format(n=n) for one in robot[:3]] for robot in robots.values()]
        post.serve(*(letter(text, f"{name}@uni.test", subject) for name, subject, text in forms))
    replies = {
        name: sum(one["To"].startswith(name) for one in post.smtp.letters) for name in robots
    }
    assert replies == {name: robot[3] for name, robot in robots.items()}


def test_the_teachers_out_of_office_is_not_relayed_but_a_real_answer_is(post):
    _, referral = post.serve(letter(OFF_COURSE))
    marked = {"Subject": f"Автоматический ответ: {referral['Subject']}"}
    [notice] = post.serve(
        reply_to(referral, "Пишите в деканат.", TEACHER, marked), reply_to(referral, AWAY, TEACHER)
    )
    assert (notice["To"], "reads like an automatic one" in body(notice)) == (TEACHER, True)
    [relayed] = post.serve(
        reply_to(notice, AWAY, TEACHER), reply_to(notice, "I am away until May.", TEACHER)
    )
    assert (relayed["To"], "away until May" in body(relayed)) == (ANN, True)

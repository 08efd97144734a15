from concurrent.futures import ThreadPoolExecutor

import pytest

from lexiloop.tutor.mail.chat import (
    MailTurn,
    count_question,
    pass_to_teacher,
    send_waiting,
    with_approved,
)
from lexiloop.tutor.mail.settings import load_teacher_settings
from tests.tutor.courses import SKY, tutor_of
from tests.tutor.mail.letters import OFF_COURSE, PLANET, TEACHER, body, reply_to


@pytest.fixture
def pass_on(sending, clock):
    def run(question=OFF_COURSE, course=SKY, earlier=(), reason="declined", **changes):
        settings, course = load_teacher_settings(**sending | changes), tutor_of(course).course
        return pass_to_teacher(settings, course, question, clock(), earlier=earlier, reason=reason)

    return run


def test_the_question_reaches_the_teacher_as_text(pass_on, smtp):
    assert pass_on(f"{OFF_COURSE}\r\nBcc: nobody")
    [sent] = smtp.letters
    assert smtp.envelopes[0].rcpt_tos == [TEACHER]
    assert f"> {OFF_COURSE}\n> Bcc: nobody\n" in body(sent)


def test_earlier_turns_go_along_and_contacts_are_neither_sent_nor_stored(pass_on, smtp, sending):
    asked = "Was it in 1963? I am @ann, ann@home.test, t.me/ann, +7 (900) 123-45-67"
    pass_on(asked, earlier=[MailTurn(asked, PLANET)], reason="unhelpful")
    sent = body(smtp.letters[0])
    assert sent.count("> Was it in 1963? I am […] […] […] […]\n") == 2
    assert f"My answer:\n> {PLANET}" in sent
    assert b"home.test" not in (sending["data_dir"] / "mailbox.db").read_bytes()


def test_the_teacher_chooses_a_language_and_a_question_is_not_kept_for_ever(
    pass_on, smtp, sending, clock
):
    pass_on(mail_teacher_language="ES")
    assert smtp.letters[0]["Subject"].startswith("Pregunta del chat: The night sky")
    for days, is_kept in ((89, True), (2, False)):
        clock.advance(days=days)
        send_waiting(load_teacher_settings(**sending), clock())
        assert (b"quasar" in (sending["data_dir"] / "mailbox.db").read_bytes()) == is_kept


def test_nothing_goes_without_a_teacher_or_without_a_question(pass_on, smtp):
    assert not pass_on(mail_teacher=None)
    assert not pass_on(" \n")
    assert smtp.logins == []


def test_the_daily_cap_holds_for_learners_who_ask_at_once(pass_on, smtp, clock):
    with ThreadPoolExecutor(5) as pool:
        went = list(pool.map(lambda _: pass_on(mail_chat_questions_per_day=2), range(5)))
    assert went.count(True) == len(smtp.letters) == 2
    clock.advance(days=1)
    assert pass_on(mail_chat_questions_per_day=2)


def test_a_question_outlasts_an_outage_and_the_teachers_cap(pass_on, smtp, sending, clock):
    settings = load_teacher_settings(**sending, mail_teacher_letters_per_day=1)
    with smtp.down():
        assert pass_on("One?")
    assert pass_on("Two?", mail_teacher_letters_per_day=1)
    for expected in (1, 1, 2):
        send_waiting(settings, clock())
        assert len(smtp.letters) == expected
        clock.advance(hours=13)
    assert ["> One?" in body(one) for one in smtp.letters] == [True, False]


def test_a_server_that_repeats_a_wrong_password_does_not_get_it_logged(pass_on, logged):
    pass_on(mail_password="wr0ng")
    assert "MAIL_PASSWORD" in str(logged)
    assert "wr0ng" not in str(logged)


def test_the_bot_alone_sends_the_digest_once_a_week_and_it_names_nobody(smtp, sending, clock):
    settings, course = load_teacher_settings(**sending), tutor_of(SKY).course
    for event, concept, question in [
        ("asked", "star", ""),
        ("asked", "planet", ""),
        ("asked", "planet", ""),
        ("unhelpful", "planet", ""),
        ("declined", None, "When is the exam of Rose Baker, rose@home.test, @rose?"),
        ("declined", None, "where is the exam"),
        ("declined", None, "когда экзамен у иванова и маши"),
    ]:
        count_question(settings, course, event, concept, clock(), question)
    for days, letters in ((4, 0), (1, 1), (7, 1)):
        clock.advance(days=days)
        send_waiting(settings, clock())
        assert len(smtp.letters) == letters
    assert body(smtp.letters[0]).startswith(
        "Questions from March 10 to March 14, by mail and in the chat: "
        "asked 6, declined 3, found unhelpful 1.\n\n"
        "By concept:\n- Planet: asked 2, found unhelpful 1\n- Star: asked 1\n\n"
        "Outside the course, by their key words:\n"
        "- exam: asked 2, declined 2\n- экзамен: asked 1, declined 1\n\n--"
    )


def test_an_approval_by_letter_serves_the_chats_own_course_at_once(pass_on, post):
    data_dir, spanish = post.variables["data_dir"], tutor_of("spanish")
    pass_on("Когда будет экзамен?", "spanish")
    [receipt] = post.serve(reply_to(post.smtp.letters[0], "Третьего июня.", TEACHER))
    assert (receipt["To"], with_approved(spanish, data_dir)) == (TEACHER, spanish)
    post.serve(reply_to(receipt, "Одобряю", TEACHER))
    assert "Третьего июня." in with_approved(spanish, data_dir).answer("какого числа экзамен").text
    assert with_approved(post.tutor, data_dir) is post.tutor


def test_a_damaged_store_costs_the_chat_no_answer(pass_on, sending, logged):
    sending["data_dir"].mkdir()
    (sending["data_dir"] / "mailbox.db").write_text("no database" * 100)
    assert with_approved(tutor_of(SKY), sending["data_dir"]) is tutor_of(SKY)
    assert not pass_on()

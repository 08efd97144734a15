from concurrent.futures import ThreadPoolExecutor

import pytest

from lexiloop.tutor.mail.chat import pass_to_teacher
from lexiloop.tutor.mail.settings import load_teacher_settings
from tests.tutor.courses import SKY, tutor_of
from tests.tutor.mail.letters import OFF_COURSE, TEACHER, body, reply_to


@pytest.fixture
def pass_on(sending, clock):
    def run(question=OFF_COURSE, **changes):
        settings = load_teacher_settings(**sending | changes)
        return pass_to_teacher(settings, tutor_of(SKY).course, question, clock())

    return run


def test_the_question_reaches_the_teacher_as_text_and_is_stored_nowhere(pass_on, smtp, sending):
    assert pass_on(f"{OFF_COURSE}\r\n.\r\nBcc: nobody")
    [sent] = smtp.letters
    assert smtp.envelopes[0].rcpt_tos == [TEACHER]
    assert f"> {OFF_COURSE}\n> .\n> Bcc: nobody\n" in body(sent)
    assert b"quasar" not in (sending["data_dir"] / "mailbox.db").read_bytes()


def test_contacts_are_left_out(pass_on, smtp):
    pass_on("Was it in 1963? I am @ann, ann@home.test, t.me/ann, +7 (900) 123-45-67")
    assert "> Was it in 1963? I am […] […] […] […]\n" in body(smtp.letters[0])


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


def test_a_failure_is_admitted_and_uses_up_no_place(pass_on, smtp):
    with smtp.down():
        assert not pass_on(mail_chat_questions_per_day=1)
    smtp.refusals[TEACHER] = "550 No"
    assert not pass_on(mail_chat_questions_per_day=1)
    smtp.refusals.clear()
    assert pass_on(mail_chat_questions_per_day=1)


def test_the_teachers_reply_to_a_chat_question_is_not_taken_for_a_question(pass_on, post):
    pass_on()
    assert post.serve(reply_to(post.smtp.letters[0], "What is a planet?", TEACHER)) == []
    assert post.outcomes == {"reply to a chat question": 1}


def test_a_server_that_repeats_a_wrong_password_does_not_get_it_logged(pass_on, logged):
    assert not pass_on(mail_password="wr0ng")
    assert "MAIL_PASSWORD" in str(logged)
    assert "wr0ng" not in str(logged)

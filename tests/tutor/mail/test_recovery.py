import threading

import pytest
from imapclient import ANSWERED, SEEN

from lexiloop.errors import LexiloopError
from lexiloop.storage.mailbox import Mailbox
from lexiloop.tutor.mail.letters.body import MAX_LETTER_BYTES
from lexiloop.tutor.mail.servers.outages import OutageError
from lexiloop.tutor.mail.servers.sending import MAX_REFUSALS, QUICK_RETRIES
from tests.tutor.mail.letters import ANN, BOB, OFF_COURSE, PLANET, TEACHER, body, letter, raw


def recipients(letters):
    return [one["To"] for one in letters]


def take_errors(logged):
    errors = [entry for entry in logged if entry["log_level"] == "error"]
    logged.clear()
    return errors


def test_a_restart_answers_nothing_twice_even_if_the_flags_are_cleared(post):
    assert len(post.serve(letter())) == 1
    with post.dovecot.session(post.address) as client:
        client.set_flags(client.search(), [])
    assert post.serve() == []


def test_a_letter_delivered_twice_is_answered_once_but_a_reused_id_is_no_copy(post):
    same_id = {"Message-ID": "<1@uni.test>"}
    first, other = letter(headers=same_id), letter("What is a star?", headers=same_id)
    assert len(post.serve(first, first, other)) == 2
    assert post.outcomes == {"answered": 2, "duplicate": 1}


def test_old_read_mail_is_left_alone_but_new_mail_that_a_person_opened_is_answered(post):
    post.deliver(letter(sender=BOB), flags=[SEEN])
    assert post.serve() == []
    post.deliver(letter(), flags=[SEEN])
    post.deliver(letter(sender=BOB), flags=[SEEN, ANSWERED])
    assert recipients(post.serve()) == [ANN]


def test_renumbering_by_the_server_neither_repeats_nor_loses_a_letter(post):
    post.deliver(letter(sender="old@uni.test"), flags=[SEEN])
    post.wait(minutes=5)
    post.serve()
    post.wait(minutes=5)
    assert recipients(post.serve(letter())) == [ANN]
    post.deliver(letter(sender=BOB), flags=[SEEN])
    with post.dovecot.session(post.address) as client:
        client.remove_flags(client.search(), [ANSWERED])
    post.dovecot.renumber(post.address)
    post.wait(minutes=5)
    assert recipients(post.serve()) == [BOB]
    assert post.outcomes == {"duplicate": 1, "answered": 1}


def test_replies_outlast_an_smtp_outage_and_go_out_during_an_imap_one(post):
    with post.smtp.down(), pytest.raises(OutageError, match="SMTP server"):
        post.serve(letter(OFF_COURSE))
    post.deliver(letter(sender=BOB))
    with post.dovecot.down(), pytest.raises(OutageError, match="IMAP server"):
        post.serve()
    assert recipients(post.smtp.letters) == [ANN, TEACHER]
    assert recipients(post.serve()) == [BOB]


def test_a_running_service_waits_an_outage_out(post, logged):
    post.deliver(letter())
    rounds = iter(range(1000))
    with post.service(mail_poll_seconds=0.01) as service:
        post.smtp.__exit__()

        class Pauses(threading.Event):
            def wait(self, _seconds):
                if next(rounds) == 2:
                    post.smtp.__enter__()
                elif post.smtp.envelopes:
                    self.set()

        service.stop = Pauses()
        service.run()
    assert recipients(post.smtp.letters) == [ANN]
    assert [entry["retry_in"] for entry in logged if "retry_in" in entry] == [0.02, 0.04, 0.08]


def test_a_crash_while_a_letter_is_recorded_leaves_no_half_of_it(post, monkeypatch):
    def crash(*_):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(Mailbox, "add_referral", crash)
        with pytest.raises(SystemExit):
            post.serve(letter(OFF_COURSE))
    assert recipients(post.serve()) == [ANN, TEACHER]


def test_a_deferred_letter_holds_up_no_other_and_is_retried_ever_after(post):
    post.smtp.refusals[ANN] = "451 Try later"
    assert recipients(post.serve(letter(), letter(sender=BOB))) == [BOB]
    for _ in range(QUICK_RETRIES + 3):
        post.serve()
    assert len(post.smtp.logins) == 1 + QUICK_RETRIES
    post.smtp.refusals.clear()
    post.wait(minutes=11)
    assert recipients(post.serve()) == [ANN]


def test_a_refused_letter_is_retried_for_days_and_then_given_up_aloud(post, logged):
    post.smtp.refusals = {ANN: "550 No such user", BOB: "552 Over quota"}
    assert post.serve(letter(), letter(sender=BOB), mail_teacher=None) == []
    del post.smtp.refusals[BOB]
    for _ in range(MAX_REFUSALS + 2):
        post.wait(days=2)
        post.serve()
    assert recipients(post.smtp.letters) == [BOB]
    assert len(post.smtp.logins) == MAX_REFUSALS
    [error] = take_errors(logged)
    assert (error["event"], error["recipient"]) == ("letter given up", ANN)


def test_a_reply_that_makes_the_smtp_server_hang_up_goes_to_the_back(post):
    post.smtp.hangs_up_on.add(ANN)
    post.deliver(letter(), letter(sender=BOB))
    for _ in range(2):
        with pytest.raises(OutageError):
            post.serve()
    assert recipients(post.smtp.letters) == [BOB]
    post.smtp.hangs_up_on.clear()
    assert recipients(post.serve()) == [ANN]


def test_bad_and_oversized_letters_get_a_notice_and_block_nothing(post):
    oversized = letter(subject="Где ошибка?")
    oversized.add_attachment(bytes(MAX_LETTER_BYTES), "application", "pdf")
    sent = post.serve(
        b"\xff\xfe no header at all",
        raw(sender=f"{ANN}, {BOB}"),
        raw(*[b"X-Filler: " + b"x" * 900] * 200),
        oversized,
        raw(b"Subject: 1", b"Content-Type: text/plain; charset=klingon"),
        raw(b"Subject: 2", b"Content-Type: multipart/mixed; boundary=absent"),
        letter("What is a planet? " * 600),
        letter(sender=BOB),
    )
    expected = ["слишком большое", "could not read", "could not read", "too long", PLANET]
    for words, reply in zip(expected, sent, strict=True):
        assert words in body(reply)
    assert post.outcomes["no usable sender"] == 3


def test_a_letter_that_the_imap_server_cannot_read_blocks_nothing_and_is_not_lost(post, logged):
    post.deliver(letter())
    [damaged] = post.dovecot.files(post.address)
    damaged.chmod(0)
    assert recipients(post.serve(letter(sender=BOB))) == [BOB]
    assert [error["uid"] for error in take_errors(logged)] == [1]
    for path in post.dovecot.files(post.address):
        path.chmod(0o600)
    assert recipients(post.serve()) == [ANN]


def test_a_letter_that_the_tutor_fails_on_rests_and_is_tried_again(post, logged, monkeypatch):
    answer = post.tutor.answer

    def fail_on_stars(text, language, **more):
        if "star" in text:
            raise ValueError(text)
        return answer(text, language, **more)

    post.deliver(letter("What is a star?"), letter(sender=BOB))
    with post.service() as service:
        service.clock = post.now
        with monkeypatch.context() as patch:
            patch.setattr(post.tutor, "answer", fail_on_stars)
            service.run_once()
            service.run_once()
        [error] = take_errors(logged)
        assert "What is a star" not in str(error)
        post.wait(minutes=2)
        service.run_once()
    assert recipients(post.smtp.letters) == [BOB, ANN]


def test_a_second_service_on_the_same_files_is_refused(post):
    with post.service(), pytest.raises(LexiloopError, match="stop it first"):
        post.serve()

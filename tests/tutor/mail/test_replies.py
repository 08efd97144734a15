import pytest
from imapclient import ANSWERED, SEEN

from tests.tutor.building.notes import build
from tests.tutor.courses import tutor_of
from tests.tutor.mail.letters import (
    ANN,
    BOB,
    OFF_COURSE,
    PLANET,
    PLANET_RU,
    STAR,
    body,
    letter,
    raw,
    reply_to,
)


def test_a_question_is_answered_in_its_thread(post):
    question = letter(sender=f"Ann Lee <{ANN}>")
    [answer] = post.serve(question)
    assert PLANET in body(answer)
    assert (answer["From"], answer["To"], answer["Subject"]) == (post.address, ANN, "Re: Homework")
    assert answer["In-Reply-To"] == answer["References"] == question["Message-ID"]
    assert answer["Auto-Submitted"] == "auto-replied"
    assert post.smtp.logins == [post.address]
    assert post.flags() == [{SEEN, ANSWERED}]


def test_a_follow_up_goes_on_in_the_thread_and_its_quotation_is_not_answered_again(post):
    question = letter()
    [first] = post.serve(question)
    follow_up = reply_to(first, "What is a star?")
    [second] = post.serve(follow_up)
    assert STAR in body(second)
    assert PLANET not in body(second)
    assert second["Subject"] == "Re: Homework"
    assert second["References"].split() == [
        one["Message-ID"] for one in (question, first, follow_up)
    ]


def test_thanks_end_the_conversation(post):
    [answer] = post.serve(letter())
    assert post.serve(reply_to(answer, "Thank you!")) == []


def test_a_long_message_id_is_repeated_to_the_byte(post):
    long_id = f"<{'A1b2' * 40}@outlook.test>".encode()
    post.serve(raw(b"Message-ID:\r\n " + long_id))
    assert b"\r\nIn-Reply-To: " + long_id + b"\r\n" in post.smtp.envelopes[0].content


@pytest.mark.parametrize("charset", ["utf-8", "koi8-r", "windows-1251", "utf-16"])
def test_a_russian_letter_gets_a_russian_reply(post, charset):
    question = letter("Что такое планета?", subject="Вопрос", charset=charset, cte="base64")
    [answer] = post.serve(question)
    assert PLANET_RU in body(answer)
    assert "помощник по курсу «Ночное небо»" in body(answer)
    assert answer["Subject"] == "Re: Вопрос"


def test_a_spanish_letter_is_declined_in_spanish_though_the_course_has_none(post):
    [answer, _] = post.serve(letter("¿Cuándo es el examen?", charset="iso-8859-1", cte="8bit"))
    assert "Le he pasado a tu docente" in body(answer)


def test_an_html_letter_is_answered_without_its_quotation(post):
    html = "<p>What is a <b>star</b>?</p><blockquote>What is a planet?</blockquote>"
    [answer] = post.serve(letter(html, subtype="html"))
    assert STAR in body(answer)
    assert PLANET not in body(answer)


@pytest.mark.parametrize(
    ("subject", "text"),
    [("What is a planet?", ""), ("What is a planet?", "Ann"), ("what is a planet", "Thanks!")],
)
def test_the_question_may_stand_in_the_subject(post, subject, text):
    [answer] = post.serve(letter(text, subject=subject))
    assert PLANET in body(answer)


def test_a_question_may_point_to_its_subject(post):
    [answer] = post.serve(letter("What is it?", subject="Telescope"))
    assert "A telescope gathers light" in body(answer)


def test_a_letter_with_nothing_in_it_is_asked_for_a_question(post):
    [answer] = post.serve(letter("", subject=None))
    assert "could not find a question" in body(answer)
    assert answer["Subject"] == "Re: Your question"


def test_without_a_teacher_an_uncovered_question_is_only_declined(post):
    [answer] = post.serve(letter(OFF_COURSE), mail_teacher=None)
    assert "does not cover" in body(answer)
    assert "teacher" not in body(answer)


def test_only_listed_addresses_and_exact_domains_are_answered(post):
    allowed = ["Ann@UNI.test", "guest@home.test", "guest+sky@home.test"]
    others = ["other@home.test", "a@sub.uni.test", "a@notuni.test", "a@uni.test.else.test"]
    disguised = f'"{ANN}" <a@else.test>'
    letters = [letter(sender=sender) for sender in (*others, disguised, *allowed)]
    sent = post.serve(*letters, mail_allowed="uni.test, guest@home.test")
    assert [one["To"].lower() for one in sent] == [one.lower() for one in allowed]
    assert post.flags()[:5] == [set()] * 5, "what is ignored stays unread, for a person"


def test_automatic_mail_lists_and_the_tutors_own_letters_get_no_reply(post):
    marks = [
        {"Auto-Submitted": "auto-replied"},
        {"Auto-Submitted": "Auto-Generated; by=robot"},
        {"Precedence": "Bulk"},
        {"List-Id": "<all.uni.test>"},
        {"List-Unsubscribe": "<mailto:leave@uni.test>"},
        {"Return-Path": "<>"},
        {"X-Autoreply": "yes"},
        {"Subject": "[EXTERNAL] Automatische Antwort: Homework"},
    ]
    robots = ["MAILER-DAEMON@uni.test", "no-reply@uni.test", "all-bounces@uni.test"]
    [answer] = post.serve(
        *(letter(headers=mark) for mark in marks),
        *(letter(sender=sender) for sender in robots),
        raw(b"Content-Type: multipart/report; report-type=delivery-status; boundary=b"),
        letter(sender=post.address.upper()),
        letter(sender=BOB, headers={"Auto-Submitted": "no", "X-Auto-Response-Suppress": "All"}),
    )
    assert answer["To"] == BOB
    assert post.outcomes == {"automatic": 12, "own address": 1, "answered": 1}


def test_a_sender_is_capped_for_a_day_and_told_so(post):
    senders = [ANN, "ANN+2@uni.test", ANN, BOB]
    sent = post.serve(*(letter(sender=one) for one in senders), mail_replies_per_sender=2)
    assert [one["To"] for one in sent] == [ANN, "ANN+2@uni.test", BOB]
    assert ["24 hours" in body(one) for one in sent] == [False, True, False]
    assert post.serve(letter(), mail_replies_per_sender=2) == []
    post.wait(hours=25)
    assert len(post.serve(letter(), mail_replies_per_sender=2)) == 1


def test_the_backlog_of_several_days_is_no_flood(post):
    for _ in range(3):
        post.deliver(letter())
        post.wait(hours=25)
    assert len(post.serve(mail_replies_per_sender=1)) == 3


def test_a_thread_is_capped_though_the_sender_changes_and_sends_no_references(post):
    sent = post.serve(letter(), mail_replies_per_thread=3)
    for turn in range(4):
        echo = reply_to(sent[-1], "What is a star?", f"desk{turn}@uni.test", {"References": None})
        sent += post.serve(echo, mail_replies_per_thread=3)
    assert ["grown long" in body(one) for one in sent] == [False, False, True]
    assert len(post.serve(letter(), mail_replies_per_thread=3)) == 1


@pytest.mark.parametrize(
    "field",
    [
        b"Subject: =?utf-8?q?Hi=0D=0ABcc:_eve@else.test=0D=0A=0D=0AText?=",
        b"Subject: =?utf-8?q?=3D=3Futf-8=3Fq=3FHi=3D0D=3D0ABcc:_eve@else.test=3F=3D?=",
        "Subject: Hi\u2028Bcc: eve@else.test".encode(),
        b"Message-ID: <a@b>\r\n Bcc: eve@else.test",
        b"References: <a@b> =?utf-8?q?=0D=0ABcc:_eve@else.test?=",
        b"Reply-To: eve@else.test\r\nCc: eve@else.test",
    ],
)
def test_a_header_can_neither_add_a_field_nor_redirect_the_reply(post, field):
    [answer] = post.serve(raw(field))
    assert post.smtp.envelopes[0].rcpt_tos == [ANN]
    assert {"Bcc", "Cc", "Reply-To"}.isdisjoint(answer.keys())
    assert body(answer).startswith(PLANET)


def test_a_few_words_with_no_charset_are_read_as_a_spanish_course_writes(post, tmp_path):
    notes = "# Año\n\nEl año es el tiempo que la Tierra tarda en dar una vuelta al Sol.\n"
    build(tmp_path / "cielo", notes)
    post.tutor = tutor_of(str(tmp_path / "cielo"))
    subject, text = (one.encode("cp1252") for one in ("Subject: Duda rápida", "Año"))
    [answer] = post.serve(raw(subject, content=text))
    assert answer["Subject"] == "Re: Duda rápida"
    assert "una vuelta al Sol" in body(answer)

"""Follow-ups in a thread, and all that the teacher then sees of it."""

import shutil
from pathlib import Path

import pytest

from lexiloop.settings import load_settings
from lexiloop.tutor.answering import open_tutor
from lexiloop.tutor.mail.letters.attachments import MAX_FILES
from lexiloop.tutor.mail.wording import Wording
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.intents import asks_for_teacher
from tests.standins.mail_smtp import Smtp
from tests.tutor.courses import SKY
from tests.tutor.mail.letters import (
    ANN,
    BOB,
    OFF_COURSE,
    PLANET,
    STAR,
    TEACHER,
    body,
    files,
    letter,
    raw,
    reply_to,
    with_files,
)

CODE = "```\nfor star in sky:\n    if star.mass > 8:\n        print(star)\n```"


def in_order(text, *pieces):
    places = [text.index(piece) for piece in pieces]
    return places == sorted(places)


def test_follow_ups_say_what_is_new_until_the_course_has_no_more(post):
    [first] = post.serve(letter("What is a star?"))
    said, sent = [body(first)], [first]
    while len(sent) == 1 and len(said) < 9:
        sent = post.serve(reply_to(sent[0], "Tell me more"))
        said.append(body(sent[0]))
    _, referral = sent
    assert [" ".join(said).count(words) for words in (STAR, "shows its temperature")] == [1, 1]
    assert f"not enough for this question from {ANN}:\n> What is a star?\n" in body(referral)


def test_a_thread_is_one_students_and_is_found_by_its_subject_without_references(post):
    post.serve(letter(subject="Optics"))
    follow_ups = (letter("Tell me more", one, "RE: Optics") for one in (ANN, BOB))
    anns, *others = post.serve(*follow_ups)
    assert ("Concepts: Planet" in body(anns), PLANET in body(anns)) == (True, False)
    assert not any("Planet" in body(one) for one in others)


def test_the_teacher_sees_the_whole_thread_and_files_travel_both_ways(post):
    [answer] = post.serve(with_files(letter(subject="Задача 3"), страница_png=b"\0page"))
    assert "cannot read attachments (страница.png)" in body(answer)
    request = with_files(reply_to(answer, "That didn't help. Ask the teacher."), run_exe=b"MZ")
    told, referral = post.serve(with_files(request, try_png=b"\xfftry"))
    assert "passed this conversation on" in body(told)
    assert all("not passed on: run.exe" in body(one) for one in (told, referral))
    assert "Задача 3" in referral["Subject"]
    assert in_order(body(referral), "> What is a planet?", f"> {PLANET}", "> That didn't help.")
    assert files(referral) == {"try.png": b"\xfftry", "страница.png": b"\0page"}

    reply = with_files(reply_to(referral, CODE, TEACHER), sky_png=b"sky", old_eml=bytes(referral))
    relayed, notice = post.serve(reply)
    assert (relayed["To"], files(relayed)) == (ANN, {"sky.png": b"sky"})
    assert CODE in body(relayed)
    assert (notice["To"], "not passed on: old.eml" in body(notice)) == (TEACHER, True)

    _, again = post.serve(reply_to(relayed, "I didn't understand"))
    assert in_order(body(again), PLANET, "Your answer:\n> ```", "> I didn't understand")

    post.wait(days=7)
    [digest] = post.serve()
    assert "- Planet: asked 1, found unhelpful 1\n" in body(digest)
    assert "ann" not in body(digest).lower()
    assert post.serve(reply_to(digest, "Who asked that?", TEACHER)) == []


def test_files_past_the_limit_are_named_and_a_server_that_refuses_files_loses_no_question(
    post, certificate
):
    many = {f"{number}_png": bytes([number]) * 9000 for number in range(MAX_FILES + 1)}
    with Smtp(certificate, data_size_limit=50_000) as smtp:
        post.serve(with_files(letter(OFF_COURSE), **many), mail_smtp_port=smtp.port)
    told, referral = smtp.letters
    assert f"not passed on: {MAX_FILES}.png" in body(told)
    assert in_order(body(referral), "refused this letter’s attachments", OFF_COURSE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_that_a_reply_suggests_do_call_the_teacher(language):
    hint = Wording("Sky", language)("ask-teacher").replace("«", "“").replace("»", "”")
    assert asks_for_teacher(hint.partition("“")[2].partition("”")[0])


def test_the_teacher_can_be_asked_for_past_a_limit_and_the_lack_of_one_is_admitted(post):
    request = "Please pass this on to my teacher. I will miss the lab."
    letters = letter(), letter("What is a star?"), letter(request)
    sent = post.serve(*letters, mail_replies_per_sender=1)
    assert [one["To"] for one in sent] == [ANN, ANN, TEACHER]
    assert "I will miss the lab." in body(sent[2])
    [answer] = post.serve(letter(request, BOB), mail_teacher=None)
    assert body(answer).startswith("No teacher reads this mailbox")


def test_the_teachers_cap_delays_questions_in_fair_turns_and_loses_none(post):
    asked = [(ANN, "quasar"), (ANN, "pulsar"), (ANN, "magnetar"), (BOB, "blazar")]
    letters = [letter(f"What is a {word}?", sender) for sender, word in asked]
    days = []
    for arrivals in (letters, [], []):
        sent = post.serve(*arrivals, mail_teacher_letters_per_day=2)
        assert post.serve(mail_teacher_letters_per_day=2) == []
        referrals = " ".join(body(one) for one in sent if one["To"] == TEACHER)
        days.append([word for _, word in asked if word in referrals])
        post.wait(hours=25)
    assert days == [["quasar", "blazar"], ["pulsar", "magnetar"], []]
    assert "may take a day" in body([one for one in post.smtp.letters if one["To"] == ANN][2])


def test_an_edited_course_is_served_at_once_with_its_lines_and_a_broken_one_is_not(post, tmp_path):
    course = shutil.copytree(SKY, tmp_path / "sky")
    post.tutor = open_tutor(str(course), load_settings())
    table = "Comet | Years\nHalley | 76\nEncke | 3"
    definition = "\n      ".join(["|", *table.splitlines()])
    entry = f"\n    name: Comet\n    definition: {definition}\n"
    with post.service() as service:
        for text in (f"- id: comet\n  en:{entry}  ru:{entry}", "- id: [broken"):
            Path(course, "comets.yaml").write_text(text)
            post.deliver(letter("What is a comet?"))
            service.run_once()
    assert [table in body(one) for one in post.smtp.letters] == [True, True]


def test_a_forwarded_question_is_answered_unless_the_sender_asks_their_own(post):
    old = b"\n\n----- Forwarded message -----\nFrom: <a@b.test>\nTo: <c@d.test>\n\nWhat is a star?"
    notes = (b"", b"Sorry, wrong address.", b"Can you help with this?", b"What is a planet?")
    sent = post.serve(*(raw(b"Subject: Fwd: Sky", content=note + old) for note in notes))
    assert [STAR in body(one) for one in sent] == [True, True, True, False]

import pytest

from lexiloop.tutor.mail.letters.body import read_body
from lexiloop.tutor.mail.teacher.commands import Command, read_command
from lexiloop.tutor.mail.teacher.referrals import without_tokens
from tests.tutor.mail.letters import ANN, BOB, TEACHER, body, letter, reply_to
from tests.tutor.mail.test_approval import answers

APPROVE = Command("approve")


@pytest.mark.parametrize(
    ("typed", "has_answer", "expected"),
    [
        ("On Friday.\napprove", False, (APPROVE, "On Friday.")),
        ("«Одобрить»\n\nВ пятницу.", False, (APPROVE, "В пятницу.")),
        ("Hola:\nEl lunes.\nUn saludo,\nEva\n#APROBAR", False, (APPROVE, "Hola:\nEl lunes.")),
        ("Hello,\n\nApprove.\n\nBest regards,\nEva", True, (APPROVE, "")),
        ("approve: When is the exam?", True, (Command("approve", "When is the exam?"), "")),
        ("Approved!\n\nSent from my iPhone", True, (APPROVE, "")),
        ("Отозвать.", True, (Command("withdraw"), "")),
        ("Approved!", False, (None, "Approved!")),
        ("Approved.\nGo on with it.", True, (None, "Approved.\nGo on with it.")),
        ("I cannot approve this.", True, (None, "I cannot approve this.")),
        ("No.\n> approve", True, (None, "No.")),
    ],
)  # fmt: skip
def test_a_command_is_a_line_of_its_own(typed, has_answer, expected):
    read = read_body(bytes(letter(typed)))
    assert read_command(read.text, read.last_line, has_answer=has_answer) == expected


def test_a_quoted_header_in_an_unknown_language_is_known_by_its_token():
    header = f"Från: Tutor\nSkickat: måndag\nTill: Eva\nÄmne: Sky [ask-{'0' * 32}]"
    assert without_tokens(f"On Friday.\n\n{header}\n\nAnn asks: when?") == "On Friday."


def test_an_approved_answer_serves_other_wordings_until_it_is_corrected_or_withdrawn(post):
    def serve(*letters):
        before = len(post.smtp.envelopes)
        post.deliver(*letters)
        service.run_once()
        return post.smtp.letters[before:]

    def bob_is_told():
        return body(serve(letter("какого числа экзамен", BOB, f"№{len(post.smtp.letters)}"))[0])

    with post.service() as service:
        _, referral = serve(letter("Здравствуйте! Когда будет экзамен?"))
        [relayed] = serve(reply_to(referral, "Анна, добрый день!\nТретьего июня.", TEACHER))
        serve(reply_to(referral, "approve", BOB), reply_to(relayed, "approve", ANN))
        assert "июня" not in bob_is_told()

        [receipt] = serve(reply_to(referral, "approve", TEACHER))
        assert (receipt["To"], "> Третьего июня.\n" in body(receipt)) == (TEACHER, True)
        assert bob_is_told().startswith("Третьего июня.")
        assert answers("--approved").endswith("\tТретьего июня.\n")
        assert [one["To"] for one in serve(reply_to(receipt, "Thanks!", TEACHER))] == [TEACHER]

        relayed, receipt = serve(reply_to(receipt, "Пятого июня.\nОдобрить", TEACHER))
        assert (relayed["To"], "добрить" in body(relayed)) == (ANN, False)
        assert bob_is_told().startswith("Пятого июня.")
        serve(reply_to(receipt, "withdraw", TEACHER))
        assert "июня" not in bob_is_told()


def test_nothing_or_too_much_cannot_be_approved(post):
    _, referral = post.serve(letter("When is the exam?"))
    replies = (
        reply_to(referral, text, TEACHER) for text in ("approve", "June. " * 700 + "\napprove")
    )
    nothing, relayed, too_much = post.serve(*replies)
    assert "no text to approve" in body(nothing)
    assert (relayed["To"], "up to 4,000 characters" in body(too_much)) == (ANN, True)
    assert answers("--approved") == "number\tquestion\tanswer\n"

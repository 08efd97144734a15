"""Decides what the teacher's reply to a referral does: it is relayed, approves or withdraws."""

from dataclasses import replace
from datetime import datetime, timedelta

from lexiloop.storage.mailbox import Mailbox
from lexiloop.storage.mailbox.questions import Referral, TeacherAnswer
from lexiloop.storage.mailbox.received import MailTurn
from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.courses.loading import built_in_courses, load_course
from lexiloop.tutor.mail.decision import Decision, Letter, hashed
from lexiloop.tutor.mail.letters import robots
from lexiloop.tutor.mail.letters.attachments import Attachment, within_limits
from lexiloop.tutor.mail.letters.marks import bare_subject
from lexiloop.tutor.mail.letters.quotes import without_salutation
from lexiloop.tutor.mail.settings import MailSettings
from lexiloop.tutor.mail.teacher import referrals
from lexiloop.tutor.mail.teacher.approval import MAX_ANSWER
from lexiloop.tutor.mail.teacher.commands import Command, read_command
from lexiloop.tutor.mail.wording import Wording

# These open the Message-IDs of two notices, so that a reply to either is recognised.
_RECEIPT = "lexiloop-receipt."
_AWAY = "lexiloop-away."


class TeacherReplies:
    """Handles only letters that come from MAIL_TEACHER and carry a referral's token."""

    def __init__(
        self, settings: MailSettings, mailbox: Mailbox, served: Course, now: datetime
    ) -> None:
        self._address = settings.mail_address
        self._language = settings.mail_teacher_language
        self._mailbox = mailbox
        self._served = served
        self._now = now

    def decide(self, letter: Letter, referral: Referral) -> Decision:
        referral = replace(referral, course=referral.course or self._served.name)
        course = self._course_of(referral)
        say = Wording.of(course, self._language)
        if letter.trouble:
            return self._tell("nothing to relay", letter, say, say(f"teacher-{letter.trouble}"))
        kept = self._mailbox.answers_to(referral)
        text = referrals.without_tokens(letter.body.text)
        command, text = read_command(text, letter.body.last_line, has_answer=bool(kept))
        if command is None and (stopped := self._stop_automatic(letter, text, say)):
            return stopped
        if command is None and letter.heading.replies_to(_RECEIPT):
            return self._tell("no command", letter, say, say("no-command"), label=_RECEIPT)
        if command and command.name == "withdraw":
            withdrawn = self._tell("withdrawn", letter, say, say("withdrawn"), label=_RECEIPT)
            return replace(withdrawn, dropped=tuple(kept))
        if command and not text:
            return self._approve(letter, referral, say, command, kept[-1].answer if kept else "")
        return self._answer(letter, referral, course, command, text)

    def _course_of(self, referral: Referral) -> Course:
        """A question from the chat may be about another course than the mailbox serves."""
        is_other = referral.course != self._served.name and referral.course in built_in_courses()
        return load_course(referral.course) if is_other else self._served

    def _stop_automatic(self, letter: Letter, text: str, say: Wording) -> Decision | None:
        """The teacher is told once a day, in case the words were really meant for the student."""
        if not (robots.sounds_automatic("", text) or robots.only_says_away(text)):
            return None
        pattern = hashed(f"teacher {robots.opening(text)}")
        if self._mailbox.rounds_with(pattern, self._now + timedelta(seconds=1)):
            return Decision("automatic")
        if letter.heading.replies_to(_AWAY):
            return None  # A program would have repeated itself.
        notice = letter.reply(self._address, say, say("seemed-automatic"), label=_AWAY)
        return Decision("automatic", letter, (notice,), (pattern,))

    def _answer(
        self, letter: Letter, referral: Referral, course: Course, command: Command | None, text: str
    ) -> Decision:
        say = Wording.of(course, self._language)
        files, left_out = within_limits(_without_token(f, referral) for f in letter.body.files)
        note = referrals.files_left_out(say, left_out)
        if not text and not (files and referral.student):
            return self._tell("nothing to relay", letter, say, say("nothing-relayed"), note)
        answer = without_salutation(text)
        if command:
            decision = self._approve(letter, referral, say, command, answer, note)
        else:
            receipt = note if referral.student else say("chat-kept")
            notices = (letter.reply(self._address, say, receipt),) if receipt else ()
            kept = TeacherAnswer(0, referral.question, answer) if answer else None
            outcome = "relayed" if referral.student else "kept"
            decision = Decision(outcome, letter, notices, referral=referral, kept=kept)
        if not referral.student:
            return decision
        relayed = referrals.to_student(self._address, course, referral, text, files)
        # The conversation keeps its question but no topic, so a "why?" goes back to the teacher.
        state = Conversation().turned_to((), referral.question).to_json()
        said = referrals.shortened(text) or ", ".join(file.name for file in files)
        turn = MailTurn("", said, bare_subject(referral.subject), referral.language, state)
        outgoing = (relayed, *decision.outgoing)
        return replace(decision, outgoing=outgoing, turn=turn, referral=referral)

    def _approve(
        self,
        letter: Letter,
        referral: Referral,
        say: Wording,
        command: Command,
        answer: str,
        note: str | None = None,
    ) -> Decision:
        """The answer replaces any earlier one to the same referral or the same question."""
        question = command.question or referral.question
        if not answer:
            return self._tell("not approved", letter, say, say("nothing-to-approve"))
        if max(len(answer), len(question)) > MAX_ANSWER:
            too_long = say("too-long-to-approve", limit=MAX_ANSWER)
            return self._tell("not approved", letter, say, too_long, note)
        approved = self._mailbox.approved_answers(referral.course)
        same = [one for one in approved if one.question.casefold() == question.casefold()]
        told = self._tell(
            "approved",
            letter,
            say,
            say.quoting("approved-question", question),
            say.quoting("approved-answer", answer),
            note,
            say("approved-how"),
            label=_RECEIPT,
        )
        kept = TeacherAnswer(0, question, answer, referral.course)
        dropped = (*self._mailbox.answers_to(referral), *same)
        return replace(told, referral=referral, kept=kept, dropped=dropped)

    def _tell(
        self, outcome: str, letter: Letter, say: Wording, *paragraphs: str | None, label: str = ""
    ) -> Decision:
        """A notice to the teacher. Repeats stop, in case a program is answering them."""
        pattern = hashed(f"{letter.thread} {outcome} {robots.opening(letter.body.text)}")
        if self._mailbox.rounds_with(pattern, self._now) >= robots.MAX_ROUNDS - 1:
            return Decision(outcome, letter)
        notice = letter.reply(self._address, say, *paragraphs, label=label)
        return Decision(outcome, letter, (notice,), (pattern,))


def _without_token(file: Attachment, referral: Referral) -> Attachment:
    """Some programs attach the letter that is being answered, and its token must stay private."""
    name = referrals.without_tokens(file.name)
    has_token = name != file.name or referral.token.encode() in (file.data or b"")
    return Attachment(name) if has_token else file

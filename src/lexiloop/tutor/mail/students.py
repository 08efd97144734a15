"""Decides what a student's letter gets: an answer, a referral to the teacher, or silence."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from lexiloop.storage.mailbox import Mailbox
from lexiloop.storage.mailbox.outbox import QueuedLetter
from lexiloop.storage.mailbox.questions import Count, Event, Referral
from lexiloop.storage.mailbox.received import MailTurn
from lexiloop.tutor.answering import MAX_CHARACTERS, Tutor
from lexiloop.tutor.mail.asking import MailExchange, ask
from lexiloop.tutor.mail.decision import Decision, Letter, hashed, sender_key
from lexiloop.tutor.mail.letters import robots
from lexiloop.tutor.mail.letters.attachments import Attachment, within_limits
from lexiloop.tutor.mail.letters.composing import reply_subject
from lexiloop.tutor.mail.letters.marks import bare_subject
from lexiloop.tutor.mail.servers.inbox import Inbox
from lexiloop.tutor.mail.settings import MailSettings
from lexiloop.tutor.mail.teacher import referrals
from lexiloop.tutor.mail.teacher.digest import count_of
from lexiloop.tutor.mail.wording import Wording
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.questions import detect_language


class StudentReplies:
    """Decides on replies. It reads the store and the inbox, but writes to neither."""

    def __init__(
        self, settings: MailSettings, mailbox: Mailbox, inbox: Inbox, tutor: Tutor, now: datetime
    ) -> None:
        self._settings = settings
        self._mailbox = mailbox
        self._inbox = inbox
        self._tutor = tutor
        self._now = now

    def decide(self, letter: Letter, warnings: list[str]) -> Decision:
        """`warnings` are the keys of phrases that close the reply."""
        earlier = self._mailbox.turns(letter.thread, sender_key(letter.heading.sender))
        exchange = ask(self._tutor, letter, earlier)
        reason = self._reason_to_refer(letter, exchange)
        if not letter.trouble and (outcome := _reason_for_silence(letter, exchange, reason)):
            return Decision(outcome)
        patterns = tuple(map(hashed, self._patterns(letter, exchange)))
        rounds = max((self._mailbox.rounds_with(one, self._now) for one in patterns), default=0)
        if rounds >= robots.MAX_ROUNDS:
            return Decision("loop")
        if rounds == robots.MAX_ROUNDS - 1:
            warnings = [*warnings, "last-repeat"]
        if letter.trouble:
            language = detect_language(letter.heading.subject, LANGUAGES)
            say = Wording.of(self._tutor.course, language)
            notices = map(say, [letter.trouble, *warnings])
            notice = letter.reply(self._settings.mail_address, say, *notices)
            return Decision(letter.trouble, letter, (notice,), patterns)
        return replace(self._answer(letter, exchange, reason, warnings), patterns=patterns)

    def _answer(
        self,
        letter: Letter,
        exchange: MailExchange,
        reason: referrals.Reason | None,
        ends: list[str],
    ) -> Decision:
        reply, teacher = exchange.reply, self._settings.mail_teacher
        say = Wording.of(self._tutor.course, reply.language)
        # "I could not find a question" would contradict a referral.
        said = reply.text if reply.parts or not (reason and teacher) else ""
        turn = self._turn(letter, exchange, said)
        referral, passed = None, []
        if reason and teacher:
            referral = self._referral(letter, exchange, say)
            to_teacher, notes = self._refer(referral, reason, [*exchange.earlier, turn], letter)
            outcome, passed = "passed on", [to_teacher]
        else:
            notes = [say.naming("files-not-read", turn.files)]
            if teacher or reply.wants_teacher:
                notes.append(say("ask-teacher" if teacher else "no-teacher"))
            outcome = "answered" if reply.answered else "declined"
        answer = letter.reply(self._settings.mail_address, say, said, *notes, *map(say, ends))
        counts = tuple(self._counts(letter, exchange)) if teacher else ()
        return Decision(
            outcome, letter, (answer, *passed), turn=turn, counts=counts, new_referral=referral
        )

    def _reason_to_refer(self, letter: Letter, exchange: MailExchange) -> referrals.Reason | None:
        reply = exchange.reply
        if reply.wants_teacher or exchange.continues_with_teacher:
            return "requested"
        if any(not part.answered and not part.is_follow_up for part in reply.parts):
            return "declined"
        if any(not part.answered for part in reply.parts):
            return "unhelpful"
        is_only_files = letter.body.files and not letter.body.text and exchange.earlier
        return "files" if is_only_files and not reply.parts else None

    def _patterns(self, letter: Letter, exchange: MailExchange) -> list[str]:
        reply, text = exchange.reply, letter.body.text
        say = Wording.of(self._tutor.course, reply.language)
        echoes = say("signature") in text or say("ask-teacher") in " ".join(text.split())
        is_robot = echoes or robots.sounds_automatic(letter.heading.subject, text)
        moves_on = any(part.is_follow_up and part.answered for part in reply.parts)
        if (moves_on or reply.wants_teacher) and not is_robot:
            return []
        is_person = robots.asks(exchange.text) or any(one.is_follow_up for one in reply.parts)
        return robots.repeat_patterns(
            letter.heading, text, asks=is_person, is_answered=reply.answered, is_robot=is_robot
        )

    def _turn(self, letter: Letter, exchange: MailExchange, answer: str) -> MailTurn:
        written = "\n\n".join(filter(None, (letter.body.text, letter.body.forwarded)))
        return MailTurn(
            referrals.shortened(written or exchange.text) or "…",
            answer,
            bare_subject(letter.heading.subject),
            exchange.reply.language,
            exchange.reply.conversation.to_json(),
            self._inbox.folder,
            letter.uid,
            tuple(file.name for file in letter.body.files),
        )

    def _referral(self, letter: Letter, exchange: MailExchange, say: Wording) -> Referral:
        return Referral(
            token=referrals.new_token(),
            course=self._tutor.course.name,
            language=say.language,
            question=exchange.question or bare_subject(letter.heading.subject),
            student=letter.heading.sender,
            subject=reply_subject(letter.heading.subject or say("no-subject")),
            ancestry=letter.heading.ancestry,
            thread=letter.thread,
        )

    def _refer(
        self, referral: Referral, reason: referrals.Reason, turns: list[MailTurn], letter: Letter
    ) -> tuple[QueuedLetter, list[str | None]]:
        """The letter to the teacher, and what the student is told about it."""
        settings, course = self._settings, self._tutor.course
        files, left_out = within_limits(self._files(letter, turns[-referrals.MAX_TURNS : -1]))
        room = referrals.room_today(settings, self._mailbox, self._now)
        case = referrals.Case(referral, reason, turns, files, left_out, is_last_today=room == 1)
        say = Wording.of(course, referral.language)
        notes = [
            say("passed-on" if reason == "declined" else "passed-on-whole"),
            say("passed-on-later") if room <= 0 else None,
            referrals.files_left_out(say, left_out),
        ]
        passed = referrals.to_teacher(settings, course, case)
        return replace(passed, asker=sender_key(referral.student)), notes

    def _files(self, letter: Letter, earlier: list[MailTurn]) -> Iterator[Attachment]:
        """The thread's attachments, the newest first."""
        yield from letter.body.files
        for turn in reversed(earlier):
            if turn.files and turn.question:
                found = self._inbox.files(turn.folder, turn.uid)
                yield from found or map(Attachment, turn.files)

    def _counts(self, letter: Letter, exchange: MailExchange) -> Iterator[Count]:
        settings, course, reply = self._settings, self._tutor.course, exchange.reply
        is_displeased = reply.says_unhelpful or (reply.wants_teacher and not reply.parts)
        if is_displeased and exchange.before.topic:
            yield count_of(settings, course, "unhelpful", exchange.before.topic[0])
        for part in reply.parts:
            if not (part.is_follow_up and is_displeased):
                concept = next(iter(part.topic), None)
                event: Event = "asked" if part.answered else "declined"
                yield count_of(settings, course, event, concept, part.question, letter.heading.name)


def _reason_for_silence(letter: Letter, exchange: MailExchange, reason: str | None) -> str | None:
    reply, text = exchange.reply, letter.body.text
    # A student who is away may still ask something.
    is_asking = "?" in text or reply.wants_teacher or (reply.answered and robots.asks(text))
    if not is_asking and robots.sounds_automatic(letter.heading.subject, text):
        return "automatic"
    is_reply = exchange.earlier or letter.heading.references
    if is_reply and not reply.parts and not reason and 0 < len(exchange.text) <= MAX_CHARACTERS:
        return "no question"  # A "thank you" ends the conversation.
    return None

"""Screens each letter and hands it on. It reads the store, and leaves writing to others."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cached_property

from lexiloop.storage.mailbox import Mailbox
from lexiloop.storage.mailbox.questions import Referral
from lexiloop.tutor.answering import MAX_CHARACTERS, Tutor
from lexiloop.tutor.mail.decision import Decision, Letter, hashed, sender_key
from lexiloop.tutor.mail.letters.body import Body, UnreadableError
from lexiloop.tutor.mail.letters.heading import Heading, read_heading
from lexiloop.tutor.mail.letters.marks import bare_subject, without_prefix
from lexiloop.tutor.mail.letters.parsing import code_pages_for
from lexiloop.tutor.mail.letters.screening import is_allowed, is_automatic
from lexiloop.tutor.mail.servers.inbox import Inbox, LetterInfo
from lexiloop.tutor.mail.settings import MailSettings, person
from lexiloop.tutor.mail.students import StudentReplies
from lexiloop.tutor.mail.teacher.digest import DIGEST_LABEL
from lexiloop.tutor.mail.teacher.referrals import tokens_in
from lexiloop.tutor.mail.teacher.replies import TeacherReplies
from lexiloop.tutor.mail.wording import Wording
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.intents import asks_for_teacher
from lexiloop.tutor.search.questions import detect_language

TOKEN_FROM_OTHER_ADDRESS = "token from another address"
REQUESTS_PAST_A_LIMIT = 3  # A student who has used up their replies can still reach the teacher.

_OLD_CHAT_LABEL = "lexiloop-chat."  # The first release's chat questions had no token.


class Replier:
    """Decides about the letters of one round."""

    def __init__(
        self,
        settings: MailSettings,
        mailbox: Mailbox,
        inbox: Inbox,
        tutor: Callable[[], Tutor],
        now: datetime,
    ) -> None:
        self._settings = settings
        self._mailbox = mailbox
        self._inbox = inbox
        self._tutor = tutor  # An approval changes it between one letter and the next.
        self._now = now

    def decide(self, uid: int) -> Decision:
        """A letter that its header rules out is not downloaded."""
        settings, mailbox, info = self._settings, self._mailbox, self._inbox.info(uid)
        if (heading := read_heading(info.header, self._code_pages)) is None:
            return Decision("no usable sender")
        referral = mailbox.referral(tokens_in(heading))
        if reason := self._reason_to_ignore(heading, referral):
            return Decision(reason)
        thread = self._thread_of(heading, info.arrived, referral)
        is_relay = referral is not None and self._is_teacher(heading)
        # Counted by arrival, so the backlog of an outage does not look like a flood.
        today = mailbox.replies_to(sender_key(heading.sender), info.arrived - timedelta(days=1))
        left_today = settings.mail_replies_per_sender - (0 if is_relay else today)
        left_in_thread = settings.mail_replies_per_thread - mailbox.replies_in(thread)
        left = min(left_today, left_in_thread)
        past_limit = Decision("thread limit" if left_in_thread <= 0 else "sender limit")
        if left <= (0 if referral else -REQUESTS_PAST_A_LIMIT):
            return past_limit

        letter = self._read(heading, info, thread)
        if mailbox.has_replied(letter.fingerprint):
            return Decision("duplicate")
        if referral and is_relay:
            course = self._tutor().course
            return TeacherReplies(settings, mailbox, course, self._now).decide(letter, referral)
        if referral:
            return self._turn_back(letter)
        wants_teacher = left <= 0 and asks_for_teacher(letter.body.text[:MAX_CHARACTERS])
        if left <= 0 and not (wants_teacher and settings.mail_teacher):
            return past_limit
        limits = {"last-in-thread": left_in_thread, "last-today": left_today}
        students = StudentReplies(settings, mailbox, self._inbox, self._tutor(), self._now)
        return students.decide(letter, [key for key, left in limits.items() if left == 1])

    @cached_property
    def _code_pages(self) -> tuple[str, ...]:
        return code_pages_for(self._tutor().course)

    def _read(self, heading: Heading, info: LetterInfo, thread: str) -> Letter:
        try:
            body, trouble = self._inbox.body(info, heading.subject, self._code_pages), None
        except UnreadableError as error:
            body, trouble = Body(), error.notice
        return Letter(heading, info.uid, info.arrived, thread, body, trouble)

    def _reason_to_ignore(self, heading: Heading, referral: Referral | None) -> str | None:
        if person(heading.sender) == person(self._settings.mail_address):
            return "own address"
        if is_automatic(heading):
            return "automatic"
        allowed = self._is_teacher(heading) or is_allowed(
            heading.sender, self._settings.mail_allowed
        )
        if referral:
            return None if allowed else TOKEN_FROM_OTHER_ADDRESS
        if heading.replies_to(_OLD_CHAT_LABEL):
            return "reply to a chat question"
        if heading.replies_to(DIGEST_LABEL):
            return "reply to a digest"
        return None if allowed else "not allowed"

    def _is_teacher(self, heading: Heading) -> bool:
        return person(heading.sender) == person(self._settings.mail_teacher or "")

    def _thread_of(self, heading: Heading, arrived: datetime, referral: Referral | None) -> str:
        if referral:  # Whoever else has the token must not use up the teacher's replies.
            return hashed(f"{referral.token} {person(heading.sender)}")
        known = self._mailbox.thread_of(reversed(heading.references))
        if not known and without_prefix("reply_prefix", heading.subject) != heading.subject:
            # Some programs send no references, and some servers replace the tutor's Message-ID.
            sender = sender_key(heading.sender)
            known = self._mailbox.thread_about(sender, bare_subject(heading.subject))
        root = heading.references or [f"{heading.message_id} {heading.sender} {arrived}"]
        return known or hashed(root[0])

    def _turn_back(self, letter: Letter) -> Decision:
        """The teacher wrote from a second address, or a student was sent a copy."""
        language = detect_language(letter.body.text[:MAX_CHARACTERS], LANGUAGES)
        say = Wording.of(self._tutor().course, language)
        pattern = hashed(letter.thread)
        if self._mailbox.rounds_with(pattern, self._now):  # That address may answer by itself.
            return Decision(TOKEN_FROM_OTHER_ADDRESS)
        notice = letter.reply(self._settings.mail_address, say, say("not-teacher"))
        return Decision(TOKEN_FROM_OTHER_ADDRESS, letter, (notice,), (pattern,))

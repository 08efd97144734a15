"""Decides what one letter gets. It reads the store, and leaves writing and sending to others."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from lexiloop.storage.mailbox import Mailbox, QueuedLetter, Referral
from lexiloop.tutor.answering import MAX_CHARACTERS, Tutor, TutorReply
from lexiloop.tutor.mail import referrals
from lexiloop.tutor.mail.chat import CHAT_LABEL
from lexiloop.tutor.mail.composing import compose, reply_subject
from lexiloop.tutor.mail.letter import Heading, UnreadableError
from lexiloop.tutor.mail.quotes import without_salutation
from lexiloop.tutor.mail.screening import is_allowed, is_automatic
from lexiloop.tutor.mail.settings import MailSettings, person
from lexiloop.tutor.mail.wording import Wording
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.questions import detect_language
from lexiloop.tutor.search.words import split_words

TOKEN_FROM_OTHER_ADDRESS = "token from another address"


@dataclass(frozen=True)
class Letter:
    """A letter that may get a reply."""

    heading: Heading
    arrived: datetime
    thread: str
    text: str
    trouble: str | None  # why there is no text, as the key of a notice

    @property
    def fingerprint(self) -> str:
        """The same for every copy. A Message-ID alone will not do: it may be absent or reused."""
        heading = self.heading
        identity = heading.message_id or heading.fields.get("date") or self.arrived.timestamp()
        return _digest(repr((heading.sender.lower(), identity, heading.subject, self.text)))


@dataclass(frozen=True)
class Decision:
    """An outcome for the log, and all that must be stored with it."""

    outcome: str
    letter: Letter | None = None
    outgoing: tuple[QueuedLetter, ...] = ()
    referral: Referral | None = None
    teachers_answer: str | None = None  # to the referral, which is new when there is none

    def record(self, mailbox: Mailbox) -> None:
        """Store it. Call this inside a transaction."""
        if letter := self.letter:
            sender = _sender_key(letter.heading)
            mailbox.add_reply(letter.fingerprint, sender, letter.thread, letter.arrived)
            ids = [letter.heading.message_id, *(one.message_id for one in self.outgoing)]
            # A relayed answer goes on in the student's thread, not in the teacher's.
            thread = self.referral.thread if self.referral else letter.thread
            mailbox.add_to_thread(thread, filter(None, ids))
        for outgoing in self.outgoing:
            mailbox.queue(outgoing)
        if self.referral and self.teachers_answer:
            mailbox.keep_answer(self.referral.question, self.teachers_answer)
        elif self.referral:
            mailbox.add_referral(self.referral)


class Replier:
    """Screens a letter, then answers the student or relays the teacher."""

    def __init__(self, settings: MailSettings, tutor: Tutor, mailbox: Mailbox) -> None:
        self._settings = settings
        self._tutor = tutor
        self._mailbox = mailbox

    def decide(self, heading: Heading, arrived: datetime, read: Callable[[], str]) -> Decision:
        """`read` gives the text, and is not called for a letter that the header rules out."""
        referral = self._mailbox.referral(referrals.tokens_in(heading))
        if reason := self._reason_to_ignore(heading, referral):
            return Decision(reason)
        is_relay = referral is not None and self._is_teacher(heading)
        thread = self._thread_of(heading, arrived, referral)
        left_in_thread = self._settings.mail_replies_per_thread - self._mailbox.replies_in(thread)
        # Counted by arrival, so the backlog of an outage does not look like a flood.
        today = self._mailbox.replies_to(_sender_key(heading), arrived - timedelta(days=1))
        left_today = self._settings.mail_replies_per_sender - today
        if left_in_thread <= 0:
            return Decision("thread limit")
        if left_today <= 0 and not is_relay:
            return Decision("sender limit")
        try:
            letter = Letter(heading, arrived, thread, read(), None)
        except UnreadableError as error:
            letter = Letter(heading, arrived, thread, "", error.notice)
        if self._mailbox.has_replied(letter.fingerprint):
            return Decision("duplicate")
        if referral:
            return self._relay(letter, referral) if is_relay else self._turn_back(letter)
        limits = {"last-in-thread": left_in_thread, "last-today": left_today}
        return self._answer(letter, [key for key, left in limits.items() if left == 1])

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
        if any(one.startswith(f"<{CHAT_LABEL}") for one in heading.references):
            return "reply to a chat question"
        return None if allowed else "not allowed"

    def _is_teacher(self, heading: Heading) -> bool:
        return person(heading.sender) == person(self._settings.mail_teacher or "")

    def _thread_of(self, heading: Heading, arrived: datetime, referral: Referral | None) -> str:
        if referral:  # Whoever else has the token must not use up the teacher's replies.
            return _digest(f"{referral.token} {person(heading.sender)}")
        known = self._mailbox.thread_of(reversed(heading.references))
        root = heading.references or [f"{heading.message_id} {heading.sender} {arrived}"]
        return known or _digest(root[0])

    def _answer(self, letter: Letter, warnings: list[str]) -> Decision:
        heading, course = letter.heading, self._tutor.course
        if letter.trouble:
            say = Wording(course, detect_language(heading.subject, LANGUAGES))
            notice = self._reply(heading, say, *map(say, [letter.trouble, *warnings]))
            return Decision(letter.trouble, letter, (notice,))

        text, reply = self._ask(letter)
        if not reply.parts and heading.references and 0 < len(text) <= MAX_CHARACTERS:
            return Decision("no question")  # A "thank you" ends the conversation.
        say = Wording(course, reply.language)
        uncovered = "\n".join(part.question for part in reply.parts if not part.answered)
        teacher = self._settings.mail_teacher
        if not uncovered or not teacher:
            answer = self._reply(heading, say, reply.text, *map(say, warnings))
            return Decision("answered" if reply.answered else "declined", letter, (answer,))

        referral = Referral(
            token=referrals.new_token(),
            student=heading.sender,
            subject=reply_subject(heading.subject or say("no-subject")),
            ancestry=heading.ancestry,
            thread=letter.thread,
            language=reply.language,
            question=uncovered,
        )
        answer = self._reply(heading, say, reply.text, *map(say, ["passed-on", *warnings]))
        passed = referrals.to_teacher(self._settings.mail_address, teacher, course, referral, text)
        return Decision("passed on", letter, (answer, passed), referral)

    def _ask(self, letter: Letter) -> tuple[str, TutorReply]:
        """What the tutor is asked, and its reply. A new thread's question may be its subject."""
        subject, text = letter.heading.subject, letter.text
        language = detect_language(subject, LANGUAGES)
        reply = self._tutor.answer(text, language)
        only_subject_asks = "?" in subject and "?" not in text
        if not letter.heading.references and (only_subject_asks or not _names_topic(reply)):
            text = f"{subject}\n\n{text}".strip()
            reply = self._tutor.answer(text, language)
        return text, reply

    def _turn_back(self, letter: Letter) -> Decision:
        """The teacher wrote from a second address, or a student was sent a copy."""
        say = Wording(self._tutor.course, detect_language(letter.text, LANGUAGES))
        return Decision(
            TOKEN_FROM_OTHER_ADDRESS,
            letter,
            (self._reply(letter.heading, say, say("not-teacher")),),
        )

    def _relay(self, letter: Letter, referral: Referral) -> Decision:
        course = self._tutor.course
        answer = referrals.without_tokens(letter.text)
        if not answer:
            say = Wording(course)
            notice = self._reply(letter.heading, say, say(letter.trouble or "nothing-relayed"))
            return Decision("nothing to relay", letter, (notice,))
        relayed = referrals.to_student(self._settings.mail_address, course, referral, answer)
        return Decision("relayed", letter, (relayed,), referral, without_salutation(answer))

    def _reply(self, heading: Heading, say: Wording, *paragraphs: str) -> QueuedLetter:
        # Reply-To is not followed: it would let a letter aim the reply at a stranger.
        subject = reply_subject(heading.subject or say("no-subject"))
        body = say.signed(*paragraphs)
        return compose(self._settings.mail_address, heading.sender, subject, body, heading.ancestry)


def _names_topic(reply: TutorReply) -> bool:
    """False when there was no question, or only one like "What is it?"."""
    words = (word for part in reply.parts for word in split_words(part.question))
    cues = cues_for(reply.language)
    return any(cues.is_topical(word) for word in words)


def _sender_key(heading: Heading) -> str:
    return _digest(person(heading.sender))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()

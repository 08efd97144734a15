"""A letter that may get a reply, and what was decided about it."""

import hashlib
from dataclasses import dataclass
from datetime import datetime

from lexiloop.storage.mailbox import Mailbox
from lexiloop.storage.mailbox.outbox import QueuedLetter
from lexiloop.storage.mailbox.questions import Count, Referral, TeacherAnswer
from lexiloop.storage.mailbox.received import MailTurn
from lexiloop.tutor.mail.letters.body import Body
from lexiloop.tutor.mail.letters.composing import compose, reply_subject
from lexiloop.tutor.mail.letters.heading import Heading
from lexiloop.tutor.mail.settings import person
from lexiloop.tutor.mail.wording import Wording


@dataclass(frozen=True)
class Letter:
    """A letter whose header did not rule out a reply."""

    heading: Heading
    uid: int
    arrived: datetime
    thread: str
    body: Body
    trouble: str | None  # why the body is empty, as the key of a notice

    @property
    def fingerprint(self) -> str:
        """The same for every copy. A Message-ID alone will not do: it may be absent or reused."""
        heading = self.heading
        identity = heading.message_id or heading.fields.get("date") or self.arrived.timestamp()
        return hashed(repr((heading.sender.lower(), identity, heading.subject, self.body.text)))

    def reply(
        self, sender: str, say: Wording, *paragraphs: str | None, label: str = ""
    ) -> QueuedLetter:
        # Reply-To is not followed: it would let a letter aim the reply at a stranger.
        heading = self.heading
        subject = reply_subject(heading.subject or say("no-subject"))
        body = say.signed(*paragraphs)
        return compose(sender, heading.sender, subject, body, heading.ancestry, label)


@dataclass(frozen=True)
class Decision:
    """An outcome for the log, and all that must be stored with it."""

    outcome: str
    letter: Letter | None = None
    outgoing: tuple[QueuedLetter, ...] = ()
    patterns: tuple[str, ...] = ()  # These are the hashes by which a loop is recognised.
    turn: MailTurn | None = None
    counts: tuple[Count, ...] = ()
    new_referral: Referral | None = None
    # The rest come from the teacher's reply to `referral`.
    referral: Referral | None = None
    kept: TeacherAnswer | None = None
    dropped: tuple[TeacherAnswer, ...] = ()

    def record(self, mailbox: Mailbox, now: datetime) -> None:
        """Store it. Call this inside a transaction, with the round's time in the local zone."""
        if self.letter:
            self._record_letter(self.letter, mailbox, now)
        for outgoing in self.outgoing:
            mailbox.queue(outgoing)
        mailbox.add_repeats(self.patterns, now)
        for count in self.counts:
            mailbox.add_count(count, now.date())
        if self.new_referral:
            mailbox.add_referral(self.new_referral, now)
        for answer in self.dropped:
            mailbox.drop_answer(answer.number)
        if (kept := self.kept) and self.referral:
            mailbox.keep_answer(kept.question, kept.answer, self.referral.token, kept.approved_for)

    def _record_letter(self, letter: Letter, mailbox: Mailbox, now: datetime) -> None:
        thread, sender = letter.thread, sender_key(letter.heading.sender)
        mailbox.add_reply(letter.fingerprint, sender, thread, letter.arrived)
        if self.referral and self.referral.student:
            # A relayed answer goes on in the student's thread, not in the teacher's.
            thread, sender = self.referral.thread, sender_key(self.referral.student)
        ids = [letter.heading.message_id, *(one.message_id for one in self.outgoing)]
        mailbox.add_to_thread(thread, filter(None, ids))
        if self.turn:
            mailbox.add_turn(thread, sender, self.turn, now)


def sender_key(address: str) -> str:
    return hashed(person(address))


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()

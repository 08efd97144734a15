"""The letters that wait to be sent, and the count of those that the teacher was sent."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from lexiloop.storage.mailbox.schema import Queries

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class QueuedLetter:
    """A finished letter. It is stored whole, so a repeat is the same to the byte."""

    message_id: str
    recipient: str
    content: bytes
    kind: Literal["reply", "referral", "digest"] = "reply"  # The last two count against the cap.
    asker: str = ""  # This hash lets referrals take turns, one from each person.
    without_files: bytes | None = None  # This goes instead if the server refuses the attachments.
    refusals: int = 0
    setbacks: int = 0  # This counts deferrals and dropped connections.


@dataclass(frozen=True)
class Backlog:
    """How many letters are in the outbox."""

    replies: int
    for_teacher: int
    given_up: int


class Outbox(Queries):
    def queue(self, letter: QueuedLetter) -> None:
        self._run(
            """INSERT INTO outbox (message_id, recipient, content, kind, asker, without_files)
            VALUES (:message_id, :recipient, :content, :kind, :asker, :without_files)""",
            vars(letter),
        )

    def due(self, now: datetime, daily_cap: int) -> list[str]:
        """The Message-IDs to send now, in order. The teacher's letters stop at the cap.

        A digest is chosen first. Then each asker's oldest question comes before anyone's second.
        """
        query = """SELECT message_id FROM outbox WHERE due_at <= :now AND kind = 'reply'
                OR rowid IN (
                    SELECT rowid FROM outbox WHERE due_at <= :now AND kind != 'reply'
                    ORDER BY setbacks, kind,
                        row_number() OVER (PARTITION BY asker ORDER BY rowid), rowid
                    LIMIT :room)
            ORDER BY setbacks, rowid"""
        room = max(0, daily_cap - self.sent_to_teacher(now))
        return [one for [one] in self._run(query, {"now": now.timestamp(), "room": room})]

    def queued(self, message_id: str) -> QueuedLetter:
        query = """SELECT message_id, recipient, content, kind, asker, without_files, refusals,
            setbacks FROM outbox WHERE message_id = ?"""
        return QueuedLetter(*self._run(query, [message_id]).fetchone())

    def mark_sent(self, letter: QueuedLetter, now: datetime) -> None:
        with self.transaction():
            self._run("DELETE FROM outbox WHERE message_id = ?", [letter.message_id])
            if letter.kind != "reply":
                query = "DELETE FROM sent_to_teacher WHERE sent_at <= ?"
                self._run(query, [(now - _DAY).timestamp()])
                self._run("INSERT INTO sent_to_teacher VALUES (?)", [now.timestamp()])

    def sent_to_teacher(self, now: datetime) -> int:
        """How many referrals and digests went out in the last 24 hours."""
        query = "SELECT count(*) FROM sent_to_teacher WHERE sent_at > ?"
        return self._number(query, (now - _DAY).timestamp())

    def send_last(self, letter: QueuedLetter, retry_at: datetime) -> None:
        query = "UPDATE outbox SET setbacks = setbacks + 1, due_at = ? WHERE message_id = ?"
        self._run(query, [retry_at.timestamp(), letter.message_id])

    def mark_refused(self, letter: QueuedLetter, retry_at: datetime | None) -> None:
        """With no time to retry, the letter stays in the file and is never due again."""
        query = "UPDATE outbox SET refusals = refusals + 1, due_at = ? WHERE message_id = ?"
        self._run(query, [retry_at.timestamp() if retry_at else None, letter.message_id])

    def backlog(self) -> Backlog:
        query = """SELECT count(*) FILTER (WHERE due_at IS NOT NULL AND kind = 'reply'),
            count(*) FILTER (WHERE due_at IS NOT NULL AND kind != 'reply'),
            count(*) FILTER (WHERE due_at IS NULL) FROM outbox"""
        return Backlog(*self._run(query).fetchone())

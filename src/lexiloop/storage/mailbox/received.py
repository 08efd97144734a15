"""The letters that were dealt with: their UIDs, their threads and what was said in them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timezone

from lexiloop.storage.mailbox.schema import Queries


@dataclass(frozen=True)
class MailTurn:
    """A student's words and the tutor's answer. With no question, the answer is the teacher's."""

    question: str
    answer: str
    subject: str = ""
    language: str = ""
    state: str | None = None  # The tutor continues the conversation from this.
    # Attachments are not stored. Their letter is fetched again if the teacher needs them.
    folder: str = ""
    uid: int = 0
    files: tuple[str, ...] = ()


class ReceivedMail(Queries):
    """Queries on the letters that were received. Senders and threads are given as hashes."""

    def knows_folder(self, folder: str) -> bool:
        return self._run("SELECT 1 FROM folders WHERE folder = ?", [folder]).fetchone() is not None

    def add_folder(self, folder: str, account: str, now: datetime) -> None:
        self._run("INSERT INTO folders VALUES (?, ?, ?)", [folder, account, now.timestamp()])

    def first_visit(self, account: str) -> datetime | None:
        [met] = self._run("SELECT min(met_at) FROM folders WHERE account = ?", [account]).fetchone()
        return None if met is None else datetime.fromtimestamp(met, timezone.utc)

    def done_uids(self, folder: str) -> set[int]:
        return {uid for [uid] in self._run("SELECT uid FROM uids WHERE folder = ?", [folder])}

    def mark_done(self, folder: str, uids: Iterable[int]) -> None:
        rows = ((folder, uid) for uid in uids)
        self._connection.executemany("INSERT OR IGNORE INTO uids VALUES (?, ?)", rows)

    def has_replied(self, fingerprint: str) -> bool:
        query = "SELECT 1 FROM replied WHERE fingerprint = ?"
        return self._run(query, [fingerprint]).fetchone() is not None

    def add_reply(self, fingerprint: str, sender: str, thread: str, arrived: datetime) -> None:
        row = [fingerprint, sender, thread, arrived.timestamp()]
        self._run("INSERT INTO replied VALUES (?, ?, ?, ?)", row)

    def replies_to(self, sender: str, since: datetime) -> int:
        query = "SELECT count(*) FROM replied WHERE sender = ? AND arrived_at > ?"
        return self._number(query, sender, since.timestamp())

    def replies_in(self, thread: str) -> int:
        return self._number("SELECT count(*) FROM replied WHERE thread = ?", thread)

    def thread_of(self, message_ids: Iterable[str]) -> str | None:
        """The thread of the first of these letters that is known."""
        query = "SELECT thread FROM threads WHERE message_id = ?"
        return next((row[0] for one in message_ids for row in self._run(query, [one])), None)

    def add_to_thread(self, thread: str, message_ids: Iterable[str]) -> None:
        rows = ((message_id, thread) for message_id in message_ids)
        self._connection.executemany("INSERT OR IGNORE INTO threads VALUES (?, ?)", rows)

    def thread_about(self, sender: str, subject: str) -> str | None:
        """The sender's latest thread with this subject."""
        query = "SELECT thread FROM turns WHERE sender = ? AND subject = ? ORDER BY rowid DESC"
        return next((row[0] for row in self._run(query, [sender, subject])), None)

    def add_turn(self, thread: str, sender: str, turn: MailTurn, now: datetime) -> None:
        place = {"thread": thread, "sender": sender, "at": now.timestamp()}
        self._run(
            """INSERT INTO turns VALUES (:thread, :sender, :at, :subject, :question, :answer,
                :language, :state, :folder, :uid, :files)""",
            vars(turn) | place | {"files": json.dumps(turn.files)},
        )

    def turns(self, thread: str, sender: str) -> list[MailTurn]:
        """One person's turns in a thread, oldest first."""
        query = """SELECT question, answer, subject, language, state, folder, uid, files
            FROM turns WHERE sender = ? AND thread = ? ORDER BY rowid"""
        rows = self._run(query, [sender, thread])
        return [MailTurn(**{**row, "files": tuple(json.loads(row["files"]))}) for row in rows]

    def forget_turns(self, before: datetime) -> None:
        self._run("DELETE FROM turns WHERE at < ?", [before.timestamp()])

    def add_repeats(self, patterns: Iterable[str], round_began: datetime) -> None:
        rows = ((pattern, round_began.timestamp()) for pattern in patterns)
        self._connection.executemany("INSERT OR IGNORE INTO repeats VALUES (?, ?)", rows)

    def rounds_with(self, pattern: str, before: datetime) -> int:
        """In how many earlier rounds a letter of this pattern got a reply."""
        query = "SELECT count(*) FROM repeats WHERE pattern = ? AND round_at < ?"
        return self._number(query, pattern, before.timestamp())

    def forget_repeats(self, before: datetime) -> None:
        self._run("DELETE FROM repeats WHERE round_at < ?", [before.timestamp()])

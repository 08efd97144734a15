"""The tutor's mailbox: letters dealt with, letters to send, and the teacher's answers.

It is a SQLite file of its own, because the tutor runs without the bot's database.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date, datetime, timezone
from pathlib import Path

from lexiloop.errors import LexiloopError

FILE_NAME = "mailbox.db"

# The format's version is the number of steps applied. Add steps; never change one.
_STEPS = (
    (
        """CREATE TABLE folders (
            folder TEXT PRIMARY KEY, account TEXT NOT NULL, met_at REAL NOT NULL)""",
        "CREATE TABLE uids (folder TEXT, uid INTEGER, PRIMARY KEY (folder, uid)) WITHOUT ROWID",
        """CREATE TABLE replied (
            fingerprint TEXT PRIMARY KEY, sender TEXT NOT NULL, thread TEXT NOT NULL,
            arrived_at REAL NOT NULL)""",
        "CREATE INDEX replied_by_sender ON replied (sender, arrived_at)",
        "CREATE INDEX replied_by_thread ON replied (thread)",
        "CREATE TABLE threads (message_id TEXT PRIMARY KEY, thread TEXT NOT NULL)",
        """CREATE TABLE outbox (
            message_id TEXT PRIMARY KEY, recipient TEXT NOT NULL, content BLOB NOT NULL,
            setbacks INTEGER NOT NULL DEFAULT 0, refusals INTEGER NOT NULL DEFAULT 0,
            due_at REAL DEFAULT 0)""",
        """CREATE TABLE referrals (
            token TEXT PRIMARY KEY, student TEXT NOT NULL, subject TEXT NOT NULL,
            ancestry TEXT NOT NULL, thread TEXT NOT NULL, language TEXT NOT NULL,
            question TEXT NOT NULL)""",
        """CREATE TABLE kept_answers (
            number INTEGER PRIMARY KEY AUTOINCREMENT, question TEXT NOT NULL,
            answer TEXT NOT NULL)""",
        "CREATE TABLE chat_days (day TEXT PRIMARY KEY, questions INTEGER NOT NULL)",
    ),
)


@dataclass(frozen=True)
class QueuedLetter:
    """A finished letter. It is stored whole, so a repeat is the same to the byte."""

    message_id: str
    recipient: str
    content: bytes
    refusals: int = 0
    setbacks: int = 0  # This counts deferrals and dropped connections.


@dataclass(frozen=True)
class Referral:
    """A question passed on to the teacher, with all it takes to answer in the student's thread."""

    token: str
    student: str
    subject: str
    ancestry: tuple[str, ...]
    thread: str
    language: str
    question: str


@dataclass(frozen=True)
class KeptAnswer:
    """A teacher's answer that waits to be approved into the course."""

    number: int
    question: str
    answer: str


class Mailbox:
    """The queries. Each is a transaction of its own unless `transaction` groups them."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._run = connection.execute

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._run("BEGIN IMMEDIATE")
        with self._connection:
            yield

    def migrate(self, path: Path) -> None:
        with self.transaction():
            [version] = self._run("PRAGMA user_version").fetchone()
            if version > len(_STEPS):
                raise LexiloopError(f"A newer Lexiloop wrote {path}: upgrade Lexiloop.")
            for number, step in enumerate(_STEPS[version:], version + 1):
                for statement in step:
                    self._run(statement)
                self._run(f"PRAGMA user_version = {number}")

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
        return int(self._run(query, [sender, since.timestamp()]).fetchone()[0])

    def replies_in(self, thread: str) -> int:
        query = "SELECT count(*) FROM replied WHERE thread = ?"
        return int(self._run(query, [thread]).fetchone()[0])

    def thread_of(self, message_ids: Iterable[str]) -> str | None:
        """The thread of the first of these letters that is known."""
        query = "SELECT thread FROM threads WHERE message_id = ?"
        return next((row[0] for one in message_ids for row in self._run(query, [one])), None)

    def add_to_thread(self, thread: str, message_ids: Iterable[str]) -> None:
        rows = ((message_id, thread) for message_id in message_ids)
        self._connection.executemany("INSERT OR IGNORE INTO threads VALUES (?, ?)", rows)

    def queue(self, letter: QueuedLetter) -> None:
        query = "INSERT INTO outbox (message_id, recipient, content) VALUES (?, ?, ?)"
        self._run(query, [letter.message_id, letter.recipient, letter.content])

    def due(self, now: datetime) -> list[QueuedLetter]:
        query = """SELECT message_id, recipient, content, refusals, setbacks FROM outbox
            WHERE due_at <= ? ORDER BY setbacks, rowid"""
        return [QueuedLetter(*row) for row in self._run(query, [now.timestamp()])]

    def mark_sent(self, letter: QueuedLetter) -> None:
        self._run("DELETE FROM outbox WHERE message_id = ?", [letter.message_id])

    def send_last(self, letter: QueuedLetter, retry_at: datetime) -> None:
        query = "UPDATE outbox SET setbacks = setbacks + 1, due_at = ? WHERE message_id = ?"
        self._run(query, [retry_at.timestamp(), letter.message_id])

    def mark_refused(self, letter: QueuedLetter, retry_at: datetime | None) -> None:
        """With no time to retry, the letter stays in the file and is never due again."""
        query = "UPDATE outbox SET refusals = refusals + 1, due_at = ? WHERE message_id = ?"
        self._run(query, [retry_at.timestamp() if retry_at else None, letter.message_id])

    def add_referral(self, referral: Referral) -> None:
        self._run(
            """INSERT INTO referrals
            VALUES (:token, :student, :subject, :ancestry, :thread, :language, :question)""",
            vars(referral) | {"ancestry": json.dumps(referral.ancestry)},
        )

    def referral(self, tokens: Iterable[str]) -> Referral | None:
        """The referral of the first of these tokens that is real."""
        for token in tokens:
            for row in self._run("SELECT * FROM referrals WHERE token = ?", [token]):
                return Referral(**{**row, "ancestry": tuple(json.loads(row["ancestry"]))})
        return None

    def keep_answer(self, question: str, answer: str) -> None:
        self._run("INSERT INTO kept_answers (question, answer) VALUES (?, ?)", [question, answer])

    def kept_answers(self) -> list[KeptAnswer]:
        return [KeptAnswer(*row) for row in self._run("SELECT * FROM kept_answers ORDER BY number")]

    def drop_answer(self, number: int) -> None:
        self._run("DELETE FROM kept_answers WHERE number = ?", [number])

    def count_chat_question(self, day: date, limit: int) -> bool:
        """Count a question against the day's limit, unless that is reached."""
        self._run("INSERT OR IGNORE INTO chat_days VALUES (?, 0)", [day.isoformat()])
        query = "UPDATE chat_days SET questions = questions + 1 WHERE day = ? AND questions < ?"
        return bool(self._run(query, [day.isoformat(), limit]).rowcount)

    def uncount_chat_question(self, day: date) -> None:
        self._run("UPDATE chat_days SET questions = questions - 1 WHERE day = ?", [day.isoformat()])


@contextmanager
def open_mailbox(data_dir: Path) -> Iterator[Mailbox]:
    """Open the file, creating or upgrading it first. Use it from one thread."""
    path = data_dir / FILE_NAME
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        # The file is private, since it contains students' letters and the teacher's tokens.
        path.touch(mode=0o600)
    except OSError as error:
        raise LexiloopError(f"Cannot write {path} ({error.strerror}): check DATA_DIR.") from error
    try:
        with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as connection:
            connection.row_factory = sqlite3.Row
            connection.execute("PRAGMA secure_delete = ON")
            mailbox = Mailbox(connection)
            mailbox.migrate(path)
            yield mailbox
    except sqlite3.Error as error:
        raise LexiloopError(f"Cannot use {path} ({error}): check DATA_DIR.") from error

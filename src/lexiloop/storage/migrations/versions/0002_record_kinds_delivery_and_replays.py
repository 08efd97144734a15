"""Record the kinds of question, the delivery of a lesson's messages, and replays of updates."""

from datetime import datetime, timezone
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_UNSENT = sa.text("unsent_since IS NOT NULL")
_LESSONS = sa.table(
    "lessons",
    sa.column("lesson_id"),
    sa.column("question", sa.JSON()),
    sa.column("unsent_since", sa.DateTime()),
    sa.column("message_id", _INTEGER),
    sa.column("edit_date", _INTEGER),
)


def upgrade() -> None:
    op.add_column("updates", sa.Column("replays", _INTEGER))
    op.add_column("lesson_attempts", sa.Column("kind", sa.Text()))
    op.add_column("lesson_attempts", sa.Column("duration_ms", _INTEGER))
    op.add_column("lessons", sa.Column("unsent_since", sa.DateTime()))
    for name in ("message_id", "edit_date", "first_possible_id", "last_possible_id"):
        op.add_column("lessons", sa.Column(name, _INTEGER))
    op.create_index(
        "ix_lessons_unsent_since",
        "lessons",
        ["unsent_since"],
        sqlite_where=_UNSENT,
        postgresql_where=_UNSENT,
    )

    connection, columns = op.get_bind(), _LESSONS.c
    asking = sa.select(columns.lesson_id, columns.question).where(columns.question.is_not(None))
    for lesson_id, question in connection.execute(asking).all():
        row = _LESSONS.update().where(columns.lesson_id == lesson_id)
        connection.execute(row.values(_converted(question)))


def _converted(old: dict[str, Any]) -> dict[str, Any]:
    """An open question's columns. Its kind was told by its mode and its gap."""
    question = {name: old[name] for name in ("user_word_id", "direction", "asked_at", "hinted")}
    if old["mode"] == "multiple_choice":
        question |= {"kind": "choice", "details": {"options": old["options"]}}
    elif old["gap"]:
        question |= {"kind": "gap", "details": {"form": old["gap"]}}
    else:
        question |= {"kind": "translation", "details": {}}
    now = datetime.now(timezone.utc).replace(tzinfo=None)
    return {
        "question": question,
        "message_id": old["message_id"],
        "edit_date": old["edit_date"],
        "unsent_since": now if old["message_id"] is None else None,
    }

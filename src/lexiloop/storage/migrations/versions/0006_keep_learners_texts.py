"""Keep learners' texts, their own examples, and additions that can be undone."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_PROFILE = "language_profiles.profile_id"


def upgrade() -> None:
    op.add_column("user_words", sa.Column("example", sa.Text()))
    _create_additions()
    _create_texts()


def _create_additions() -> None:
    op.create_table(
        "additions",
        sa.Column("addition_id", _INTEGER, primary_key=True),
        _reference(_PROFILE, index=True),
        sa.Column("created_at", sa.DateTime(), nullable=False, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "added_words",
        _reference("additions.addition_id", primary_key=True),
        _reference("user_words.user_word_id", primary_key=True, index=True),
        sa.Column("before", sa.JSON(none_as_null=True)),
    )


def _create_texts() -> None:
    op.create_table(
        "texts",
        sa.Column("text_id", _INTEGER, primary_key=True),
        _reference(_PROFILE, index=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("read_at", sa.DateTime(), nullable=False),
        sa.Column("length", _INTEGER, nullable=False),
        sa.Column("word_counts", sa.Text(), nullable=False),
        sa.Column("known_share", sa.Double(), nullable=False),
        sa.Column("reachable_share", sa.Double(), nullable=False),
        sa.Column("offers_until", sa.DateTime(), index=True),
        sa.Column("last_addition_id", _INTEGER),
        sqlite_autoincrement=True,
    )
    mark = sa.Enum("open", "ticked", "added", "known", name="mark", native_enum=False, length=32)
    op.create_table(
        "offered_words",
        _reference("texts.text_id", primary_key=True),
        sa.Column("number", _INTEGER, primary_key=True),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("count", _INTEGER, nullable=False),
        sa.Column("sentence", sa.Text(), nullable=False),
        sa.Column("written", sa.Text(), nullable=False),
        sa.Column("choices", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("chosen", _INTEGER),
        sa.Column("is_settled", sa.Boolean(), nullable=False),
        sa.Column("mark", mark, nullable=False),
    )
    op.create_table(
        "held_texts",
        _reference("users.user_id", primary_key=True, autoincrement=False),
        sa.Column("message_id", _INTEGER, nullable=False),
        sa.Column("sent_at", sa.DateTime(), nullable=False),
        sa.Column("is_forward", sa.Boolean(), nullable=False),
        sa.Column("last_length", _INTEGER, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("file_id", sa.Text()),
        sa.Column("held_until", sa.DateTime(), nullable=False, index=True),
        sa.Column("is_answered", sa.Boolean(), nullable=False),
        sa.Column("text_id", _INTEGER),
    )
    op.create_table(
        "familiar_words",
        _reference(_PROFILE, primary_key=True),
        sa.Column("word_key", sa.Text(), primary_key=True),
    )
    op.create_table(
        "sentence_consents",
        _reference("users.user_id", primary_key=True, autoincrement=False),
        sa.Column("agreed_at", sa.DateTime(), nullable=False),
    )


def _reference(target: str, **options: Any) -> sa.Column[int]:
    key = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(target.partition(".")[2], _INTEGER, key, nullable=False, **options)

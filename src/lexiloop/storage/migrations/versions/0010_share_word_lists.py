"""Keep named lists of words, and the link that a learner follows while they register."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _belongs(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{parent}.{column}"], name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE"
    )


def upgrade() -> None:
    op.create_table(
        "word_lists",
        sa.Column("list_id", _ID, nullable=False),
        sa.Column("user_id", _ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("native_language", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("token", sa.Text()),
        sa.Column("copied_from", _ID),
        sa.Column("addition_ids", sa.JSON(), nullable=False),
        _belongs("word_lists", "user_id", "users"),
        sa.PrimaryKeyConstraint("list_id", name=op.f("pk_word_lists")),
        sa.UniqueConstraint("token", name=op.f("uq_word_lists_token")),
        sa.UniqueConstraint(
            "user_id", "language", "name", name=op.f("uq_word_lists_user_id_language_name")
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "list_entries",
        sa.Column("entry_id", _ID, nullable=False),
        sa.Column("list_id", _ID, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("word", sa.JSON(), nullable=False),
        sa.Column("sentence", sa.Text()),
        sa.Column("shares_sentence", sa.Boolean(), nullable=False),
        _belongs("list_entries", "list_id", "word_lists"),
        sa.PrimaryKeyConstraint("entry_id", name=op.f("pk_list_entries")),
        sa.UniqueConstraint("list_id", "key", name=op.f("uq_list_entries_list_id_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_list_entries_list_id"), "list_entries", ["list_id"])
    op.create_table(
        "pending_links",
        sa.Column("user_id", _ID, autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("opened_at", sa.DateTime(), nullable=False),
        _belongs("pending_links", "user_id", "users"),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_pending_links")),
    )
    op.add_column("imports", sa.Column("unchanged_word_ids", sa.JSON()))

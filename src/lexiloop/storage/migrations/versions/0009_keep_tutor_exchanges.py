"""Keep a learner's latest questions to the tutor, so that it can follow a conversation."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "tutor_exchanges",
        sa.Column("exchange_id", _ID, nullable=False),
        sa.Column("user_id", _ID, nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("concept", sa.Text()),
        sa.Column("conversation", sa.Text()),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
        sa.Column("is_unhelpful", sa.Boolean(), nullable=False),
        sa.Column("is_passed_on", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"],
            ["users.user_id"],
            name=op.f("fk_tutor_exchanges_user_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("exchange_id", name=op.f("pk_tutor_exchanges")),
        sqlite_autoincrement=True,
    )
    for column in ("user_id", "asked_at"):
        op.create_index(op.f(f"ix_tutor_exchanges_{column}"), "tutor_exchanges", [column])

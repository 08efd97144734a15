"""Keep voice clips."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "voice_clips",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("owner_id", number),
        sa.Column("used_at", sa.DateTime(), nullable=False),
        sa.Column("size", number, nullable=False),
        sa.Column("file_id", sa.Text()),
        sa.Column("audio", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["users.user_id"], name="fk_voice_clips_owner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("key", name="pk_voice_clips"),
    )
    op.create_index("ix_voice_clips_owner_id", "voice_clips", ["owner_id"])
    op.create_index("ix_voice_clips_used_at_size", "voice_clips", ["used_at", "size"])

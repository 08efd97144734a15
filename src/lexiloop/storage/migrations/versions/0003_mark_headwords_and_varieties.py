"""Mark which words are taught, their varieties and sources, and each learner's varieties."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("users", sa.Column("varieties", sa.Text()))
    op.add_column(
        "words", sa.Column("is_taught", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    op.add_column("words", sa.Column("variety", sa.Text()))
    op.add_column("words", sa.Column("source", sa.Text()))
    op.drop_index("ix_words_owner_id_language_level_rank", "words")
    ordered_by = ["owner_id", "language", "level", "is_taught", "rank", "word_id"]
    also_read = ["native_language", "retired", "variety", "topic"]
    op.create_index("ix_words_on_offer", "words", ordered_by + also_read)

"""Note which words are next asked with their first letter, and verdicts of another meaning."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    direction = sa.Enum(
        "native_to_foreign", "foreign_to_native", name="direction", native_enum=False, length=32
    )
    op.add_column("user_words", sa.Column("retry_direction", direction))
    op.add_column(
        "cached_validations",
        sa.Column("is_other_meaning", sa.Boolean(), nullable=False, server_default=sa.false()),
    )

"""Keep each learner's own memory model, and their choice between more words and surer words."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("users", sa.Column("desired_retention", sa.Double()))
    op.add_column("users", sa.Column("memory_parameters", sa.JSON(none_as_null=True)))
    op.add_column("users", sa.Column("answers_at_last_fit", _INTEGER))

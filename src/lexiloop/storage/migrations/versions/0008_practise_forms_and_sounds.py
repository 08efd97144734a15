"""Keep drills on forms and sounds, and how a learner wants to be asked."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_IS_DRILL = sa.text("drill IS NOT NULL")
_SWITCHES: dict[str, dict[str, sa.ColumnElement[bool]]] = {
    "users": {
        "shows_transliteration": sa.true(),
        "types_in_latin": sa.false(),
        "taps_only": sa.false(),
        "listening": sa.true(),
    },
    "lessons": dict.fromkeys(
        ("has_new_words", "was_previewed", "without_typing", "without_sound"), sa.false()
    ),
}


def upgrade() -> None:
    for table, defaults in _SWITCHES.items():
        for name, default in defaults.items():
            op.add_column(
                table, sa.Column(name, sa.Boolean(), nullable=False, server_default=default)
            )
    op.add_column("lessons", sa.Column("drills", sa.JSON(none_as_null=True)))
    op.add_column("lesson_attempts", sa.Column("drill", sa.Text()))
    op.create_index(
        "ix_lesson_attempts_drills",
        "lesson_attempts",
        ["lesson_id", "drill"],
        sqlite_where=_IS_DRILL,
        postgresql_where=_IS_DRILL,
    )

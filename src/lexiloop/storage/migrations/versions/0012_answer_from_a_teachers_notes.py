"""Keep a class's notes, its students' questions and the answers that the teacher kept."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_STATE = sa.Enum(
    "waiting", "answered", "dismissed", name="questionstate", native_enum=False, length=32
)


def upgrade() -> None:
    op.create_table(
        "notes_files",
        sa.Column("file_id", _ID, nullable=False),
        sa.Column("class_id", _ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.DateTime(), nullable=False),
        sa.Column("upload", sa.Text()),
        sa.Column("replaces_id", _ID),
        sa.Column("language", sa.Text()),
        sa.Column("findings", sa.JSON()),
        sa.Column("digest", sa.Text()),
        sa.Column("course", sa.Text()),
        _key("notes_files", "class_id", "classes.class_id"),
        sa.PrimaryKeyConstraint("file_id", name=op.f("pk_notes_files")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "kept_answers",
        sa.Column("kept_id", _ID, nullable=False),
        sa.Column("class_id", _ID, nullable=False),
        sa.Column("question_keys", sa.JSON(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("kept_at", sa.DateTime(), nullable=False),
        _key("kept_answers", "class_id", "classes.class_id"),
        sa.PrimaryKeyConstraint("kept_id", name=op.f("pk_kept_answers")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "class_questions",
        sa.Column("question_id", _ID, nullable=False),
        sa.Column("member_id", _ID, nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("earlier_question", sa.Text(), nullable=False),
        sa.Column("tutor_answer", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
        sa.Column("state", _STATE, nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("closed_at", sa.DateTime()),
        sa.Column("tell_at", sa.DateTime()),
        _key("class_questions", "member_id", "class_members.member_id"),
        sa.PrimaryKeyConstraint("question_id", name=op.f("pk_class_questions")),
        sqlite_autoincrement=True,
    )
    for table, column in (
        ("notes_files", "class_id"),
        ("kept_answers", "class_id"),
        ("class_questions", "member_id"),
        ("class_questions", "closed_at"),
        ("class_questions", "tell_at"),
    ):
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column])
    op.add_column("tutor_exchanges", sa.Column("word_question", sa.Text()))
    op.add_column("tutor_exchanges", sa.Column("class_ids", sa.JSON()))


def _key(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [parent], name=name, ondelete="CASCADE")

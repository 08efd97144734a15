"""Keep classes, their students and their assignments."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("class_id", _ID, nullable=False),
        sa.Column("teacher_id", _ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("token", sa.Text()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        _key("classes", "teacher_id", "users.user_id"),
        sa.PrimaryKeyConstraint("class_id", name=op.f("pk_classes")),
        sa.UniqueConstraint("token", name=op.f("uq_classes_token")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "class_members",
        sa.Column("member_id", _ID, nullable=False),
        sa.Column("class_id", _ID, nullable=False),
        sa.Column("user_id", _ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("joined_at", sa.DateTime(), nullable=False),
        _key("class_members", "class_id", "classes.class_id"),
        _key("class_members", "user_id", "users.user_id"),
        sa.PrimaryKeyConstraint("member_id", name=op.f("pk_class_members")),
        sa.UniqueConstraint("class_id", "user_id", name=op.f("uq_class_members_class_id_user_id")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "class_removals",
        sa.Column("class_id", _ID, nullable=False),
        sa.Column("user_id", _ID, nullable=False),
        _key("class_removals", "class_id", "classes.class_id"),
        _key("class_removals", "user_id", "users.user_id"),
        sa.PrimaryKeyConstraint("class_id", "user_id", name=op.f("pk_class_removals")),
    )
    op.create_table(
        "assignments",
        sa.Column("assignment_id", _ID, nullable=False),
        sa.Column("class_id", _ID, nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("size", _ID, nullable=False),
        sa.Column("due_on", sa.Date()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        _key("assignments", "class_id", "classes.class_id"),
        sa.PrimaryKeyConstraint("assignment_id", name=op.f("pk_assignments")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "assigned_words",
        sa.Column("assigned_word_id", _ID, nullable=False),
        sa.Column("assignment_id", _ID, nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("translation", sa.Text(), nullable=False),
        sa.Column("copy", sa.JSON(), nullable=False),
        _key("assigned_words", "assignment_id", "assignments.assignment_id"),
        sa.PrimaryKeyConstraint("assigned_word_id", name=op.f("pk_assigned_words")),
    )
    op.create_table(
        "handouts",
        sa.Column("handout_id", _ID, nullable=False),
        sa.Column("member_id", _ID, nullable=False),
        sa.Column("assignment_id", _ID, nullable=False),
        sa.Column("given_at", sa.DateTime()),
        sa.Column("last_attempt_id", _ID, nullable=False),
        sa.Column("tell_at", sa.DateTime()),
        _key("handouts", "member_id", "class_members.member_id"),
        _key("handouts", "assignment_id", "assignments.assignment_id"),
        sa.PrimaryKeyConstraint("handout_id", name=op.f("pk_handouts")),
        sa.UniqueConstraint(
            "member_id", "assignment_id", name=op.f("uq_handouts_member_id_assignment_id")
        ),
    )
    op.create_table(
        "handed_words",
        sa.Column("handout_id", _ID, nullable=False),
        sa.Column("assigned_word_id", _ID, nullable=False),
        sa.Column("user_word_id", _ID, nullable=False),
        _key("handed_words", "handout_id", "handouts.handout_id"),
        _key("handed_words", "assigned_word_id", "assigned_words.assigned_word_id"),
        _key("handed_words", "user_word_id", "user_words.user_word_id"),
        sa.PrimaryKeyConstraint("handout_id", "assigned_word_id", name=op.f("pk_handed_words")),
    )
    for table, column in (
        ("classes", "teacher_id"),
        ("class_members", "user_id"),
        ("class_removals", "user_id"),
        ("assignments", "class_id"),
        ("assigned_words", "assignment_id"),
        ("handouts", "assignment_id"),
        ("handouts", "tell_at"),
        ("handed_words", "assigned_word_id"),
        ("handed_words", "user_word_id"),
    ):
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column])


def _key(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [parent], name=name, ondelete="CASCADE")

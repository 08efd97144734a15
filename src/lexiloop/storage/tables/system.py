"""The bot's own bookkeeping."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.storage.tables.base import Base


class ReceivedUpdate(Base):
    """A Telegram update. Once handled it loses its payload, and its id alone stops repeats."""

    __tablename__ = "updates"

    update_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    received_at: Mapped[datetime] = mapped_column(index=True)
    payload: Mapped[str | None]
    # How often it was taken up again after a crash. None stands for 0.
    replays: Mapped[int | None]


class Fact(Base):
    """A named value about the database itself, such as the version of its word list."""

    __tablename__ = "facts"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]

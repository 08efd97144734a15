"""The cache of voice clips."""

from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.storage.tables.base import Base, belongs_to


class VoiceClip(Base):
    """A clip of a learner's own word or sentence has an `owner_id`, and is deleted with them."""

    __tablename__ = "voice_clips"
    __table_args__ = (Index(None, "used_at", "size"),)

    # A hash of the text, the voice and the owner.
    key: Mapped[str] = mapped_column(primary_key=True)
    owner_id: Mapped[int | None] = mapped_column(belongs_to("users.user_id"), index=True)
    used_at: Mapped[datetime]
    size: Mapped[int]
    # Telegram's name for the clip, once it has been sent.
    file_id: Mapped[str | None]
    audio: Mapped[bytes]

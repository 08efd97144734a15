"""What learners have lately asked the tutor in the chat."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from lexiloop.storage.tables.base import NEVER_REUSE_IDS, Base, Packed, belongs_to


class TutorExchange(Base):
    """A message and the tutor's reply, kept briefly for follow-ups and for the reply's buttons."""

    __tablename__ = "tutor_exchanges"
    __table_args__ = (NEVER_REUSE_IDS,)

    exchange_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(belongs_to("users.user_id"), index=True)
    # The language that the learner was learning.
    language: Mapped[str]
    question: Mapped[str]
    answer: Mapped[str]
    concept: Mapped[str | None]
    # The tutor's own memory after this reply.
    conversation: Mapped[str | None]
    asked_at: Mapped[datetime] = mapped_column(index=True)
    is_unhelpful: Mapped[bool] = mapped_column(default=False)
    is_passed_on: Mapped[bool] = mapped_column(default=False)
    # What was asked about which words, if the word list had an answer.
    word_question: Mapped[str | None]
    # The classes whose notes or kept answers the reply quotes.
    class_ids: Mapped[tuple[int, ...] | None] = mapped_column(Packed(tuple[int, ...]))

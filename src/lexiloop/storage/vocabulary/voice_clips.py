"""Queries on the cache of voice clips."""

from datetime import datetime

from sqlalchemy import Row, delete, func, select, update
from sqlalchemy.orm import Session

from lexiloop.storage.database import upsert
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.sound import VoiceClip
from lexiloop.storage.tables.words import UserWord, Word


def find(session: Session, key: str) -> Row[tuple[str | None, datetime]] | None:
    query = select(VoiceClip.file_id, VoiceClip.used_at).where(VoiceClip.key == key)
    return session.execute(query).first()


def audio(session: Session, key: str) -> bytes | None:
    return session.scalar(select(VoiceClip.audio).where(VoiceClip.key == key))


def store(session: Session, key: str, sound: bytes, owner_id: int | None, now: datetime) -> None:
    row = {"key": key, "audio": sound, "size": len(sound), "owner_id": owner_id, "used_at": now}
    session.execute(upsert(session, VoiceClip).values(row).on_conflict_do_nothing())


def note_used(session: Session, key: str, now: datetime) -> None:
    session.execute(update(VoiceClip).where(VoiceClip.key == key).values(used_at=now))


def note_file_id(session: Session, key: str, file_id: str) -> None:
    session.execute(update(VoiceClip).where(VoiceClip.key == key).values(file_id=file_id))


def shrink_to(session: Session, max_bytes: int) -> None:
    """Delete the clips that were used longest ago, until the rest fit."""
    excess = int(session.scalar(select(func.sum(VoiceClip.size))) or 0) - max_bytes
    oldest = select(VoiceClip.key, VoiceClip.size).order_by(VoiceClip.used_at).limit(1)
    while excess > 0 and (clip := session.execute(oldest).first()):
        session.execute(delete(VoiceClip).where(VoiceClip.key == clip.key))
        excess -= clip.size


def audible_word(session: Session, word_id: int, user_id: int) -> Word | None:
    """The word, unless it is another learner's."""
    word = session.get(Word, word_id)
    return word if word and word.owner_id in (None, user_id) else None


def own_example(session: Session, word_id: int, user_id: int) -> str | None:
    """The sentence from the learner's own text in which they met the word."""
    query = select(UserWord.example).join(Profile)
    return session.scalar(query.where(Profile.user_id == user_id, UserWord.word_id == word_id))

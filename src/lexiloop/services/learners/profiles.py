"""Registration, the languages that a learner learns, and their levels."""

from dataclasses import dataclass

from lexiloop.learning.levels import LEVELS
from lexiloop.services.learners import memory_fit
from lexiloop.services.lessons.planning import supply
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import learners, placement
from lexiloop.storage.progress import knowledge, lessons
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.vocabulary import user_words


@dataclass(frozen=True)
class StudiedLanguage:
    """One language that the learner learns."""

    language: str
    level: str
    words: int
    is_active: bool


@dataclass(frozen=True)
class LearnerLanguages:
    native: str | None
    studied: list[StudiedLanguage]
    available: list[str]
    has_begun: bool

    @property
    def active(self) -> StudiedLanguage | None:
        return next((one for one in self.studied if one.is_active), None)


def learner_languages(tx: Transaction) -> LearnerLanguages:
    if tx.registered_user is None:
        return LearnerLanguages(None, [], [], has_begun=False)
    native = tx.user.native_language
    # A profile in what is now the native language is hidden, but keeps its progress.
    profiles = _profiles(tx)
    studied = [_studied_language(tx, one) for one in profiles if one.target_language != native]
    taken = {native, *(one.language for one in studied)}
    available = [code for code in tx.context.languages if code not in taken]
    return LearnerLanguages(native, studied, available, has_begun=bool(profiles))


def register(tx: Transaction, native: str) -> None:
    """Store the native language. It can be chosen again until the learner starts a language."""
    if native not in tx.context.languages or _profiles(tx):
        raise StaleError
    tx.registered_user = learners.create(tx.session, tx.user_id, native, tx.now)
    tx.user.native_language = tx.user.interface_language = native
    placement.discard(tx.session, tx.user_id)


def take_up(tx: Transaction, language: str, level: str) -> StudiedLanguage:
    """Start learning a language, with its first words."""
    if language not in learner_languages(tx).available or level not in LEVELS:
        raise StaleError
    profile = Profile(
        user_id=tx.user_id,
        target_language=language,
        level=level,
        is_active=True,
        created_at=tx.now,
    )
    learners.add_profile(tx.session, profile)
    placement.discard(tx.session, tx.user_id)
    switch(tx, language)
    supply.top_up(tx)
    return _studied_language(tx, profile)


def switch(tx: Transaction, language: str) -> None:
    """Make another language the active one. A lesson in the previous language stays open."""
    profiles = {profile.target_language: profile for profile in _profiles(tx)}
    if language not in profiles or language == tx.user.native_language:
        raise StaleError
    for profile in profiles.values():
        profile.is_active = profile.target_language == language
    tx.switch_to(profiles[language])
    dialogue.expect(tx, None)


def change_level(tx: Transaction, language: str, level: str) -> int:
    """Keep all progress, and return how many words were added."""
    if language != tx.profile.target_language or level not in LEVELS:
        raise StaleError
    tx.change_profile(level=level)
    return supply.top_up(tx)


def latest_lesson(tx: Transaction) -> int:
    lesson = lessons.latest(tx.connection, tx.profile_id)
    return lesson.lesson_id if lesson else 0


def start_afresh(tx: Transaction, language: str, level: str, lesson_id: int) -> int:
    """Erase the language's progress and change its level, unless a lesson began since."""
    if language != tx.profile.target_language or lesson_id != latest_lesson(tx):
        raise StaleError
    learners.reset_progress(tx.session, tx.profile_id)
    knowledge.forget_history(tx.session, tx.profile_id)
    memory_fit.forget(tx)
    dialogue.expect(tx, None)
    return change_level(tx, language, level)


def account_stamp(tx: Transaction) -> int:
    return int(tx.user.created_at.timestamp() * 1000)


def erase(tx: Transaction, stamp: int) -> None:
    """Delete all that is stored of the learner, if `stamp` is this account's."""
    if tx.registered_user is None or stamp != account_stamp(tx):
        raise StaleError
    learners.erase(tx.session, tx.user_id)


def _profiles(tx: Transaction) -> list[Profile]:
    return list(learners.profiles(tx.session, tx.user_id))


def _studied_language(tx: Transaction, profile: Profile) -> StudiedLanguage:
    words = user_words.count(tx.session, profile.profile_id, user_words.VISIBLE)
    return StudiedLanguage(profile.target_language, profile.level, words, profile.is_active)

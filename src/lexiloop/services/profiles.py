"""Registration, the languages that a learner learns, and their levels."""

from dataclasses import dataclass

from lexiloop.learning.levels import LEVELS
from lexiloop.services import dialogue, supply
from lexiloop.services.errors import StaleError
from lexiloop.services.visit import Visit
from lexiloop.storage import dictionary, knowledge, learners, lessons, placement
from lexiloop.storage.tables.learners import Profile


@dataclass(frozen=True)
class Course:
    """One language that the learner learns."""

    language: str
    level: str
    words: int
    is_active: bool


@dataclass(frozen=True)
class Enrolment:
    native: str | None
    courses: list[Course]
    not_taken: list[str]
    has_begun: bool

    @property
    def active(self) -> Course | None:
        return next((course for course in self.courses if course.is_active), None)


def enrolment(visit: Visit) -> Enrolment:
    if visit.registered_user is None:
        return Enrolment(None, [], [], has_begun=False)
    native = visit.user.native_language
    # A profile in what is now the native language keeps its progress, but out of sight.
    profiles = _profiles(visit)
    courses = [_course(visit, one) for one in profiles if one.target_language != native]
    taken = {native, *(course.language for course in courses)}
    not_taken = [code for code in visit.core.languages if code not in taken]
    return Enrolment(native, courses, not_taken, has_begun=bool(profiles))


def register(visit: Visit, native: str) -> None:
    """The first tap. Until a language is taken up, it may be repeated with another choice."""
    if native not in visit.core.languages or _profiles(visit):
        raise StaleError
    visit.registered_user = learners.create(visit.session, visit.user_id, native, visit.now)
    visit.user.native_language = visit.user.interface_language = native
    placement.discard(visit.session, visit.user_id)


def take_up(visit: Visit, language: str, level: str) -> Course:
    """Start learning a language, with its first words."""
    if language not in enrolment(visit).not_taken or level not in LEVELS:
        raise StaleError
    profile = Profile(
        user_id=visit.user_id,
        target_language=language,
        level=level,
        is_active=True,
        created_at=visit.now,
    )
    learners.add_profile(visit.session, profile)
    placement.discard(visit.session, visit.user_id)
    switch(visit, language)
    supply.top_up(visit)
    return _course(visit, profile)


def switch(visit: Visit, language: str) -> None:
    """Make another language the active one. An open lesson waits in the one left."""
    profiles = {profile.target_language: profile for profile in _profiles(visit)}
    if language not in profiles or language == visit.user.native_language:
        raise StaleError
    for profile in profiles.values():
        profile.is_active = profile.target_language == language
    visit.switch_to(profiles[language])
    dialogue.expect(visit, None)


def change_level(visit: Visit, language: str, level: str) -> int:
    """Keep all progress, and return how many words were added."""
    if language != visit.profile.target_language or level not in LEVELS:
        raise StaleError
    visit.profile.level = level
    return supply.top_up(visit)


def latest_lesson(visit: Visit) -> int:
    lesson = lessons.latest(visit.session, visit.profile.profile_id)
    return lesson.lesson_id if lesson else 0


def start_afresh(visit: Visit, language: str, level: str, lesson_id: int) -> int:
    """Erase the language's progress and change its level, unless a lesson began since."""
    if language != visit.profile.target_language or lesson_id != latest_lesson(visit):
        raise StaleError
    learners.reset_progress(visit.session, visit.profile.profile_id)
    knowledge.forget_history(visit.session, visit.profile.profile_id)
    dialogue.expect(visit, None)
    return change_level(visit, language, level)


def account_stamp(visit: Visit) -> int:
    return int(visit.user.created_at.timestamp() * 1000)


def erase(visit: Visit, stamp: int) -> None:
    """Delete all that is stored of the learner, if `stamp` is this account's."""
    if visit.registered_user is None or stamp != account_stamp(visit):
        raise StaleError
    learners.erase(visit.session, visit.user)


def _profiles(visit: Visit) -> list[Profile]:
    return list(learners.profiles(visit.session, visit.user_id))


def _course(visit: Visit, profile: Profile) -> Course:
    words = dictionary.count(visit.session, profile.profile_id, dictionary.VISIBLE)
    return Course(profile.target_language, profile.level, words, profile.is_active)

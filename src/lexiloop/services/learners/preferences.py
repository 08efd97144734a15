"""A learner's own settings."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from zoneinfo import ZoneInfo

from lexiloop.languages.built_in import rules_of
from lexiloop.learning.pace import RETENTION, nearest_pace
from lexiloop.services.learners import transliteration
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.sound import clips
from lexiloop.services.words import topics
from lexiloop.settings import MAX_LESSON_SIZE
from lexiloop.storage.progress import lessons


class Switch(str, Enum):
    """A way of asking that is on or off. Its value names a column, and stands in buttons."""

    TAPS_ONLY = "taps_only"
    LISTENING = "listening"
    SHOWS_TRANSLITERATION = "shows_transliteration"
    TYPES_IN_LATIN = "types_in_latin"


@dataclass(frozen=True)
class Region:
    """The settings that also matter to a teacher who learns no language."""

    native: str
    now: datetime
    # The chosen variety of each of the learner's two languages that has any.
    varieties: dict[str, str]


@dataclass(frozen=True)
class Preferences:
    region: Region
    target: str
    level: str
    lesson_size: int
    reminders: bool
    pace: str


def region(tx: Transaction) -> Region:
    native = tx.user.native_language
    languages = (tx.profile.target_language, native) if tx.active_profile else ()
    varieties = {
        language: variety
        for language in languages
        for variety in rules_of(language).varieties
        if variety in tx.varieties
    }
    return Region(native, tx.now, varieties)


def current(tx: Transaction) -> Preferences:
    user, profile = tx.user, tx.profile
    return Preferences(
        region(tx),
        profile.target_language,
        profile.level,
        tx.lesson_size,
        user.notification_enabled,
        nearest_pace(tx.rules.desired_retention),
    )


def switches(tx: Transaction) -> dict[Switch, bool]:
    """The switches that make a difference to this learner, and whether each is on."""
    target, native = tx.profile.target_language, tx.user.native_language
    matters = {
        Switch.TAPS_ONLY: True,
        Switch.LISTENING: clips.is_on(tx.context, target),
        Switch.SHOWS_TRANSLITERATION: transliteration.is_offered(target, tx.profile.level),
        Switch.TYPES_IN_LATIN: any(map(transliteration.of, (target, native))),
    }
    return {switch: getattr(tx.user, switch.value) for switch in matters if matters[switch]}


def set_switch(tx: Transaction, switch: Switch, is_on: bool) -> None:
    # The open question may be one that the learner can no longer answer.
    if (switch, is_on) in ((Switch.TAPS_ONLY, True), (Switch.LISTENING, False)):
        lessons.drop_open_questions(tx.session, tx.user_id)
    setattr(tx.user, switch.value, is_on)


def set_native(tx: Transaction, language: str) -> str:
    """Change the native language, and return the interface language.

    The interface changes too, unless the learner has chosen it separately.
    """
    user = tx.user
    if language not in tx.context.languages:
        raise StaleError
    if user.interface_language == user.native_language:
        user.interface_language = language
    if language != user.native_language:
        lessons.drop_open_questions(tx.session, tx.user_id)
    user.native_language = language
    if tx.active_profile:
        tx.change_profile(is_active=tx.profile.target_language != language)
    return user.interface_language


def set_interface(tx: Transaction, language: str) -> None:
    if language not in tx.context.languages:
        raise StaleError
    tx.user.interface_language = language


def set_lesson_size(tx: Transaction, size: int) -> None:
    if not 1 <= size <= MAX_LESSON_SIZE:
        raise StaleError
    tx.user.lesson_size = size


def set_variety(tx: Transaction, language: str, variety: str) -> None:
    offered = rules_of(language).varieties
    if variety not in offered:
        raise StaleError
    others = [one for one in (tx.user.varieties or "").split() if one not in offered]
    tx.user.varieties = " ".join([*others, variety])
    topics.restock(tx)


def set_pace(tx: Transaction, pace: str) -> None:
    if pace not in RETENTION:
        raise StaleError
    tx.user.desired_retention = RETENTION[pace]


def set_zone(tx: Transaction, zone: ZoneInfo) -> None:
    tx.user.timezone = zone.key
    dialogue.expect(tx, None)


def set_reminders(tx: Transaction, enabled: bool) -> None:
    tx.user.notification_enabled = enabled

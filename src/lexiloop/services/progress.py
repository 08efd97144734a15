"""A learner's progress in the active language."""

from dataclasses import dataclass

from lexiloop.languages.spelling import bare
from lexiloop.learning.planner import Tally
from lexiloop.learning.streak import Streak
from lexiloop.learning.word_state import Direction, Status
from lexiloop.services.habit import Habit, habit
from lexiloop.services.history import History, history
from lexiloop.services.visit import Visit
from lexiloop.storage import candidates, dictionary, lessons, practice, words

HARDEST_LISTED = 5

# The language asked, the language answered in, and how that has gone.
Directions = list[tuple[str, str, Tally]]


@dataclass(frozen=True)
class Progress:
    language: str
    native: str
    level: str
    words: dict[Status, int]
    due: int
    lessons: int
    habit: Habit
    accuracy: dict[Direction, Tally]
    # How many of the level's words are past the choice stage, and how many it has.
    level_typed: int
    level_size: int

    @property
    def streak(self) -> Streak:
        return self.habit.streak

    @property
    def directions(self) -> Directions:
        return [
            (self.language, self.native, self.accuracy[Direction.TO_NATIVE]),
            (self.native, self.language, self.accuracy[Direction.TO_FOREIGN]),
        ]


@dataclass(frozen=True)
class Report:
    """All that /stats shows."""

    progress: Progress
    history: History
    # Each word beside its translation.
    hardest: list[tuple[str, str]]


@dataclass(frozen=True)
class Standing:
    """The little that the main menu shows."""

    language: str
    level: str
    due: int
    lesson_is_open: bool
    habit: Habit


def progress(visit: Visit) -> Progress:
    session, profile_id, level = visit.session, visit.profile.profile_id, visit.profile.level
    return Progress(
        language=visit.profile.target_language,
        native=visit.user.native_language,
        level=level,
        words=dictionary.count_by_status(session, profile_id),
        due=dictionary.count_due(session, profile_id, visit.now),
        lessons=lessons.count_completed(session, profile_id),
        habit=habit(visit),
        accuracy=practice.tallies(session, profile_id),
        level_typed=dictionary.count_typed_at_level(session, profile_id, visit.pair, level),
        level_size=words.count_shared(session, visit.pair, level),
    )


def report(visit: Visit) -> Report:
    hardest = [
        (word.word, bare(word.translations[word.translated_into(visit.user.native_language)].lemma))
        for held in candidates.hardest(visit.session, visit.profile.profile_id, HARDEST_LISTED)
        for word in [held.word]
    ]
    return Report(progress(visit), history(visit), hardest)


def standing(visit: Visit) -> Standing:
    profile = visit.profile
    return Standing(
        profile.target_language,
        profile.level,
        due=dictionary.count_due(visit.session, profile.profile_id, visit.now),
        lesson_is_open=visit.open_lesson is not None,
        habit=habit(visit),
    )

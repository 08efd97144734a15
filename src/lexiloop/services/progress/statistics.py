"""A learner's progress in the active language."""

from dataclasses import dataclass

from lexiloop.languages.spelling import bare
from lexiloop.learning.planner import Tally
from lexiloop.learning.streak import Streak
from lexiloop.learning.word_state import Direction, Status
from lexiloop.services.progress.figures import Directions, ProgressHistory
from lexiloop.services.progress.habit import Habit, habit
from lexiloop.services.progress.history import history
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import lessons, practice
from lexiloop.storage.vocabulary import candidates, user_words, words

HARDEST_LISTED = 5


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
class StatsReport:
    """All that /stats shows."""

    progress: Progress
    history: ProgressHistory
    # Each word beside its translation.
    hardest: list[tuple[str, str]]


@dataclass(frozen=True)
class Overview:
    """The figures that the main menu shows."""

    language: str
    level: str
    due: int
    lesson_is_open: bool
    habit: Habit


def progress(tx: Transaction) -> Progress:
    session, profile_id, level = tx.session, tx.profile_id, tx.profile.level
    return Progress(
        language=tx.profile.target_language,
        native=tx.user.native_language,
        level=level,
        words=user_words.count_by_status(tx.connection, profile_id),
        due=user_words.count_due(session, profile_id, tx.now),
        lessons=lessons.count_completed(session, profile_id),
        habit=habit(tx),
        accuracy=practice.tallies(session, profile_id),
        level_typed=user_words.count_typed_at_level(session, profile_id, tx.pair, level),
        level_size=words.count_shared(session, tx.pair, level),
    )


def report(tx: Transaction) -> StatsReport:
    hardest = [
        (word.word, bare(word.translations[word.translated_into(tx.user.native_language)].lemma))
        for user_word in candidates.hardest(tx.session, tx.profile_id, HARDEST_LISTED)
        for word in [user_word.word]
    ]
    return StatsReport(progress(tx), history(tx), hardest)


def overview(tx: Transaction) -> Overview:
    profile = tx.profile
    return Overview(
        profile.target_language,
        profile.level,
        due=user_words.count_due(tx.session, profile.profile_id, tx.now),
        lesson_is_open=tx.open_lesson is not None,
        habit=habit(tx),
    )

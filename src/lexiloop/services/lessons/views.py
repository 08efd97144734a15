"""What a lesson shows, as plain values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from lexiloop.learning.achievements import Achievement
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Status
from lexiloop.lexicon.clues import Clues
from lexiloop.lexicon.sense import Sense
from lexiloop.services.lessons.exercises.base import Exercise
from lexiloop.services.progress.habit import Habit


@dataclass(frozen=True)
class Place:
    """Identifies one question, so that an answer to an earlier one is recognised."""

    lesson_id: int
    turn: int

    def answers(self, question: "Delivery") -> bool:
        return self == question.place


@dataclass(frozen=True)
class Delivery:
    """When the open question was asked, and where in the chat it is."""

    place: Place
    asked_at: datetime
    message_id: int | None
    edit_date: int | None
    # Where it is if it was sent, but a crash kept that from being noted.
    possible_ids: range


@dataclass(frozen=True)
class Asked:
    place: Place
    number: int
    total: int
    sense: Sense
    word_id: int
    foreign: str
    source: str
    target: str
    exercise: Exercise
    hint: str | None
    first_meeting: bool
    clues: Clues
    # Shown after an alternative answer. It does not count as a hint.
    first_letter: str | None = None
    # Set for a beginner who is shown the foreign words in Latin letters too.
    to_latin: Callable[[str], str] | None = None
    offer_know: bool = False
    offer_preview: bool = False


@dataclass(frozen=True)
class TypedWord:
    """What an answer means, when that is not the sense asked."""

    word: str
    # In the language of the question.
    translations: list[str]
    gloss: str = ""
    is_false_friend: bool = False


@dataclass(frozen=True)
class Feedback:
    attempt_id: int
    user_word_id: int
    word_id: int
    ruling: Ruling
    typed: str
    expected: str
    comment: str | None
    sense: Sense
    foreign: str
    native: str
    answer_language: str
    # The word that the question showed.
    shown: str
    kind: str
    drill: str | None
    to_latin: Callable[[str], str] | None
    # The rest is only for a question on the meaning.
    # This sense's other words, and a translation of each other meaning of the word shown.
    other_translations: Sequence[str] = ()
    other_meanings: Sequence[str] = ()
    typed_word: TypedWord | None = None
    wrong_article: bool = False
    # Set when this answer moved the word up or down a stage.
    new_status: Status | None = None
    can_claim: bool = False
    offer_parking: bool = False
    # Whether to offer "Don't ask again".
    was_known_already: bool = False


@dataclass(frozen=True)
class Summary:
    lesson_id: int
    language: str
    right: int
    wrong: int
    new: int
    promoted: int
    mastered: int
    # Each missed word beside its translation, or beside the form that was missed.
    mistakes: list[tuple[str, str]]
    habit: Habit
    achievements: list[Achievement]
    # Offered once the current level has no new words left.
    next_level: str | None
    level: str
    # Offered when the new words have been far too easy or too hard.
    better_level: str | None
    offer_forms: bool = False
    # The learner has given enough answers for their memory model to be fitted anew.
    is_fit_due: bool = False


class Repeat(Enum):
    """Why a text was not graded, so that the question is shown again."""

    # It was written before the learner could see the question.
    NOT_SEEN = auto()
    # It has no word in it, or is none of the options.
    NO_ANSWER = auto()
    # It is Russian in Latin letters, from a learner who has not said that they type so.
    IN_LATIN = auto()


@dataclass(frozen=True)
class Turn:
    """One message: the verdict on the last answer, above the next question or the summary."""

    feedback: Feedback | None
    next: Asked | Summary
    repeat: Repeat | None = None
    # Set when the message's delivery has to be noted.
    unsent: Place | None = None
    # Whether the same message may have been sent before.
    may_be_copy: bool = False
    # Whether it goes to the bottom of the chat, rather than in place of the tapped message.
    needs_new_message: bool = False
    # Whether the verdict offers to accept Russian in Latin letters.
    offer_latin: bool = False


class Refill(Enum):
    """What became of asking the model for more words."""

    COMING = auto()
    FAILED = auto()


@dataclass(frozen=True)
class NothingToAsk:
    language: str
    next_level: str | None
    refill: Refill | None = None

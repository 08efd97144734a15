"""What a message to the tutor can lead to."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from lexiloop.services.ask.exchanges import Asker
from lexiloop.services.ask.explanations import Explanation
from lexiloop.services.ask.words import WordAnswer
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.classes.notes.questions import QuestionView


class TutorNotice(Enum):
    NO_COURSE = auto()
    NO_QUESTION = auto()
    NO_TEACHER = auto()
    WRITE_TO_TEACHER = auto()
    PASSED_ON = auto()
    NOT_PASSED_ON = auto()


@dataclass(frozen=True)
class AnsweredQuestion:
    exchange_id: int
    answer: Explanation | WordAnswer
    # These are offered for a question that nothing answers, unless it is passed on at once.
    offers_look_up: bool = False
    offers_teacher: bool = False


@dataclass(frozen=True)
class WhichTeacher:
    """A student is to confirm whom to ask. Without an exchange, they will then write."""

    exchange_id: int = 0


# A `QuestionView` is a question for a class's teacher, and a `NotesError` is why it cannot go.
Outcome = AnsweredQuestion | TutorNotice | WhichTeacher | QuestionView | NotesError
Show = Callable[[Outcome, Asker], Awaitable[None]]

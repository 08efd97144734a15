"""The data of a lesson's buttons."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from lexiloop.services.lessons.views import Place

Move = Literal["pick", "hint", "skip", "know", "stop", "taps", "mute", "latin"]


class OnQuestion(CallbackData, prefix="q"):
    move: Move
    lesson_id: int
    turn: int
    option: int = 0

    @property
    def place(self) -> Place:
        return Place(self.lesson_id, self.turn)


class WasRight(CallbackData, prefix="right"):
    attempt_id: int


class ParkLeech(CallbackData, prefix="leech"):
    user_word_id: int


class RepeatMistakes(CallbackData, prefix="again"):
    lesson_id: int


class NewWords(CallbackData, prefix="new-words"):
    lesson_id: int
    page: int


class AllowLatin(CallbackData, prefix="latin"):
    """Under a verdict. Under a question, the move of the same name also counts the answer."""

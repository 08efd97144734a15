"""The placement test's questions, and the button that starts it."""

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.screen import Button, Screen, button
from lexiloop.languages.texts import Texts, paragraphs
from lexiloop.learning.placement import QUESTIONS
from lexiloop.services.learners.placement import PlacementQuestion


class BeginTest(CallbackData, prefix="place"):
    language: str


class AnswerTest(CallbackData, prefix="probe"):
    test_id: int
    number: int
    option: int | None


class LeaveTest(CallbackData, prefix="unplace"):
    test_id: int


def offer(t: Texts, language: str) -> Button:
    return button(t.plain("placement-offer"), BeginTest(language=language))


def question(t: Texts, asked: PlacementQuestion) -> Screen:
    text = paragraphs(
        t("placement-intro") if asked.number == 1 else None,
        t("placement-question", number=asked.number, total=QUESTIONS, word=asked.word),
    )
    rows = [
        [button(label, AnswerTest(test_id=asked.test_id, number=asked.number, option=option))]
        for option, label in [*enumerate(asked.options), (None, t.plain("dont-know"))]
    ]
    leave = button(t.plain("placement-leave"), LeaveTest(test_id=asked.test_id))
    return Screen(text, [*rows, [leave]])

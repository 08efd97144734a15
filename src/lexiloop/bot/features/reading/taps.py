"""The data of the buttons about texts."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from lexiloop.services.reading.choosing import Mark

# A forged number that the database cannot take makes the button a stale one.
Number = Annotated[int, Field(ge=0, lt=2**63)]
TextAction = Literal["card", "reopen", "lesson", "ask-remove", "remove"]
PageAction = Literal["words", "senses", "model", "agree"]
AdditionAction = Literal["lesson", "ask-undo", "undo"]


class ReadPending(CallbackData, prefix="held"):
    """Answers the question about what was sent in this message."""

    message_id: Number
    as_list: bool = False
    # The language to switch to first.
    language: str | None = None


class OpenTexts(CallbackData, prefix="texts"):
    number: Number
    withdraws_consent: bool = False


class OnText(CallbackData, prefix="text"):
    text_id: Number
    action: TextAction


class OnPage(CallbackData, prefix="offers"):
    text_id: Number
    page: Number
    action: PageAction = "words"


class SetMark(CallbackData, prefix="mark"):
    text_id: Number
    number: Number
    mark: Mark


class PickSense(CallbackData, prefix="sense"):
    """Picks a word's sense or, without `chosen`, shows the senses to choose from."""

    text_id: Number
    number: Number
    page: Number
    chosen: Number | None = None


class AddOffered(CallbackData, prefix="take"):
    """Adds the `best` most useful words or, without that number, the ticked ones."""

    text_id: Number
    best: Number | None
    added_before: Number


class OnAddition(CallbackData, prefix="addition"):
    text_id: Number
    addition_id: Number
    action: AdditionAction

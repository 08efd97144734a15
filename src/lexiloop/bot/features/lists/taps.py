"""The data of the buttons about lists."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from lexiloop.bot.features.reading.taps import Number
from lexiloop.bot.screen import Button, button
from lexiloop.languages.texts import Texts
from lexiloop.services.learners.links import TOKEN_PATTERN
from lexiloop.services.lists.gathering import Origin

ListAction = Literal[
    "card", "words", "edit", "practise", "ask-delete", "delete", "ask-undo", "undo"
]
ShareAction = Literal["share", "link", "sentences", "agree", "ask-revoke", "revoke"]


class OpenLists(CallbackData, prefix="lists"):
    page: Number


class OnList(CallbackData, prefix="list"):
    list_id: Number
    action: ListAction = "card"
    page: Number = 0


class RemoveWord(CallbackData, prefix="unlist"):
    list_id: Number
    entry_id: Number
    page: Number


class NewList(CallbackData, prefix="newlist"):
    origin: Origin = "nothing"
    origin_id: Number = 0
    # Name it as suggested, without asking.
    takes_title: bool = False
    # Of a list that starts empty.
    language: str = ""


class RenameList(CallbackData, prefix="namelist"):
    list_id: Number


class AddToList(CallbackData, prefix="filllist"):
    list_id: Number


class PickWords(CallbackData, prefix="picklist"):
    list_id: Number
    # The page is of the words that the last search found.
    is_found: bool = False
    page: Number = 0


class TickWord(CallbackData, prefix="enlist"):
    list_id: Number
    user_word_id: Number
    is_listed: bool
    is_found: bool
    page: Number


class ShareList(CallbackData, prefix="sharelist"):
    list_id: Number
    action: ShareAction = "share"
    page: Number = 0
    # To agree is to share the sentences up to this entry; 0 shares none.
    up_to: Number = 0


class OnShared(CallbackData, prefix="sharedlist"):
    token: Annotated[str, Field(pattern=f"^{TOKEN_PATTERN}$")]
    takes: bool = False
    page: Number = 0


def make_list_button(t: Texts, origin: Origin, origin_id: int) -> Button:
    return button(t.plain("list-make"), NewList(origin=origin, origin_id=origin_id))

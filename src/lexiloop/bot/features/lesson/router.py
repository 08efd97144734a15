"""Handlers for lessons."""

from dataclasses import replace
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lesson import delivery, preview, screens
from lexiloop.bot.features.lesson.delivery import DeliveryUnknownError, TypedMessage, show_turn
from lexiloop.bot.features.lesson.taps import (
    AllowLatin,
    NewWords,
    OnQuestion,
    ParkLeech,
    RepeatMistakes,
    WasRight,
)
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.bot.screen import Screen, go
from lexiloop.bot.sending.waiting import typing
from lexiloop.learning.shelf import Shelf
from lexiloop.services.learners import preferences
from lexiloop.services.learners.preferences import Switch
from lexiloop.services.lessons import answers, flow, focus, opening
from lexiloop.services.lessons import preview as new_words
from lexiloop.services.lessons.delivery import take_tap
from lexiloop.services.lessons.views import NothingToAsk, Turn
from lexiloop.services.runtime import dialogue
from lexiloop.services.words import vocabulary

router = Router(name="lesson")

_MOVES = {
    "hint": answers.take_hint,
    "skip": answers.give_up,
    "know": answers.skip_choice_stage,
    "stop": answers.stop_at,
    "taps": answers.go_without_typing,
    "mute": answers.go_without_sound,
    "latin": answers.allow_latin,
}
_TOASTS = {"taps": "taps-from-now", "mute": "no-sound-from-now", "latin": "latin-allowed"}


@router.message(Awaiting(dialogue.ANSWER))
async def typed_answer(message: Message, chat: Chat) -> None:
    typed = TypedMessage(message, chat.received_at)
    waiting = partial(typing, chat.bot, chat.id)
    try:
        turn = await answers.answer_by_text(chat.learner, chat.text, typed, waiting)
    except DeliveryUnknownError as unknown:
        await delivery.find_out(chat, unknown.question, typed)
        typed = replace(typed, may_ask_telegram=False)
        turn = await answers.answer_by_text(chat.learner, chat.text, typed, waiting)
    await (show_turn(chat, turn) if turn else chat.send(_no_lesson(chat)))


@router.callback_query(OnQuestion.filter())
async def tap_on_question(tap: CallbackQuery, chat: Chat, callback_data: OnQuestion) -> None:
    move, place = callback_data.move, callback_data.place
    if move == "pick":
        make = partial(answers.answer_by_option, place=place, index=callback_data.option)
    else:
        make = partial(_MOVES[move], place=place)
    turn = await chat.learner.write(take_tap, tap.message.message_id if tap.message else 0, make)
    await show_turn(chat, turn)
    if move in _TOASTS:
        chat.toast(chat.t.plain(_TOASTS[move]))


@opens(router, "lesson")
async def start_lesson(chat: Chat) -> None:
    await opening.open_lesson(chat.learner, partial(show_opened, chat))


@opens(router, "forms")
async def practise_forms(chat: Chat) -> None:
    if not await opening.open_focused(chat.learner, partial(show_opened, chat), focus.on_forms):
        await chat.send(Screen(chat.t("forms-none"), [[go(chat.t, "lesson"), go(chat.t, "start")]]))


@opens(router, "preview")
async def preview_lesson(chat: Chat) -> None:
    await chat.show(preview.screen(chat, await chat.learner.write(new_words.first_page)))


@router.callback_query(NewWords.filter())
async def preview_page(_tap: CallbackQuery, chat: Chat, callback_data: NewWords) -> None:
    page = await chat.learner.write(new_words.page, callback_data.lesson_id, callback_data.page)
    await chat.show(preview.screen(chat, page))


@router.callback_query(AllowLatin.filter())
async def allow_latin(_tap: CallbackQuery, chat: Chat) -> None:
    await chat.learner.write(preferences.set_switch, Switch.TYPES_IN_LATIN, True)
    chat.toast(chat.t.plain("latin-allowed"))


@opens(router, "stop")
async def stop_lesson(chat: Chat) -> None:
    summary = await chat.learner.write(flow.stop)
    await (show_turn(chat, Turn(None, summary)) if summary else chat.show(_no_lesson(chat)))


@router.callback_query(RepeatMistakes.filter())
async def repeat_mistakes(_tap: CallbackQuery, chat: Chat, callback_data: RepeatMistakes) -> None:
    plan = partial(flow.repeat_mistakes, lesson_id=callback_data.lesson_id)
    await opening.open_lesson(chat.learner, partial(show_opened, chat), plan)


@router.callback_query(WasRight.filter())
async def was_right(_tap: CallbackQuery, chat: Chat, callback_data: WasRight) -> None:
    if turn := await chat.learner.write(answers.claim_right, callback_data.attempt_id):
        await show_turn(chat, turn)
    chat.toast(chat.t.plain("counted-as-right"))


@router.callback_query(ParkLeech.filter())
async def park_leech(_tap: CallbackQuery, chat: Chat, callback_data: ParkLeech) -> None:
    await chat.learner.write(vocabulary.shelve, callback_data.user_word_id, Shelf.PARKED)
    chat.toast(chat.t.plain("leech-parked"))


async def show_opened(chat: Chat, opened: Turn | NothingToAsk) -> None:
    """A lesson opens at the bottom of the chat, wherever its button was."""
    chat.edits_in_place = False
    if isinstance(opened, NothingToAsk):
        await chat.show(screens.nothing_to_ask(chat.t, opened))
    else:
        await show_turn(chat, opened)


def _no_lesson(chat: Chat) -> Screen:
    return Screen(chat.t("no-lesson"), [[go(chat.t, "lesson"), go(chat.t, "start")]])

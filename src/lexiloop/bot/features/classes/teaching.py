"""Handlers for opening a class, its link, its students and its end."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.classes import teacher_screens as screens
from lexiloop.bot.features.classes.attending import LINK
from lexiloop.bot.features.classes.common import Does, confirmation, prompt, remembered_ids
from lexiloop.bot.features.classes.home import show_class, show_classes
from lexiloop.bot.features.classes.taps import (
    InClass,
    NewClass,
    OnClass,
    back_to,
    in_class,
    on_class,
)
from lexiloop.bot.routing import Awaiting
from lexiloop.bot.screen import Screen, back
from lexiloop.services.classes import teaching
from lexiloop.services.runtime import dialogue

router = Router(name="teaching")

_NAME, _NEW_NAME = "class-first-name", "class-other-name"


@router.callback_query(NewClass.filter())
async def new_class(_tap: CallbackQuery, chat: Chat, callback_data: NewClass) -> None:
    t, language = chat.t, callback_data.language
    if not language:
        await chat.show(screens.ask_language(t, chat.context.languages.values()))
        return
    await chat.learner.read(teaching.check_may_open, language)
    await chat.learner.write(dialogue.expect, _NAME, language)
    await chat.show(Screen(t("class-ask-name"), [[back(t, NewClass())]]))


@router.message(Awaiting(_NAME))
async def named(_message: Message, chat: Chat) -> None:
    opened = await chat.learner.write(teaching.open_class, chat.state.dialogue or "", chat.text)
    await _show_link(chat, opened.about.class_id)


@router.message(Awaiting(_NEW_NAME))
async def renamed(_message: Message, chat: Chat) -> None:
    (class_id,) = remembered_ids(chat)
    await chat.learner.write(teaching.rename, class_id, chat.text)
    await show_class(chat, class_id)


@router.callback_query(OnClass.filter(), Does("link", "new-link", "no-link"))
async def link(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    class_id, action = callback_data.class_id, callback_data.action
    if action != "link":
        await chat.learner.write(teaching.set_link, class_id, action == "new-link")
        chat.toast(chat.t.plain("class-link-changed"))
    await _show_link(chat, class_id)


@router.callback_query(
    OnClass.filter(), Does("students", "assignments", "manage", "rename", "ask-close")
)
async def look(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    t, class_id, action = chat.t, callback_data.class_id, callback_data.action
    taught = await chat.learner.read(teaching.overview, class_id)
    if action == "students":
        await chat.show(screens.students(t, taught, callback_data.page))
    elif action == "assignments":
        await chat.show(screens.assignments(t, taught, callback_data.page))
    elif action == "manage":
        await chat.show(screens.manage(t, taught))
    elif action == "rename":
        await chat.learner.write(dialogue.expect, _NEW_NAME, str(class_id))
        await chat.show(prompt(t, t("class-ask-name"), class_id))
    else:
        yes = on_class(t.plain("class-close-yes"), class_id, "close")
        text = t("class-close-question", name=taught.about.name)
        await chat.show(confirmation(text, yes, back_to(t, class_id)))


@router.callback_query(OnClass.filter(), Does("close"))
async def close(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    await teaching.close(chat.learner, callback_data.class_id)
    await show_classes(chat)


@router.callback_query(OnClass.filter(), Does("readmit"))
async def readmit(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    await chat.learner.write(teaching.readmit, callback_data.class_id)
    chat.toast(chat.t.plain("class-readmitted"))
    await _show_students(chat, callback_data.class_id)


@router.callback_query(InClass.filter(), Does("ask-remove", "remove"))
async def remove(_tap: CallbackQuery, chat: Chat, callback_data: InClass) -> None:
    t, class_id, member_id = chat.t, callback_data.class_id, callback_data.item_id
    if callback_data.action == "remove":
        await chat.learner.write(teaching.remove, class_id, member_id)
        await _show_students(chat, class_id)
        return
    name = await chat.learner.read(teaching.student_name, class_id, member_id)
    yes = in_class(t.plain("class-remove-yes"), class_id, "remove", member_id)
    way_back = in_class(t.plain("back"), class_id, "student", member_id)
    await chat.show(confirmation(t("class-remove-question", name=name), yes, way_back))


async def _show_link(chat: Chat, class_id: int) -> None:
    taught = await chat.learner.read(teaching.overview, class_id)
    url = await LINK.url(chat, taught.token) if taught.token else None
    await chat.show(screens.link(chat.t, taught, url))


async def _show_students(chat: Chat, class_id: int) -> None:
    taught = await chat.learner.read(teaching.overview, class_id)
    await chat.show(screens.students(chat.t, taught, page=0))

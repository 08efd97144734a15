"""Handlers for a student: joining by a link, practising an assignment, and leaving."""

from contextlib import suppress
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot import links
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.classes import student_screens as screens
from lexiloop.bot.features.classes.common import (
    Does,
    confirmation,
    explaining_refusals,
    prompt,
    remembered_ids,
)
from lexiloop.bot.features.classes.home import show_class, show_classes
from lexiloop.bot.features.classes.taps import InClass, Join, OnClass, back_to, on_class
from lexiloop.bot.features.lesson.router import show_opened
from lexiloop.bot.routing import Awaiting
from lexiloop.languages.texts import paragraphs
from lexiloop.services.classes import attending, handing_out
from lexiloop.services.classes.limits import ClassError, checked_name
from lexiloop.services.lessons.opening import open_focused
from lexiloop.services.runtime import dialogue

router = Router(name="attending")

_NEW_NAME = "class-student-name"


async def _invite(chat: Chat, token: str) -> None:
    async with explaining_refusals(chat):
        invited = await chat.learner.read(attending.invitation, token)
        if invited.is_inside:
            await show_class(chat, invited.about.class_id)
        else:
            await chat.show(screens.invitation(chat.t, invited))


async def _ask_name(chat: Chat, token: str) -> None:
    async with explaining_refusals(chat):
        await chat.learner.write(attending.await_name, token)
        await chat.show(screens.ask_name(chat.t, token, _telegram_name(chat)))


LINK = links.Kind("c", show=_invite, resume=_ask_name)


@router.callback_query(Join.filter())
async def joining(_tap: CallbackQuery, chat: Chat, callback_data: Join) -> None:
    token, step = callback_data.token, callback_data.step
    invited = await chat.learner.read(attending.invitation, token)
    if invited.is_inside or step == "invitation":
        await _invite(chat, token)
    elif step == "name":
        # If the name is taken, they can type another.
        await chat.learner.write(attending.await_name, token)
        await _join(chat, token, _telegram_name(chat) or "")
    elif await LINK.require_language(chat, token, invited.about.language):
        await _ask_name(chat, token)


@router.message(Awaiting(attending.JOINING_NAME))
async def typed_name(_message: Message, chat: Chat) -> None:
    await _join(chat, await chat.learner.read(attending.awaited_token), chat.text)


@router.callback_query(InClass.filter(), Does("practise"))
async def practise(_tap: CallbackQuery, chat: Chat, callback_data: InClass) -> None:
    learner, ids = chat.learner, (callback_data.class_id, callback_data.item_id)
    handout_id = await learner.write(handing_out.pick_up, *ids)
    await handing_out.give(learner, handout_id)
    plan = partial(handing_out.practise, handout_id=handout_id)
    if not await open_focused(learner, partial(show_opened, chat), plan):
        chat.toast(chat.t.plain("class-nothing-to-ask"))


@router.callback_query(OnClass.filter(), Does("seen", "own-name", "ask-leave"))
async def look(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    t, class_id = chat.t, callback_data.class_id
    attended = await chat.learner.read(attending.overview, class_id)
    if callback_data.action == "seen":
        await chat.show(screens.what_is_seen(t, attended))
    elif callback_data.action == "own-name":
        await chat.learner.write(dialogue.expect, _NEW_NAME, str(class_id))
        await chat.show(prompt(t, t("class-ask-own-name"), class_id))
    else:
        yes = on_class(t.plain("class-leave-yes"), class_id, "leave")
        text = t("class-leave-question", name=attended.about.name)
        await chat.show(confirmation(text, yes, back_to(t, class_id)))


@router.message(Awaiting(_NEW_NAME))
async def renamed(_message: Message, chat: Chat) -> None:
    (class_id,) = remembered_ids(chat)
    await chat.learner.write(attending.rename, class_id, chat.text)
    await show_class(chat, class_id)


@router.callback_query(OnClass.filter(), Does("leave"))
async def leave(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    await chat.learner.write(attending.leave, callback_data.class_id)
    await show_classes(chat)


async def _join(chat: Chat, token: str, name: str) -> None:
    """The welcome lists the current assignments, so no notice of them follows."""
    t, learner = chat.t, chat.learner
    class_id, handout_ids = await learner.write(attending.join, token, name)
    for handout_id in handout_ids:
        await handing_out.give(learner, handout_id)
    attended = await learner.read(attending.overview, class_id)
    given = list(attended.me.progress)
    count = await learner.read(handing_out.untranslated, attended.about.language, given)
    warning = screens.untranslated(t, count)
    await chat.show(screens.overview(t, attended, news=paragraphs(t("class-welcome"), warning)))


def _telegram_name(chat: Chat) -> str | None:
    """The name is only offered. It is stored if the student chooses it."""
    with suppress(ClassError):
        return checked_name(chat.event.from_user.full_name if chat.event.from_user else "")
    return None

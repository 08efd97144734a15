"""The reader's side of a link: seeing the list, and taking a copy."""

from aiogram import Router
from aiogram.types import CallbackQuery

from lexiloop.bot import links
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lists import screens, wording
from lexiloop.bot.features.lists.screens import list_button
from lexiloop.bot.features.lists.taps import OnShared
from lexiloop.bot.screen import Screen, button, go
from lexiloop.bot.sending.waiting import typing
from lexiloop.languages.texts import Html, Texts, paragraphs
from lexiloop.services.lists import taking
from lexiloop.services.lists.limits import LimitError
from lexiloop.services.lists.sharing import DeadLinkError
from lexiloop.services.lists.taking import ListPreview, TakenList

router = Router(name="list-taking")


async def _show(chat: Chat, token: str, number: int = 0) -> None:
    t = chat.t
    try:
        shown = await chat.learner.read(taking.preview, token, number, t.language)
    except DeadLinkError:
        await chat.show(_dead_link(t))
    else:
        await chat.show(_preview(t, shown, token, is_newcomer=chat.state.language is None))


async def _take(chat: Chat, token: str) -> None:
    t = chat.t
    try:
        language = await chat.learner.read(taking.language_for, token)
        if await LINK.require_language(chat, token, language):
            async with typing(chat.bot, chat.id):
                taken = await taking.take(chat.learner, token)
            await chat.show(_taken(t, taken))
    except DeadLinkError:
        await chat.show(_dead_link(t))
    except LimitError as error:
        await chat.send(wording.over_limit(t, error))


LINK = links.Kind("l", show=_show, resume=_take)


@router.callback_query(OnShared.filter())
async def acted(_tap: CallbackQuery, chat: Chat, callback_data: OnShared) -> None:
    token = callback_data.token
    await (_take(chat, token) if callback_data.takes else _show(chat, token, callback_data.page))


def _preview(t: Texts, shown: ListPreview, token: str, is_newcomer: bool) -> Screen:
    text = paragraphs(
        wording.heading(t, shown.name, shown.language, shown.place.total),
        wording.lines(shown.words, shown.language, shown.native),
        wording.page_number(t, shown.place),
        t("list-reversed") if shown.is_reversed else None,
        _other_native(t, shown.untranslated, shown.native),
        _invitation(t, shown, is_newcomer),
    )
    take = t.plain("list-take-again") if shown.copy_id else t.plain("list-take")
    can_take = shown.place.total > 0 and shown.own_id is None
    mine = shown.own_id or shown.copy_id
    rows = [
        [button(take, OnShared(token=token, takes=True))] if can_take else [],
        wording.turns(shown.place, lambda to: OnShared(token=token, page=to)),
        [list_button(t.plain("list-open"), mine)] if mine else [],
        [go(t, "start", keep=True)],
    ]
    return Screen(text, rows)


def _invitation(t: Texts, shown: ListPreview, is_newcomer: bool) -> Html:
    if shown.own_id:
        return t("list-own-link")
    if not shown.place.total:
        return t("list-empty")
    if shown.copy_id:
        return t("list-has-copy")
    return t("list-invitation-new") if is_newcomer else t("list-invitation")


def _taken(t: Texts, taken: TakenList) -> Screen:
    copy = taken.copy
    text = paragraphs(
        screens.heading(t, copy),
        t("list-taken", count=taken.added) if taken.copied else t("list-nothing-new"),
        _other_native(t, taken.untranslated, copy.native),
    )
    rows = [
        [list_button(t.plain("list-practise"), copy.list_id, "practise")],
        [list_button(t.plain("list-open"), copy.list_id)],
        [list_button(t.plain("list-undo"), copy.list_id, "ask-undo")]
        if taken.can_be_undone
        else [],
        [go(t, "start")],
    ]
    return Screen(text, rows)


def _other_native(t: Texts, count: int, native: str) -> Html | None:
    return t("list-other-native", count=count, language=t.language_name(native)) if count else None


def _dead_link(t: Texts) -> Screen:
    return Screen(t("list-dead-link"), [[go(t, "start")]])

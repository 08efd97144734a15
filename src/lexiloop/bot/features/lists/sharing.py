"""The owner's side of a link: making it, choosing whether sentences go with it, revoking it."""

from aiogram import Router
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lists import screens, wording
from lexiloop.bot.features.lists.naming import show_card
from lexiloop.bot.features.lists.taking import LINK
from lexiloop.bot.features.lists.taps import OnList, ShareAction, ShareList
from lexiloop.bot.screen import Button, Screen, back, button
from lexiloop.languages.texts import Html, Texts, paragraphs
from lexiloop.services.lists import library, pages, sharing
from lexiloop.services.lists.limits import MAX_SENTENCE
from lexiloop.services.lists.sharing import Sharing

router = Router(name="list-sharing")


@router.callback_query(ShareList.filter())
async def acted(_tap: CallbackQuery, chat: Chat, callback_data: ShareList) -> None:
    t, learner, list_id = chat.t, chat.learner, callback_data.list_id
    match callback_data.action:
        case "share":
            await learner.write(sharing.share, list_id)
            await _show_link(chat, list_id)
        case "link":
            await _show_link(chat, list_id)
        case "sentences":
            await _show_sentences(chat, list_id, callback_data.page)
        case "agree":
            await learner.write(sharing.share_sentences, list_id, callback_data.up_to)
            await _show_link(chat, list_id)
        case "ask-revoke":
            shown = await learner.read(library.summary, list_id)
            yes = _share_button(t.plain("list-revoke-yes"), list_id, "revoke")
            rows = [[yes], [_share_button(t.plain("back"), list_id, "link")]]
            await chat.show(Screen(t("list-revoke-question", name=shown.name), rows))
        case "revoke":
            await learner.write(sharing.revoke, list_id)
            chat.toast(t.plain("list-revoked"))
            await show_card(chat, list_id)


async def _show_link(chat: Chat, list_id: int) -> None:
    t, state = chat.t, await chat.learner.read(sharing.state, list_id)
    if state.token is None:
        await show_card(chat, list_id)
        return
    text = paragraphs(
        screens.heading(t, state.summary),
        await LINK.url(chat, state.token),
        t("list-link-how"),
        _about_sentences(t, state),
    )
    preview = _share_button(t.plain("list-sentences-preview"), list_id, "sentences")
    withdraw = _share_button(t.plain("list-sentences-withdraw"), list_id, "agree", up_to=0)
    rows = [
        [preview] if state.shared_sentences < state.sentences else [],
        [withdraw] if state.shared_sentences else [],
        [_share_button(t.plain("list-revoke"), list_id, "ask-revoke")],
        [back(t, OnList(list_id=list_id))],
    ]
    await chat.show(Screen(text, rows))


def _about_sentences(t: Texts, state: Sharing) -> Html | None:
    if state.shared_sentences:
        return t("list-sentences-shared", shared=state.shared_sentences, count=state.sentences)
    return t("list-sentences-private", count=state.sentences) if state.sentences else None


async def _show_sentences(chat: Chat, list_id: int, number: int) -> None:
    t = chat.t
    page, last_id = await chat.learner.read(pages.sentences, list_id, number)
    shown, place = page.summary, page.place
    text = paragraphs(
        t("list-sentences-question"),
        wording.lines(page.items.values(), shown.language, shown.native, MAX_SENTENCE + 1),
        wording.page_number(t, place),
    )
    agree = t.plain("list-sentences-agree", count=place.total)
    rows = [
        wording.turns(place, lambda to: ShareList(list_id=list_id, action="sentences", page=to)),
        [_share_button(agree, list_id, "agree", up_to=last_id)],
        [_share_button(t.plain("back"), list_id, "link")],
    ]
    await chat.show(Screen(text, rows))


def _share_button(label: str, list_id: int, action: ShareAction, up_to: int = 0) -> Button:
    return button(label, ShareList(list_id=list_id, action=action, up_to=up_to))

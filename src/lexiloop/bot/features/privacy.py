"""/privacy and /delete."""

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.routing import opens
from lexiloop.bot.screen import Screen, back, button, go
from lexiloop.languages.texts import paragraphs
from lexiloop.logs import LOG_DAYS
from lexiloop.services.classes import teaching
from lexiloop.services.learners import profiles

router = Router(name="privacy")


class Erase(CallbackData, prefix="erase"):
    # When the account was made, so that an old button cannot erase a later one.
    since: int


@opens(router, "privacy")
async def privacy(chat: Chat) -> None:
    t, settings = chat.t, chat.context.settings
    text = paragraphs(
        t("privacy-kept"),
        t("privacy-texts"),
        t("privacy-lists"),
        t("privacy-model") if settings.has_model else t("privacy-no-model"),
        t("privacy-model-cache") if settings.has_model else None,
        t("privacy-texts-model") if settings.has_model else None,
        t("privacy-tutor"),
        t("privacy-classes"),
        t("privacy-notes"),
        t("privacy-reports"),
        t("privacy-erase"),
        t("privacy-traces", logs=LOG_DAYS, backups=settings.backup_days),
    )
    await chat.show(Screen(text, [[go(t, "delete"), go(t, "start")]]))


@opens(router, "delete")
async def confirm_erasing(chat: Chat) -> None:
    t = chat.t
    if chat.state.language is None:
        await chat.show(Screen(t("nothing-to-delete"), [[go(t, "start")]]))
        return
    erase = Erase(since=await chat.learner.read(profiles.account_stamp))
    rows = [[button(t.plain("delete-yes"), erase)], [back(t, "start")]]
    closes = t("delete-classes") if (await chat.learner.read(teaching.my_classes)).taught else None
    await chat.show(Screen(paragraphs(t("delete-confirm"), closes), rows))


@router.callback_query(Erase.filter())
async def erase(_tap: CallbackQuery, chat: Chat, callback_data: Erase) -> None:
    await teaching.close_all(chat.learner, callback_data.since)
    await chat.learner.write(profiles.erase, callback_data.since)
    traces = chat.t("privacy-traces", logs=LOG_DAYS, backups=chat.context.settings.backup_days)
    await chat.show(Screen(paragraphs(chat.t("deleted"), traces)))

"""/help and /cancel."""

from aiogram import Router

from lexiloop.bot.chat import Chat
from lexiloop.bot.routing import COMMANDS, opens
from lexiloop.bot.screen import Screen, go
from lexiloop.languages.texts import join, paragraphs
from lexiloop.services.runtime import dialogue

router = Router(name="guide")


@opens(router, "help")
async def show_help(chat: Chat) -> None:
    t = chat.t
    commands = join(join([f"/{name}", t(f"command-{name}")], " — ") for name in COMMANDS)
    text = paragraphs(t("help", mastered=chat.context.settings.mastered_threshold), commands)
    await chat.show(Screen(text, [[go(t, "lesson"), go(t, "start")]]))


@opens(router, "cancel")
async def cancel(chat: Chat) -> None:
    t, awaiting = chat.t, chat.state.awaiting
    text = t("nothing-to-cancel")
    if awaiting is not None:
        await chat.learner.write(dialogue.expect, None)
        text = t("lesson-paused") if awaiting == dialogue.ANSWER else t("cancelled")
    await chat.show(Screen(text, [[go(t, "lesson"), go(t, "start")]]))

"""Links of the form t.me/BOT?start=KIND_TOKEN, with registration on the way."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiogram.utils.deep_linking import create_start_link

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.start import screens
from lexiloop.bot.screen import Screen, go
from lexiloop.services.learners import links, placement
from lexiloop.services.learners.links import TOKEN_PATTERN, Obstacle

Handler = Callable[[Chat, str], Awaitable[None]]

_KINDS: dict[str, "Kind"] = {}


@dataclass(frozen=True)
class Kind:
    """A feature's links. Making one registers it. Both handlers are given the token."""

    prefix: str
    # Shows what the link leads to. The reader may not be registered.
    show: Handler
    # Goes on after `require_language` has sent the learner to take up the language.
    resume: Handler

    def __post_init__(self) -> None:
        _KINDS[self.prefix] = self

    async def url(self, chat: Chat, token: str) -> str:
        return await create_start_link(chat.bot, f"{self.prefix}_{token}")

    async def require_language(self, chat: Chat, token: str, language: str) -> bool:
        """True if the language is the active one now. Otherwise the next step has been shown."""
        t = chat.t
        step = await chat.learner.write(links.follow, self.prefix, token, language, t.language)
        if step is Obstacle.NATIVE_LANGUAGE:
            await chat.show(screens.greeting(chat))
        elif step is Obstacle.LEVEL:
            await _ask_level(chat, language)
        elif step is Obstacle.IMPOSSIBLE:
            text = t("link-native-language", language=t.language_name(language))
            await chat.show(Screen(text, [[go(t, "settings"), go(t, "start")]]))
        return step is Obstacle.NONE


async def open_link(chat: Chat) -> bool:
    """Show where the payload of /start leads. False if it is not one of the bot's links."""
    prefix, _, token = chat.text.partition("_")
    if prefix not in _KINDS or not token:
        return False
    if re.fullmatch(TOKEN_PATTERN, token):
        await _KINDS[prefix].show(chat, token)
    else:
        await chat.show(Screen(chat.t("link-broken"), [[go(chat.t, "start")]]))
    return True


async def ask_level_for_link(chat: Chat, native: str) -> bool:
    """Skip the choice of a language to learn, if a link has made it. False if none has."""
    language = await chat.learner.read(links.awaited_language)
    if language is None or language == native:
        return False
    await _ask_level(chat, language)
    return True


async def show_ready(chat: Chat, ready: Screen) -> None:
    """End the taking up of a language: go on with the pending link, or else show `ready`."""
    is_pending = await chat.learner.read(links.awaited_language)
    link = await chat.learner.write(links.arrive) if is_pending else None
    if link is None:
        await chat.show(ready)
    elif link.can_go_on:
        await _KINDS[link.kind].resume(chat, link.token)
    else:
        await chat.show(ready)
        chat.edits_in_place = False
        await _KINDS[link.kind].show(chat, link.token)


async def _ask_level(chat: Chat, language: str) -> None:
    offer_test = await chat.learner.read(placement.is_offered, language)
    await chat.show(screens.levels(chat.t, language, offer_test))

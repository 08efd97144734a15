"""The main menu and its two sections, arranged by what people come to do."""

from aiogram import Router

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.goal import habit_lines
from lexiloop.bot.routing import opens
from lexiloop.bot.screen import Go, Screen, back, button, go
from lexiloop.languages.ru import alphabet
from lexiloop.languages.texts import Texts, join, paragraphs
from lexiloop.services.progress import statistics
from lexiloop.services.progress.statistics import Overview

router = Router(name="menu")


def main_menu(t: Texts, overview: Overview) -> Screen:
    lesson = go(t, "lesson")
    if overview.lesson_is_open:
        lesson = button(t.plain("continue-lesson"), Go(to="lesson"))
    text = [
        t("menu", language=t.language_name(overview.language), level=overview.level),
        t("due-today", count=overview.due) if overview.due else None,
    ]
    rows = [
        [lesson],
        [button(t.plain("menu-read"), Go(to="read")), go(t, "add")],
        [go(t, "practice"), go(t, "ask")],
        [go(t, "words"), go(t, "stats")],
        [go(t, "more")],
    ]
    return Screen(paragraphs(join(text), habit_lines(t, overview.habit)), rows)


@opens(router, "practice")
async def practice(chat: Chat) -> None:
    t, overview = chat.t, await chat.learner.read(statistics.overview)
    rows = [
        [go(t, "preview"), go(t, "forms")],
        [go(t, "topics"), go(t, "lists")],
        [go(t, "alphabet")] if overview.language == alphabet.LANGUAGE else [],
        [back(t, "start")],
    ]
    await chat.show(Screen(t("menu-practice"), rows))


@opens(router, "more")
async def more(chat: Chat) -> None:
    t = chat.t
    rows = [
        [go(t, "class")],
        [go(t, "languages"), go(t, "settings")],
        [go(t, "import"), go(t, "export")],
        [back(t, "start"), go(t, "help")],
    ]
    await chat.show(Screen(t("menu-more"), rows))

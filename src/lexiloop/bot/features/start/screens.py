"""Registration's three questions, the main menu, and the list of languages."""

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.buttons import level_button
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.goal import habit_lines
from lexiloop.bot.features.placement import screens as placement_screens
from lexiloop.bot.screen import Go, Row, Screen, back, button, go, ticked
from lexiloop.languages.texts import Texts, join, paragraphs
from lexiloop.learning.levels import LEVELS
from lexiloop.services.learners.profiles import Course, Enrolment
from lexiloop.services.progress.statistics import Standing


class PickNative(CallbackData, prefix="native"):
    language: str


class PickTarget(CallbackData, prefix="target"):
    language: str


class PickLevel(CallbackData, prefix="level"):
    language: str
    level: str


class Switch(CallbackData, prefix="switch"):
    language: str


def greeting(chat: Chat) -> Screen:
    rows = [
        [button(language.name, PickNative(language=code))]
        for code, language in chat.context.languages.items()
    ]
    return Screen(paragraphs(chat.t("greeting"), chat.t("ask-native")), rows)


def first_language(chat: Chat, enrolment: Enrolment) -> Screen:
    rows = _to_take_up(chat, enrolment, label="{}")
    return Screen(chat.t("ask-target"), [*rows, [back(chat.t, "greeting")]])


def levels(t: Texts, language: str, offer_test: bool) -> Screen:
    rows = [[level_button(t, level, PickLevel(language=language, level=level))] for level in LEVELS]
    if offer_test:
        rows.append([placement_screens.offer(t, language)])
    text = t("ask-level", language=t.language_name(language))
    return Screen(text, [*rows, [back(t, "languages")]])


def ready(t: Texts, course: Course) -> Screen:
    language = t.language_name(course.language)
    text = t("ready", language=language, level=course.level, words=course.words)
    return Screen(text, [[go(t, "lesson")], [go(t, "start")]])


def menu(t: Texts, standing: Standing) -> Screen:
    lesson = go(t, "lesson")
    if standing.lesson_is_open:
        lesson = button(t.plain("continue-lesson"), Go(to="lesson"))
    text = [
        t("menu", language=t.language_name(standing.language), level=standing.level),
        t("due-today", count=standing.due) if standing.due else None,
    ]
    return Screen(
        paragraphs(join(text), habit_lines(t, standing.habit)),
        [
            [lesson],
            [go(t, "add"), go(t, "words")],
            [go(t, "stats"), go(t, "languages")],
            [go(t, "topics"), go(t, "goal")],
            [go(t, "achievements"), go(t, "leaderboard")],
            [go(t, "ask")],
            [go(t, "import"), go(t, "export")],
            [go(t, "settings"), go(t, "help")],
        ],
    )


def languages(chat: Chat, enrolment: Enrolment) -> Screen:
    t = chat.t
    lines, rows = [t("languages")], []
    for course in enrolment.courses:
        name = chat.context.language(course.language).name
        lines.append(t("languages-line", name=name, level=course.level, words=course.words))
        rows.append([button(ticked(name, course.is_active), Switch(language=course.language))])
    rows += _to_take_up(chat, enrolment, label="➕ {}")
    way_back = [back(t, "start")] if enrolment.active else []
    return Screen(paragraphs(join(lines), t("languages-choose")), [*rows, way_back])


def _to_take_up(chat: Chat, enrolment: Enrolment, label: str) -> list[Row]:
    return [
        [button(label.format(chat.context.language(code).name), PickTarget(language=code))]
        for code in enrolment.not_taken
    ]

"""Registration's three questions, the main menu, and the list of languages."""

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.buttons import level_button
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.placement import screens as placement_screens
from lexiloop.bot.screen import Go, Row, Screen, back, button, go, ticked
from lexiloop.languages.ru import alphabet
from lexiloop.languages.texts import Texts, join, paragraphs
from lexiloop.learning.levels import LEVELS
from lexiloop.services.learners.profiles import LearnerLanguages, StudiedLanguage


class PickNative(CallbackData, prefix="native"):
    language: str


class PickTarget(CallbackData, prefix="target"):
    language: str


class PickLevel(CallbackData, prefix="level"):
    language: str
    level: str


class SwitchLanguage(CallbackData, prefix="switch"):
    language: str


def greeting(chat: Chat) -> Screen:
    rows = [
        [button(language.name, PickNative(language=code))]
        for code, language in chat.context.languages.items()
    ]
    return Screen(paragraphs(chat.t("greeting"), chat.t("ask-native")), rows)


def not_offered(chat: Chat, language: str) -> Screen:
    t = chat.t
    offered = ", ".join(map(t.language_name, chat.context.languages))
    return Screen(t("language-not-offered", language=t.language_name(language), offered=offered))


def first_language(chat: Chat, chosen: LearnerLanguages, way_back: str) -> Screen:
    rows = _add_language_rows(chat, chosen, label="{}")
    teach = button(chat.t.plain("class-i-teach"), Go(to="class"))
    return Screen(chat.t("ask-target"), [*rows, [teach], [back(chat.t, way_back)]])


def levels(t: Texts, language: str, offer_test: bool) -> Screen:
    rows = [[level_button(t, level, PickLevel(language=language, level=level))] for level in LEVELS]
    if offer_test:
        rows.append([placement_screens.offer(t, language)])
    text = t("ask-level", language=t.language_name(language))
    return Screen(text, [*rows, [back(t, "languages")]])


def ready(t: Texts, studied: StudiedLanguage) -> Screen:
    language = t.language_name(studied.language)
    text = t("ready", language=language, level=studied.level, words=studied.words)
    if not studied.words:
        return Screen(text, [[go(t, "lesson")], [go(t, "start")]])
    rows = [[go(t, "lesson")], [go(t, "preview"), go(t, "topics")], [go(t, "start")]]
    if _may_need_the_alphabet(studied.language, studied.level):
        return Screen(paragraphs(text, t("alphabet-offer")), [[go(t, "alphabet")], *rows])
    return Screen(paragraphs(text, t("ready-topics")), rows)


def languages(chat: Chat, chosen: LearnerLanguages) -> Screen:
    t = chat.t
    lines, rows = [t("languages")], []
    for studied in chosen.studied:
        name = chat.context.language(studied.language).name
        lines.append(t("languages-line", name=name, level=studied.level, words=studied.words))
        rows.append(
            [button(ticked(name, studied.is_active), SwitchLanguage(language=studied.language))]
        )
    rows += _add_language_rows(chat, chosen, label="➕ {}")
    way_back = [back(t, "start")] if chosen.active else []
    return Screen(paragraphs(join(lines), t("languages-choose")), [*rows, way_back])


def _may_need_the_alphabet(language: str, level: str) -> bool:
    return language == alphabet.LANGUAGE and level == LEVELS[0]


def _add_language_rows(chat: Chat, chosen: LearnerLanguages, label: str) -> list[Row]:
    return [
        [button(label.format(chat.context.language(code).name), PickTarget(language=code))]
        for code in chosen.available
    ]

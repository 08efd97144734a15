"""The settings and the choices behind each."""

from collections.abc import Callable, Iterable, Mapping

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.buttons import ChangeLevel, level_button
from lexiloop.bot.chat import Chat
from lexiloop.bot.screen import Screen, back, button, go, in_rows, ticked
from lexiloop.languages.built_in import rules_of
from lexiloop.languages.parsing.time_zones import zone_name
from lexiloop.languages.texts import FALLBACK, Html, Texts, paragraphs
from lexiloop.learning.levels import LEVELS
from lexiloop.learning.pace import RETENTION
from lexiloop.services.learners.preferences import Preferences, Region, Switch

_LESSON_SIZES = (5, 10, 15, 20, 30, 50)


class SetNative(CallbackData, prefix="set-native"):
    language: str


class SetInterface(CallbackData, prefix="set-interface"):
    language: str


class SetVariety(CallbackData, prefix="set-variety"):
    language: str
    variety: str


class SetSize(CallbackData, prefix="set-size"):
    size: int


class SetPace(CallbackData, prefix="set-pace"):
    pace: str


class SetZone(CallbackData, prefix="set-zone"):
    zone: str


class SetReminders(CallbackData, prefix="set-reminders"):
    enabled: bool


class SetSwitch(CallbackData, prefix="set-switch"):
    switch: Switch
    is_on: bool


class ConsiderLevel(CallbackData, prefix="consider-level"):
    language: str
    level: str
    afresh: bool = False


class StartAfresh(CallbackData, prefix="afresh"):
    language: str
    level: str
    # The latest lesson when the learner was asked, so that an old button cannot erase newer ones.
    lesson_id: int


def overview(chat: Chat, now: Preferences) -> Screen:
    t = chat.t
    text = t(
        "settings",
        **_region_fields(t, now.region),
        target=t.language_name(now.target),
        level=now.level,
        size=now.lesson_size,
        pace=t.inside_sentence(t.plain("pace-name", pace=now.pace)),
        reminders="on" if now.reminders else "off",
    )
    reminders = t.plain("reminders-turn-off") if now.reminders else t.plain("reminders-turn-on")
    return Screen(
        text,
        [
            [go(t, "own-language")],
            [go(t, "level"), go(t, "size")],
            [go(t, "pace"), go(t, "questions")],
            [go(t, "zone"), button(reminders, SetReminders(enabled=not now.reminders))],
            [back(t, "start")],
        ],
    )


def teachers_overview(t: Texts, now: Region) -> Screen:
    rows = [[go(t, "own-language")], [go(t, "zone")], [back(t, "start")]]
    return Screen(t("settings-of-teacher", **_region_fields(t, now)), rows)


def own_language(t: Texts, now: Region) -> Screen:
    text = t(
        "own-language",
        native=t.language_name(now.native),
        interface=t.language_name(t.language),
    )
    rows = [[go(t, "native")], [go(t, "interface")], [go(t, "variety")] if now.varieties else []]
    return Screen(text, [*rows, [back(t, "settings")]])


def questions(t: Texts, switches: Mapping[Switch, bool]) -> Screen:
    rows = [
        [
            button(
                f"{'✅' if is_on else '⬜'} {t.plain('switch-name', switch=switch.value)}",
                SetSwitch(switch=switch, is_on=not is_on),
            )
        ]
        for switch, is_on in switches.items()
    ]
    notes = (t("switch-note", switch=switch.value) for switch in switches)
    return Screen(paragraphs(t("ask-questions"), *notes), [*rows, [back(t, "settings")]])


def native(chat: Chat, now: Region) -> Screen:
    return _languages(chat, chat.t("ask-native"), chat.context.languages, now.native, SetNative)


def interface(chat: Chat) -> Screen:
    codes = [code for code in chat.context.languages if code in chat.context.texts]
    return _languages(chat, chat.t("ask-interface"), codes, chat.t.language, SetInterface)


def varieties(t: Texts, now: Region) -> Screen:
    rows = [
        [
            button(
                ticked(t.plain(f"variety-{variety}"), variety == chosen),
                SetVariety(language=language, variety=variety),
            )
            for variety in rules_of(language).varieties
        ]
        for language, chosen in now.varieties.items()
    ]
    return Screen(t("ask-variety"), [*rows, [back(t, "own-language")]])


def size(t: Texts, now: Preferences) -> Screen:
    buttons = [
        button(ticked(str(words), words == now.lesson_size), SetSize(size=words))
        for words in sorted({*_LESSON_SIZES, now.lesson_size})
    ]
    return Screen(t("ask-size"), [*in_rows(buttons, 3), [back(t, "settings")]])


def pace(t: Texts, now: Preferences) -> Screen:
    rows = [
        [button(ticked(t.plain("pace-name", pace=name), name == now.pace), SetPace(pace=name))]
        for name in RETENTION
    ]
    return Screen(t("ask-pace"), [*rows, [back(t, "settings")]])


def zone(t: Texts, text: Html) -> Screen:
    zones = rules_of(t.language).common_zones or rules_of(FALLBACK).common_zones
    buttons = [button(zone_name(name, t.language), SetZone(zone=name)) for name in zones]
    return Screen(text, [*in_rows(buttons, 2), [back(t, "settings")]])


def levels(t: Texts, now: Preferences) -> Screen:
    rows = [
        [level_button(t, level, ConsiderLevel(language=now.target, level=level), now.level)]
        for level in LEVELS
    ]
    text = t("ask-level", language=t.language_name(now.target))
    return Screen(text, [*rows, [back(t, "settings")]])


def keep_or_restart(t: Texts, choice: ConsiderLevel) -> Screen:
    keep = ChangeLevel(language=choice.language, level=choice.level)
    return Screen(
        t("level-keep-or-restart", level=choice.level),
        [
            [button(t.plain("level-keep", level=choice.level), keep)],
            [button(t.plain("level-restart"), choice.model_copy(update={"afresh": True}))],
            [back(t, "level")],
        ],
    )


def confirm_restart(t: Texts, choice: ConsiderLevel, lesson_id: int) -> Screen:
    restart = StartAfresh(language=choice.language, level=choice.level, lesson_id=lesson_id)
    return Screen(
        t("level-confirm-restart", language=t.language_name(choice.language), level=choice.level),
        [[button(t.plain("level-restart-yes"), restart)], [back(t, "level")]],
    )


def level_changed(t: Texts, level: str, added: int) -> Screen:
    text = t("level-changed", level=level, added=added)
    return Screen(text, [[go(t, "lesson"), go(t, "preview")], [go(t, "settings"), go(t, "start")]])


def _region_fields(t: Texts, region: Region) -> dict[str, str]:
    return {
        "native": t.language_name(region.native),
        "interface": t.language_name(t.language),
        "zone": zone_name(str(region.now.tzinfo), t.language),
        "time": f"{region.now:%H:%M}",
    }


def _languages(
    chat: Chat, text: Html, codes: Iterable[str], current: str, data: Callable[..., CallbackData]
) -> Screen:
    rows = [
        [button(ticked(chat.context.language(code).name, code == current), data(language=code))]
        for code in codes
    ]
    return Screen(text, [*rows, [back(chat.t, "own-language")]])

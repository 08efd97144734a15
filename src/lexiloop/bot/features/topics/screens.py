"""The topics with their progress, and the choice of one for a lesson."""

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.screen import Button, Screen, back, button, go, in_rows, ticked
from lexiloop.languages.texts import Texts, join, paragraphs
from lexiloop.services.words.topics import Topic, Topics


class TickTopic(CallbackData, prefix="topic"):
    language: str
    topic: str
    # The button names the wanted state instead of toggling, so a double tap does no harm.
    on: bool


class AllTopics(CallbackData, prefix="alltopics"):
    language: str


class TopicLesson(CallbackData, prefix="ontopic"):
    language: str
    topic: str


class HardestLesson(CallbackData, prefix="hardest"):
    language: str


def topics(t: Texts, shown: Topics) -> Screen:
    if not shown.topics:
        return Screen(t("topics-none"), [[back(t, "start"), go(t, "lesson")]])
    any_chosen = any(topic.is_chosen for topic in shown.topics)
    lines = [
        t("topics-line", topic=_name(t, topic), done=topic.typed, total=topic.size)
        for topic in shown.topics
    ]
    text = paragraphs(
        t("topics-title", language=t.language_name(shown.language), level=shown.level),
        join(lines),
        t("topics-chosen" if any_chosen else "topics-any"),
    )
    ticks = [
        button(
            ticked(_name(t, topic), topic.is_chosen),
            TickTopic(language=shown.language, topic=topic.name, on=not topic.is_chosen),
        )
        for topic in shown.topics
    ]
    every = ticked(t.plain("topics-all"), not any_chosen)
    ticks.append(button(every, AllTopics(language=shown.language)))
    ways = [
        [go(t, "topic-lessons")],
        [hardest_button(t, shown.language)],
        [back(t, "start"), go(t, "lesson")],
    ]
    return Screen(text, [*in_rows(ticks, 2), *ways])


def lessons(t: Texts, shown: Topics) -> Screen:
    starts = [
        button(_name(t, topic), TopicLesson(language=shown.language, topic=topic.name))
        for topic in shown.topics
    ]
    return Screen(t("topics-pick-lesson"), [*in_rows(starts, 2), [back(t, "topics")]])


def hardest_button(t: Texts, language: str) -> Button:
    return button(t.plain("hardest-lesson"), HardestLesson(language=language))


def _name(t: Texts, topic: Topic) -> str:
    return t.plain(f"topic-{topic.name}")

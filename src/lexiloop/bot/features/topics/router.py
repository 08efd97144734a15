"""Handlers for choosing topics, and for lessons on a topic or on the hardest words."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lesson.router import show_opened
from lexiloop.bot.features.topics import screens
from lexiloop.bot.features.topics.screens import AllTopics, HardestLesson, TickTopic, TopicLesson
from lexiloop.bot.routing import opens
from lexiloop.services.lessons import focus
from lexiloop.services.lessons.opening import open_focused
from lexiloop.services.words import topics

router = Router(name="topics")


@opens(router, "topics")
async def show_topics(chat: Chat) -> None:
    await chat.show(screens.topics(chat.t, await chat.learner.read(topics.overview)))


@router.callback_query(TickTopic.filter())
async def tick_topic(_tap: CallbackQuery, chat: Chat, callback_data: TickTopic) -> None:
    language, topic, is_chosen = callback_data.language, callback_data.topic, callback_data.on
    changed = await chat.learner.write(topics.choose, language, topic, is_chosen)
    await chat.show(screens.topics(chat.t, changed))


@router.callback_query(AllTopics.filter())
async def all_topics(_tap: CallbackQuery, chat: Chat, callback_data: AllTopics) -> None:
    changed = await chat.learner.write(topics.choose_all, callback_data.language)
    await chat.show(screens.topics(chat.t, changed))


@opens(router, "topic-lessons")
async def offer_lessons(chat: Chat) -> None:
    await chat.show(screens.lessons(chat.t, await chat.learner.read(topics.overview)))


@router.callback_query(TopicLesson.filter())
async def topic_lesson(_tap: CallbackQuery, chat: Chat, callback_data: TopicLesson) -> None:
    plan = partial(focus.on_topic, language=callback_data.language, topic=callback_data.topic)
    if not await open_focused(chat.learner, partial(show_opened, chat), plan):
        chat.toast(chat.t.plain("topics-nothing-to-ask"))


@router.callback_query(HardestLesson.filter())
async def hardest_lesson(_tap: CallbackQuery, chat: Chat, callback_data: HardestLesson) -> None:
    plan = partial(focus.on_hardest, language=callback_data.language)
    if not await open_focused(chat.learner, partial(show_opened, chat), plan):
        chat.toast(chat.t.plain("hardest-none"))

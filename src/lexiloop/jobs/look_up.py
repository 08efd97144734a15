"""Finishes a slow look-up in the background, so that the learner can go on using the chat."""

from contextlib import suppress

from aiogram import Bot
from aiogram.exceptions import TelegramForbiddenError

from lexiloop.bot.cards import AbsentReader
from lexiloop.bot.features.lookup import screens
from lexiloop.bot.features.lookup.router import SLOW_WORKFLOW
from lexiloop.bot.sending.waiting import typing
from lexiloop.jobs.runtime import workflow
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import NotRegisteredError, StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.words import model_search


@workflow(SLOW_WORKFLOW)
async def finish_look_up(context: AppContext, bot: Bot, user_id: int, look_up_id: int) -> None:
    learner = Learner(context, user_id)
    with suppress(NotRegisteredError, StaleError, TelegramForbiddenError):
        if query := await learner.read(model_search.take_up, look_up_id):
            async with typing(bot, user_id):
                # This shares the model call that is already running.
                outcome = await model_search.run(learner, query)
            reader = AbsentReader(context, context.interface((await learner.load_state()).language))
            screen = screens.from_model(reader, outcome)
            await bot.send_message(user_id, screen.text, reply_markup=screen.keyboard)
    await learner.write(model_search.forget, look_up_id)

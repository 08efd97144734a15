"""Has the model write more words for a learner's level."""

from contextlib import suppress

from aiogram import Bot
from aiogram.exceptions import TelegramForbiddenError

from lexiloop.bot.screen import Screen, go
from lexiloop.jobs.runtime import workflow
from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.services.lessons.planning import model_supply, supply
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import NotRegisteredError
from lexiloop.services.runtime.learner import Learner


@workflow(model_supply.WORKFLOW)
async def top_up(context: AppContext, bot: Bot, user_id: int, tell_learner: int) -> None:
    learner = Learner(context, user_id)
    with suppress(NotRegisteredError, TelegramForbiddenError):
        await learner.write(supply.top_up)  # Another learner's job may have done the work.
        if short := await learner.read(model_supply.shortage):
            with suppress(ModelUnavailableError):  # The next lesson orders the words again.
                await model_supply.fill(context, user_id, short)
            await learner.write(supply.top_up)
        if tell_learner:
            t = context.interface((await learner.load_state()).language)
            has_words = await learner.read(supply.words_left)
            text = t("new-words-ready") if has_words else t("new-words-failed")
            screen = Screen(text, [[go(t, "lesson"), go(t, "start")]])
            await bot.send_message(user_id, screen.text, reply_markup=screen.keyboard)

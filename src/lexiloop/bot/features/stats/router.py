"""The handler for /stats."""

from aiogram import Router
from aiogram.types import BufferedInputFile

from lexiloop.bot.charts import pictures
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.stats import screens
from lexiloop.bot.routing import opens
from lexiloop.services.progress import statistics

router = Router(name="stats")


@opens(router, "stats")
async def stats(chat: Chat) -> None:
    report = await chat.learner.read(statistics.report)
    screen = screens.stats(chat.t, report)
    png = await pictures.of_progress(
        chat.context.drawing, chat.t, report.history, report.progress.directions
    )
    photo = BufferedInputFile(png, "progress.png")
    await chat.bot.send_photo(chat.id, photo, caption=screen.text, reply_markup=screen.keyboard)

"""Keeps the leaderboard's totals up to date."""

from aiogram import Bot

from lexiloop.jobs.runtime import workflow
from lexiloop.services.progress.leaderboard import RECOUNT_MINUTES, recount
from lexiloop.services.runtime.context import AppContext


@workflow("leaderboard", queue="upkeep", schedule=f"*/{RECOUNT_MINUTES} * * * *")
async def count_points(context: AppContext, _bot: Bot) -> None:
    await recount(context)

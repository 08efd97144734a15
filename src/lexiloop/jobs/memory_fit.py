"""Fits the memory model to a learner who has just finished a lesson."""

from aiogram import Bot

from lexiloop.jobs.runtime import workflow
from lexiloop.services.learners import memory_fit
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner


@workflow(memory_fit.WORKFLOW, queue="memory")
async def fit_memory(context: AppContext, _bot: Bot, user_id: int) -> None:
    await memory_fit.fit(Learner(context, user_id))

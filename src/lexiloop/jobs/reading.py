"""Deleting the short-lived parts of learners' texts, and the records that undo old additions."""

from functools import partial

from aiogram import Bot

from lexiloop.jobs.runtime import is_stopping, workflow
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.words.additions import UNDOABLE_FOR
from lexiloop.storage.reading import pending_texts, texts
from lexiloop.storage.vocabulary import additions

# Each has up to a few hundred rows, and a long transaction would delay replies.
_AT_A_TIME = 10


@workflow("tidy-texts", queue="upkeep", schedule="*/10 * * * *")
async def tidy(context: AppContext, _bot: Bot) -> None:
    now = context.clock()
    for drop in (
        partial(pending_texts.drop_expired, now=now, limit=_AT_A_TIME),
        partial(texts.drop_expired_offers, now=now, limit=_AT_A_TIME),
        partial(additions.drop_older, moment=now - UNDOABLE_FOR, limit=_AT_A_TIME),
    ):
        while not is_stopping() and await context.database.write(drop) == _AT_A_TIME:
            pass

"""What happens around every update, whichever feature handles it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any

import structlog
from aiogram import Dispatcher
from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError
from aiogram.types import CallbackQuery, Message, TelegramObject

from lexiloop import metrics
from lexiloop.bot import fallbacks
from lexiloop.bot.chat import Chat
from lexiloop.bot.features import feature_routers
from lexiloop.bot.features.lesson.delivery import reply_ids, resend
from lexiloop.bot.features.start.router import start
from lexiloop.bot.routing import COMMANDS
from lexiloop.bot.screen import Screen, go
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import AlreadyHandledError, NotRegisteredError, StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.outages import is_outage

log = structlog.get_logger()

_Next = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]


@cache
def dispatcher() -> Dispatcher:
    """The shared dispatcher.

    It has no state, since each update comes with all that its handlers need.
    """
    root = Dispatcher(disable_fsm=True)
    root.message.outer_middleware(_attend)
    root.callback_query.outer_middleware(_attend)
    root.include_routers(*feature_routers())
    return root


async def _attend(handle: _Next, event: TelegramObject, data: dict[str, Any]) -> None:
    assert isinstance(event, Message | CallbackQuery)
    context: AppContext = data["context"]
    update_id: int = data["event_update"].update_id
    if isinstance(event, Message) and event.chat.type != "private":
        await fallbacks.point_group_to_private_chat(context, event, update_id)
        return
    if event.from_user is None:
        return

    if isinstance(event, Message) and event.forward_origin:
        event = _without_command(event)
    assert event.from_user is not None
    learner = Learner(context, event.from_user.id, update_id, reply_ids(event))
    chat_state = data["chat_state"] or await learner.load_state()
    texts = context.interface(chat_state.language or event.from_user.language_code)
    chat = Chat(data["bot"], learner, event, chat_state, data["received_at"], texts, data["toasts"])
    data["chat"] = chat
    with structlog.contextvars.bound_contextvars(user_id=chat.id, update_id=update_id):
        outcome = "repeated" if chat_state.repeated else "replied"
        try:
            await _reply(chat, partial(handle, event, data))
            chat.toast()
        except TelegramForbiddenError:
            outcome = "blocked"
        except Exception as error:
            if is_outage(error):
                raise  # The update stays in its queue, and is tried again.
            outcome = "failed"
            log.exception("update_failed")
            await _apologise(chat)
        _note(chat, outcome)
        if not chat_state.repeated:
            with suppress(AlreadyHandledError):
                await learner.mark_handled()


def _without_command(forward: Message) -> Message:
    """A forward has someone else's words, so a slash at its start is no order to the bot."""
    name = "text" if forward.text else "caption"
    words = getattr(forward, name) or ""
    return forward.model_copy(update={name: words.lstrip("/ \n") or "…"}) if words else forward


async def _reply(chat: Chat, handle: Callable[[], Awaitable[Any]]) -> None:
    if chat.state.repeated:
        # An update is repeated after a crash, which may have come after the commit but before the
        # reply.
        await resend(chat.context, chat.bot, chat.id)
        return
    if not chat.is_typed:
        await chat.withdraw_offer()
    if chat.state.awaiting not in (None, dialogue.ANSWER) and (chat.is_tap or chat.is_command):
        await Learner(chat.context, chat.id).write(dialogue.abandon_prompt)
    try:
        if await handle() is UNHANDLED:
            await fallbacks.point_the_way(chat)
    except NotRegisteredError:
        await start(chat)
    except StaleError:
        await fallbacks.say_too_late(chat)
        # The learner may be tapping an old question because the new one never arrived.
        if chat.is_tap:
            await resend(chat.context, chat.bot, chat.id)
    except AlreadyHandledError:
        log.info("handled_by_another_replica")


async def _apologise(chat: Chat) -> None:
    t = chat.t
    with suppress(TelegramAPIError):  # Telegram itself may be what failed.
        await chat.send(Screen(t("apology"), [[go(t, "lesson"), go(t, "start")]]))
    chat.toast()


def _note(chat: Chat, outcome: str) -> None:
    seconds = max(0, (chat.context.clock() - chat.received_at).total_seconds())
    metrics.UPDATES.labels(outcome).inc()
    metrics.REPLY_SECONDS.observe(seconds)
    log.info("update", action=_action(chat), outcome=outcome, seconds=round(seconds, 3))


def _action(chat: Chat) -> str:
    """What the learner did, without anything that they typed."""
    if isinstance(chat.event, CallbackQuery):
        data = chat.event.data or ""
        return f"tap {data if data.startswith('go:') else data.partition(':')[0]}"
    if chat.is_command:
        name = (chat.event.text or "").split()[0][1:].partition("@")[0].lower()
        return f"/{name}" if name in COMMANDS else "unknown command"
    return "text" if chat.event.text else "attachment"

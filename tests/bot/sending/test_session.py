"""Our quicker form says to Telegram exactly what aiogram's says."""

import json
from urllib.parse import parse_qsl

from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import AnswerCallbackQuery, EditMessageText, GetUpdates, SendMessage
from hypothesis import example, given
from hypothesis import strategies as st

from lexiloop.bot.screen import Go, Screen, button
from lexiloop.bot.sending.calls import make_bot
from lexiloop.bot.sending.session import TelegramSession
from tests.standins.telegram import TOKEN

BOT = make_bot(TOKEN, TelegramSession())


def fields_of(payload):
    fields = dict(parse_qsl(payload.decode(), keep_blank_values=True, strict_parsing=False))
    return payload.content_type, json.loads(fields.pop("reply_markup", "null")), fields


@given(st.text(min_size=1))
@example("a+b & c=d; 100%41 ¿qué? #ёж\r\n🙂")
def test_any_text_arrives_as_it_would_through_aiogram(text):
    keyboard = Screen(text, [[button(text, Go(to="lesson"))]]).keyboard
    for method in (
        SendMessage(chat_id=7_000_000_001, text=text, reply_markup=keyboard),
        EditMessageText(chat_id=1, message_id=2, text=text),
        AnswerCallbackQuery(callback_query_id="3", text=text),
        GetUpdates(timeout=0, allowed_updates=["message"]),
    ):
        theirs = AiohttpSession().build_form_data(BOT, method)()
        assert fields_of(BOT.session.build_form_data(BOT, method)) == fields_of(theirs)

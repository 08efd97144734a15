"""Sending a clip as a voice message. It is uploaded once, and later sent by its `file_id`."""

import html
import re
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, Message

from lexiloop.bot.screen import Screen
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.sound import clips
from lexiloop.services.sound.speaker import Clip

# The name must not give away the word of a listening question.
FILE_NAME = "voice.ogg"
_MAX_CAPTION = 1024
_FORBIDDEN = "VOICE_MESSAGES_FORBIDDEN"


async def send_word(
    context: AppContext, bot: Bot, user_id: int, word_id: int, screen: Screen
) -> Message | None:
    """Send the word alone, if its clip exists. None means that nothing was sent."""
    clip = await clips.of_word_alone(context, user_id, word_id)
    return await send_clip(context, bot, user_id, clip, screen) if clip else None


async def send_clip(
    context: AppContext, bot: Bot, user_id: int, clip: Clip, screen: Screen
) -> Message | None:
    """The screen becomes the caption and the keyboard. None means that nothing was sent."""
    visible = html.unescape(re.sub("<[^>]*>", "", screen.text))
    if len(visible.encode("utf-16-le")) // 2 > _MAX_CAPTION:
        return None
    send = partial(bot.send_voice, user_id, caption=screen.text, reply_markup=screen.keyboard)
    try:
        if clip.file_id:
            try:
                return await send(clip.file_id)
            except TelegramBadRequest as error:
                # The id may be another bot's, after a change of token. Then the clip is uploaded.
                if _FORBIDDEN in error.message:
                    raise
        if (audio := await clips.audio_of(context, clip)) is None:
            return None
        message = await send(BufferedInputFile(audio, FILE_NAME))
    except TelegramBadRequest as error:
        if _FORBIDDEN in error.message:
            clips.note_refused(context, user_id)
        return None
    if message.voice:
        await clips.note_sent(context, clip, message.voice.file_id)
    return message

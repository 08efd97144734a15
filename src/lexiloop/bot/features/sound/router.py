"""The handler of the 🔊 button."""

from aiogram import Router
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.sound.buttons import Listen
from lexiloop.bot.features.sound.sending import send_clip
from lexiloop.bot.screen import Screen
from lexiloop.languages.texts import join, tag
from lexiloop.services.sound import clips
from lexiloop.services.sound.speaker import Tap

router = Router(name="sound")

MAX_WAITING_TAPS = 3


@router.callback_query(Listen.filter())
async def listen(_tap: CallbackQuery, chat: Chat, callback_data: Listen) -> None:
    """The clip is made in the background, so that the learner's next answer does not wait."""
    speaker, word_id = chat.context.sound, callback_data.word_id
    order = await clips.order_for(chat.context, chat.id, word_id, with_example=True)
    if speaker is None or order is None:
        chat.toast(chat.t.plain("sound-missing"))
        return
    waiting = speaker.words_awaited_by(chat.id)
    if word_id in waiting or len(waiting) >= MAX_WAITING_TAPS:
        chat.toast(chat.t.plain("sound-coming"))
    else:
        speaker.start(Tap(chat.id, word_id), _send(chat, order))


async def _send(chat: Chat, order: clips.ClipRequest) -> None:
    context, speech = chat.context, order.speech
    clip = await clips.get(context, order)
    heading = join([tag("b", speech.word), speech.ipa and f"[{speech.ipa}]"], " ")
    caption = join([heading, speech.example and tag("i", speech.example)])
    if clip and await send_clip(context, chat.bot, chat.id, clip, Screen(caption)):
        return
    is_refused = clip and not clips.can_hear(context, chat.id)
    await chat.send(Screen(chat.t("sound-forbidden" if is_refused else "sound-failed")))

"""The 🔊 button, which other features put on their screens."""

from collections.abc import Sequence

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.cards import Reader
from lexiloop.bot.screen import Row, button
from lexiloop.services.sound import clips
from lexiloop.services.words.vocabulary import Meaning

_MOST_IN_ROW = 5


class Listen(CallbackData, prefix="say"):
    word_id: int


def listen(reader: Reader, word_id: int | None, language: str, label: str = "🔊") -> Row:
    """A row with the button, or an empty one if there is no sound."""
    if word_id is None or not clips.is_on(reader.context, language):
        return []
    return [button(label, Listen(word_id=word_id))]


def listen_to_each(reader: Reader, meanings: Sequence[Meaning]) -> Row:
    """A button for each of the first senses on a screen, under the number that it has there."""
    row = []
    for number, word in enumerate(meanings[:_MOST_IN_ROW], start=1):
        row += listen(reader, word.word_id, word.foreign, f"🔊 {number}" if meanings[1:] else "🔊")
    return row

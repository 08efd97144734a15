"""Draws Telegram's HTML and buttons with rich."""

from collections.abc import Sequence
from html.parser import HTMLParser
from itertools import count

from aiogram.types import InlineKeyboardButton
from rich.text import Text

_STYLES = {"b": "bold", "i": "italic", "u": "underline red", "code": "cyan", "blockquote": "dim"}


class _Styler(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = Text()
        self._open: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._open.append(_STYLES.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._open.pop()

    def handle_data(self, data: str) -> None:
        # Escape characters are removed, so that an imported word cannot control the terminal.
        self.text.append(data.replace("\x1b", ""), " ".join(self._open).strip())


def styled(html: str) -> Text:
    styler = _Styler()
    styler.feed(html)
    styler.close()
    return styler.text


def numbered(rows: Sequence[Sequence[InlineKeyboardButton]]) -> Text:
    numbers = count(1)

    def label(button: InlineKeyboardButton) -> Text:
        return Text.assemble((f"[{next(numbers)}] ", "cyan"), button.text.replace("\x1b", ""))

    return Text("\n").join(Text("   ").join(map(label, row)) for row in rows)

"""What Telegram refuses: sizes, and HTML outside its own small dialect."""

import html
import re
import struct

_TAGS = {
    "b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "a", "code", "pre", "blockquote",
    "tg-spoiler",
}  # fmt: skip
_ACTIONS = {
    "typing", "upload_photo", "upload_document", "upload_video", "upload_voice", "record_video",
    "record_voice", "choose_sticker", "find_location", "record_video_note", "upload_video_note",
}  # fmt: skip
_TOKEN = re.compile(r"<(/?)([a-z-]+)(?: [^<>]*)?>|&(?:lt|gt|amp|quot|#\d+|#x[0-9a-f]+);|([<>&])")


class RefusalError(Exception):
    def __init__(self, description, status=400, retry_after=None):
        super().__init__(description)
        self.status, self.retry_after = status, retry_after


def visible_text(markup, limit):
    """The text that a person would see."""
    opened = []
    for token in _TOKEN.finditer(markup):
        closing, name, stray = token.groups()
        if stray or (name and name not in _TAGS):
            raise RefusalError(f"Bad Request: can't parse entities: unexpected {token[0]}")
        if name and not closing:
            opened.append(name)
        elif name and (not opened or opened.pop() != name):
            raise RefusalError(f"Bad Request: can't parse entities: unmatched {token[0]}")
    if opened:
        raise RefusalError(f"Bad Request: can't parse entities: unclosed <{opened[-1]}>")
    text = html.unescape(re.sub("<[^>]*>", "", markup))
    if len(text.encode("utf-16-le")) // 2 > limit:
        raise RefusalError("Bad Request: message is too long")
    return text


def check_keyboard(keyboard):
    buttons = [button for row in keyboard for button in row]
    if len(buttons) > 100 or any(not 1 <= len(row) <= 8 for row in keyboard):
        raise RefusalError("Bad Request: reply markup is too long")
    for button in buttons:
        if not button["text"].strip():
            raise RefusalError("Bad Request: text buttons must not be empty")
        if not 1 <= len(button["callback_data"].encode()) <= 64:
            raise RefusalError("Bad Request: BUTTON_DATA_INVALID")


def check_commands(commands):
    for command in commands:
        if not re.fullmatch("[a-z0-9_]{1,32}", command["command"]):
            raise RefusalError("Bad Request: BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"]) <= 256:
            raise RefusalError("Bad Request: BOT_COMMAND_DESCRIPTION_INVALID")


def check_action(chat_id, action):
    if not int(chat_id) or action not in _ACTIONS:
        raise RefusalError("Bad Request: wrong parameter action in request")


def check_upload(kind, data):
    if not data:
        raise RefusalError("Bad Request: file must be non-empty")
    if len(data) > (10 if kind == "photo" else 50) * 2**20:
        raise RefusalError("Request Entity Too Large", 413)
    # Telegram would show any other Ogg file as a document.
    if kind == "voice" and not (data.startswith(b"OggS") and data[28:36] == b"OpusHead"):
        raise RefusalError("Bad Request: a voice message must be Opus in an Ogg file")
    if kind == "photo" and not data.startswith((b"\x89PNG", b"\xff\xd8")):
        raise RefusalError("Bad Request: IMAGE_PROCESS_FAILED")
    if kind == "photo" and data.startswith(b"\x89PNG"):
        short, long = sorted(struct.unpack(">II", data[16:24]))
        if short + long > 10_000 or long > 20 * short:
            raise RefusalError("Bad Request: PHOTO_INVALID_DIMENSIONS")


def check_webhook(parameters):
    """As a self-hosted Bot API server does, this takes plain HTTP and any port."""
    if not re.fullmatch("[A-Za-z0-9_-]{0,256}", parameters.get("secret_token", "")):
        raise RefusalError("Bad Request: secret token contains unallowed characters")
    if not 1 <= int(parameters.get("max_connections", 40)) <= 100:
        raise RefusalError("Bad Request: bad webhook: max_connections is out of range")

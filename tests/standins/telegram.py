"""A strict stand-in for the Bot API, served over HTTP on loopback."""

import asyncio
import json
import re
import time
import zlib
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from aiohttp import web

from tests.standins.telegram_rules import (
    RefusalError,
    check_action,
    check_commands,
    check_keyboard,
    check_upload,
    check_webhook,
    visible_text,
)

TOKEN = "4242:stand-in_TOKEN"

_MAX_DOWNLOAD = 20 * 2**20


@dataclass(frozen=True)
class Shown:
    """One version of one of the bot's messages."""

    chat_id: int
    message_id: int
    html: str
    text: str
    keyboard: list = field(default_factory=list)
    edited: bool = False
    # For a photo, a document or a voice message: its kind, name and bytes.
    file: tuple | None = None

    @property
    def buttons(self):
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]

    def as_json(self):
        now = int(time.time())
        message = {
            "message_id": self.message_id,
            "date": now,
            "chat": {"id": self.chat_id, "type": "private"},
        }
        if self.edited:
            message["edit_date"] = now
        if self.file is None:
            return message | {"text": self.text}
        file = {"file_id": "sent", "file_unique_id": "sent", "width": 1, "height": 1}
        kind = self.file[0]
        if kind == "voice":
            file = {"file_id": voice_id(self.file[2]), "file_unique_id": "sent", "duration": 1}
        return message | {"caption": self.text, kind: [file] if kind == "photo" else file}


class Telegram:
    def __init__(self):
        self.shown = defaultdict(list)  # by chat, every version in order
        self.toasts = defaultdict(list)
        self.calls = []  # (method, parameters)
        self.mistakes = []  # requests that a correct bot would not make
        self.commands = {}
        self.blocked = set()
        self.refuses_voice = set()  # chats whose privacy settings forbid voice messages
        self.voices = {}  # uploaded clips, by file_id
        self.files = {}
        # A folder makes this a Bot API server in local mode, which serves no files over HTTP.
        self.local_folder = None
        self.webhook = None
        self.unconfirmed = []
        self.update_ids = count(1)
        # Called with (method, parameters) before each request; may wait, or raise a refusal.
        self.interfere = None
        self._message_ids = count(1)  # Telegram numbers all of a bot's private chats together.
        self._current = {}
        self._open_taps = {}
        self._failures = defaultdict(list)
        self._poller = None
        self._waiters = set()
        self._port = 0

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        """Listen; after a `stop`, on the same port as before."""
        app = web.Application(client_max_size=51 * 2**20)
        app.router.add_post("/bot{token}/{method}", self._serve)
        app.router.add_get("/file/bot{token}/{file_id}", self._download)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        self._port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self._port}"

    async def stop(self):
        await self._runner.cleanup()

    def next_message_id(self):
        return next(self._message_ids)

    def recall(self, messages):
        """Begin with these messages in their chats, as an earlier run left them."""
        for shown in sorted(messages, key=lambda one: one.message_id):
            self._keep(shown)
            self._message_ids = count(shown.message_id + 100)

    def push(self, update):
        self.open_tap(update)
        self.unconfirmed.append(update)
        self._notify()

    def open_tap(self, update):
        """If the update is a tap, let the bot answer it once."""
        if tap := update.get("callback_query"):
            self._open_taps[tap["id"]] = tap["from"]["id"]

    def fail_next(self, method, description, status=400, retry_after=None):
        self._failures[method].append(RefusalError(description, status, retry_after))

    async def until(self, condition, seconds=120):
        """Wait for something that a request or a push brings about."""

        async def wait():
            while not condition():
                self._waiters.add(changed := asyncio.get_running_loop().create_future())
                await changed

        await asyncio.wait_for(wait(), seconds)

    def _notify(self):
        waiters, self._waiters = self._waiters, set()
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def _serve(self, request):
        method, parameters = request.match_info["method"], dict(await request.post())
        self.calls.append((method, parameters))
        try:
            if request.match_info["token"] != TOKEN:
                raise RefusalError("Unauthorized", 401)
            if self.interfere:
                await self.interfere(method, parameters)
            if self._failures[method]:
                raise self._failures[method].pop(0)
            return web.json_response({"ok": True, "result": await self._call(method, parameters)})
        except RefusalError as refusal:
            if str(refusal).startswith("<html>"):  # The proxy in front of Telegram speaks no JSON.
                return web.Response(text=str(refusal), status=refusal.status)
            body = {"ok": False, "error_code": refusal.status, "description": str(refusal)}
            if refusal.retry_after:
                body["parameters"] = {"retry_after": refusal.retry_after}
            return web.json_response(body, status=refusal.status)
        finally:
            self._notify()

    async def _call(self, method, parameters):
        if int(parameters.get("chat_id", 0)) in self.blocked:
            raise RefusalError("Forbidden: bot was blocked by the user", 403)
        if method == "getUpdates":
            return await self._get_updates(parameters)
        handler = getattr(self, "_" + re.sub("[A-Z]", r"_\g<0>", method).lower(), None)
        try:
            if handler is None:
                raise RefusalError("Not Found: method not found", 404)
            try:
                return handler(parameters)
            except KeyError as missing:
                raise RefusalError(f"Bad Request: {missing} is not specified") from None
        except RefusalError as refusal:
            # Searching for a question after a crash tries ids that may be no message of the bot's.
            is_search = method == "editMessageReplyMarkup" and "not found" in str(refusal)
            unforeseeable = "not modified|too old|too big|VOICE_MESSAGES|wrong file identifier"
            if not (is_search or re.search(unforeseeable, str(refusal))):
                self.mistakes.append((method, str(refusal), parameters))
            raise

    async def _download(self, request):
        data = None if self.local_folder else self.files.get(request.match_info["file_id"])
        if request.match_info["token"] != TOKEN or data is None or len(data) > _MAX_DOWNLOAD:
            raise web.HTTPNotFound
        return web.Response(body=data)

    async def _get_updates(self, parameters):
        if self.webhook:
            raise RefusalError("Conflict: can't use getUpdates method while webhook is active", 409)
        offset = int(parameters.get("offset", 0))
        self.unconfirmed = [one for one in self.unconfirmed if one["update_id"] >= offset]
        self._poller = me = object()
        self._notify()
        with suppress(asyncio.TimeoutError):
            seconds = float(parameters.get("timeout", 0))
            await self.until(lambda: self.unconfirmed or self._poller is not me, seconds)
        if self._poller is not me:
            raise RefusalError("Conflict: terminated by other getUpdates request", 409)
        return self.unconfirmed[:100]

    def _get_me(self, _):
        return {"id": 4242, "is_bot": True, "first_name": "Lexiloop", "username": "lexiloop_bot"}

    def _set_webhook(self, parameters):
        check_webhook(parameters)
        self.webhook = parameters
        return True

    def _delete_webhook(self, _):
        self.webhook = None
        return True

    def _set_my_commands(self, parameters):
        check_commands(commands := json.loads(parameters["commands"]))
        self.commands[parameters.get("language_code")] = commands
        return True

    def _send_chat_action(self, parameters):
        check_action(parameters["chat_id"], parameters["action"])
        return True

    def _send_message(self, parameters):
        return self._show(parameters, parameters["text"])

    def _edit_message_text(self, parameters):
        before = self._to_edit(parameters)
        if before.file:
            raise RefusalError("Bad Request: there is no text in the message to edit")
        return self._show(parameters, parameters["text"], before=before)

    def _edit_message_reply_markup(self, parameters):
        before = self._to_edit(parameters)
        keyboard = _keyboard(parameters)
        if keyboard == before.keyboard:
            raise RefusalError("Bad Request: message is not modified")
        return self._keep(replace(before, keyboard=keyboard, edited=True))

    def _to_edit(self, parameters):
        before = self._current.get((int(parameters["chat_id"]), int(parameters["message_id"])))
        if before is None:
            raise RefusalError("Bad Request: message to edit not found")
        return before

    def _send_photo(self, parameters, kind="photo"):
        upload = parameters[parameters[kind].removeprefix("attach://")]
        file = (kind, upload.filename, upload.file.read())
        check_upload(kind, file[2])
        return self._show(parameters, parameters.get("caption", ""), file=file)

    def _send_document(self, parameters):
        return self._send_photo(parameters, "document")

    def _send_voice(self, parameters):
        if int(parameters["chat_id"]) in self.refuses_voice:
            raise RefusalError("Bad Request: VOICE_MESSAGES_FORBIDDEN")
        if parameters["voice"].startswith("attach://"):
            message = self._send_photo(parameters, "voice")
            self.voices[message["voice"]["file_id"]] = self.shown[message["chat"]["id"]][-1].file
            return message
        if (file := self.voices.get(parameters["voice"])) is None:
            raise RefusalError("Bad Request: wrong file identifier/HTTP URL specified")
        return self._show(parameters, parameters.get("caption", ""), file=file)

    def _get_file(self, parameters):
        file_id = parameters["file_id"]
        if file_id not in self.files:
            raise RefusalError("Bad Request: invalid file_id")
        size, path = len(self.files[file_id]), file_id
        if self.local_folder:
            (path := self.local_folder / file_id).write_bytes(self.files[file_id])
        elif size > _MAX_DOWNLOAD:
            raise RefusalError("Bad Request: file is too big")
        return {
            "file_id": file_id,
            "file_unique_id": "file",
            "file_path": str(path),
            "file_size": size,
        }

    def _answer_callback_query(self, parameters):
        if len(text := parameters.get("text", "")) > 200:
            raise RefusalError("Bad Request: MESSAGE_TOO_LONG")
        if (chat_id := self._open_taps.pop(parameters["callback_query_id"], None)) is None:
            raise RefusalError("Bad Request: query is too old and response timeout expired")
        self.toasts[chat_id].append(text)
        return True

    def _show(self, parameters, html, before=None, file=None):
        if parameters.get("parse_mode") != "HTML":
            raise RefusalError("Bad Request: this bot's markup is HTML")
        text = visible_text(html, 1024 if file else 4096)
        if not file and not text.strip():
            raise RefusalError("Bad Request: message text is empty")
        keyboard = _keyboard(parameters)
        if before and (before.html, before.keyboard) == (html, keyboard):
            raise RefusalError("Bad Request: message is not modified")
        chat_id = int(parameters["chat_id"])
        message_id = before.message_id if before else self.next_message_id()
        shown = Shown(chat_id, message_id, html, text, keyboard, before is not None, file)
        return self._keep(shown)

    def _keep(self, shown):
        self._current[shown.chat_id, shown.message_id] = shown
        self.shown[shown.chat_id].append(shown)
        return shown.as_json()


def voice_id(data):
    return f"voice{zlib.crc32(data)}"


def _keyboard(parameters):
    keyboard = json.loads(parameters.get("reply_markup", "{}")).get("inline_keyboard", [])
    check_keyboard(keyboard)
    return keyboard

"""/export."""

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import BufferedInputFile, CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.routing import opens
from lexiloop.bot.screen import Screen, back, button, go
from lexiloop.services.exporting import running
from lexiloop.services.exporting.files import Format
from lexiloop.services.runtime.worker import WorkerError

router = Router(name="exporting")

# Each format's button, and the note under its file.
_TEXTS = {
    Format.CSV: ("export-csv", "export-csv-sent"),
    Format.ANKI: ("export-anki", "export-anki-sent"),
    Format.JSON: ("export-json", "export-json-sent"),
}


class Export(CallbackData, prefix="export"):
    kind: Format


@opens(router, "export")
async def choose(chat: Chat) -> None:
    t, size = chat.t, await chat.learner.read(running.export_size)
    if size is None:
        everything = button(t.plain("export-json"), Export(kind=Format.JSON))
        await chat.show(Screen(t("export-no-language"), [[everything], [back(t, "start")]]))
        return
    rows = [[button(t.plain(label), Export(kind=kind))] for kind, (label, _) in _TEXTS.items()]
    text = t("export-how", language=t.language_name(size.language), count=size.words)
    await chat.show(Screen(text, [*rows, [back(t, "start")]]))


@router.callback_query(Export.filter())
async def send(_tap: CallbackQuery, chat: Chat, callback_data: Export) -> None:
    t = chat.t
    chat.toast()
    await chat.bot.send_chat_action(chat.id, "upload_document")
    try:
        name, content = await running.export(chat.learner, callback_data.kind)
    except WorkerError:
        await chat.show(Screen(t("export-failed"), [[go(t, "export"), go(t, "start")]]))
        return
    note = Screen(
        t(_TEXTS[callback_data.kind][1]), [[go(t, "export", keep=True), go(t, "start", keep=True)]]
    )
    await chat.bot.send_document(
        chat.id, BufferedInputFile(content, name), caption=note.text, reply_markup=note.keyboard
    )

"""Handlers for /import, for a file that is sent, and for pasted lines."""

from uuid import uuid4

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.downloads import download
from lexiloop.bot.features.importing import columns, screens
from lexiloop.bot.features.importing.columns import ChooseColumns
from lexiloop.bot.features.importing.screens import OnImport, PickColumn
from lexiloop.bot.features.reading.material import is_file
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.exchange.choosing import NO_CHOICE, Choice
from lexiloop.exchange.columns import WhichColumnError
from lexiloop.exchange.limits import RefusedError, check_file_size
from lexiloop.services.importing import layouts, limits, preview, status, steps, undo
from lexiloop.services.importing.status import ImportStatus, Source, Stage
from lexiloop.services.importing.write import look_ups, parts
from lexiloop.services.runtime import dialogue

router = Router(name="importing")

_LIST = "import"
_MOVES = {"add": parts.confirm, "undo": undo.start, "resume": look_ups.resume}


async def _is_file(message: Message) -> bool:
    return is_file(message)


# A file without this caption, and pasted lines, go to the feature `reading`. It tells a list from
# a text, and passes lists on to `preview_source`.
@router.message(Command("import", ignore_case=True), _is_file)
async def sent_file(message: Message, chat: Chat) -> None:
    assert message.document is not None
    source = Source((message.document.file_name or "").replace("\0", ""), message.document.file_id)
    await preview_source(chat, source, size=message.document.file_size or 0)


@opens(router, "import")
async def begin(chat: Chat) -> None:
    if chat.text:
        await preview_source(chat, Source(text=chat.text))
        return
    await chat.learner.write(dialogue.expect, _LIST)
    await chat.show(screens.intro(chat.t, await chat.learner.read(status.latest)))


@router.message(Awaiting(_LIST))
async def pasted(_message: Message, chat: Chat) -> None:
    await preview_source(chat, Source(text=chat.text))


@router.callback_query(PickColumn.filter())
async def picked(_tap: CallbackQuery, chat: Chat, callback_data: PickColumn) -> None:
    source = await chat.learner.read(preview.source_in_question, callback_data.import_id)
    chat.toast()
    await preview_source(chat, source, answer=callback_data.column)


@router.callback_query(ChooseColumns.filter())
async def choosing(_tap: CallbackQuery, chat: Chat, callback_data: ChooseColumns) -> None:
    t, data = chat.t, callback_data
    source = await chat.learner.read(preview.source_in_question, data.import_id)
    tables, layout = layouts.layouts_of(source), layouts.layout_of(source, data.table)
    if data.step == "table":
        await chat.show(columns.tables(t, data, tables))
    elif data.step == "word":
        await chat.show(columns.words(t, data, layout, has_others=len(tables) > 1))
    elif data.step == "translation":
        await chat.show(columns.translations(t, data, layout))
    else:
        if data.step == "read":
            choice = layouts.with_columns(source, data.table, data.word, data.translation)
        else:
            choice = layouts.unchanged(source, swapped=data.step == "swap")
        chat.toast()
        await preview_source(chat, source, choice=choice)


@router.callback_query(OnImport.filter())
async def acted(_tap: CallbackQuery, chat: Chat, callback_data: OnImport) -> None:
    t, import_id, action = chat.t, callback_data.import_id, callback_data.action
    if action == "cancel":
        await chat.learner.write(preview.cancel, import_id)
        await chat.show(screens.trouble(t, t("import-cancelled")))
    elif action == "ask-undo":
        progress = await chat.learner.write(status.show_in, import_id, None)
        await chat.show(screens.undo_question(t, progress))
    elif action == "show":
        await _carry_on(chat, await chat.learner.read(status.current, import_id))
    else:
        try:
            progress = await chat.learner.write(_MOVES[action], import_id)
        except RefusedError as error:
            chat.toast(t.plain(error.problem.value))
        else:
            await _carry_on(chat, progress)


async def preview_source(
    chat: Chat,
    source: Source,
    size: int = 0,
    answer: int | None = None,
    data: bytes | None = None,
    choice: Choice = NO_CHOICE,
) -> None:
    """Show what importing would add. `data` is the content, if it is downloaded already."""
    t, learner = chat.t, chat.learner
    try:
        setup = await learner.read(preview.setup)
        check_file_size(size)
        if data is None and (data := await _content(chat, source)) is None:
            await chat.show(screens.trouble(t, t("import-no-download")))
            return
        if limits.needs_worker(data, source.name):
            await chat.bot.send_chat_action(chat.id, "typing")
        plan = await preview.plan(chat.context, setup, data, source.name, answer, choice)
    except RefusedError as error:
        await chat.show(screens.refusal(t, error))
    except WhichColumnError as asked:
        import_id = await learner.write(preview.store_question, setup, source)
        await chat.show(screens.question(t, asked, import_id, setup.languages.foreign.code))
    else:
        offer = await preview.offer(learner, setup, plan, source)
        if chat.state.awaiting == _LIST:
            await learner.write(dialogue.abandon_prompt)
        # Between two scripts, the sides cannot have been mistaken.
        await chat.show(screens.preview(t, offer, can_swap=setup.languages.share_a_script))


async def _content(chat: Chat, source: Source) -> bytes | None:
    if source.file_id is None:
        return source.text.encode(errors="replace")
    return await download(chat.bot, source.file_id)


async def _carry_on(chat: Chat, progress: ImportStatus) -> None:
    """Write a small import at once, and leave any other work to a background job."""
    jobs = chat.context.jobs

    def is_quick(now: ImportStatus) -> bool:
        return jobs is None or (now.parts <= 1 and now.stage is not Stage.LOOKING_UP)

    if is_quick(progress):
        async for progress in steps.run(chat.learner, progress):  # noqa: B020
            if not is_quick(progress):
                break
    shown = await chat.show(screens.progress(chat.t, progress))
    if jobs is not None and progress.is_running:
        await chat.learner.write(status.show_in, progress.import_id, shown.message_id)
        await jobs.enqueue("import", str(uuid4()), chat.id, progress.import_id)

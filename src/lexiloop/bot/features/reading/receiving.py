"""What happens to a text or a file that arrives: it is read, imported, or asked about."""

from pathlib import PurePath

from aiogram.types import Message

from lexiloop.bot import fallbacks
from lexiloop.bot.chat import Chat
from lexiloop.bot.downloads import download
from lexiloop.bot.features.importing.router import preview_source
from lexiloop.bot.features.reading import notices, pages
from lexiloop.bot.features.reading.material import is_bare_link, kind_of, sent_in
from lexiloop.bot.routing import reads_forwards
from lexiloop.bot.screen import Screen
from lexiloop.bot.sending.waiting import typing
from lexiloop.exchange.documents import Cause, DocumentError, document_format
from lexiloop.exchange.limits import RefusedError, check_file_size
from lexiloop.services.importing.status import Source
from lexiloop.services.learners import profiles
from lexiloop.services.reading import pending, taking
from lexiloop.services.reading.analysis.text_kind import TextKind
from lexiloop.services.reading.pending import Sent
from lexiloop.services.reading.work import (
    MAY_BE_LISTS,
    Counted,
    ListToImport,
    OtherLanguage,
    Unclear,
)
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.worker import WorkerError

# The reader of documents cannot open these, but its refusal says what to save them as.
_OTHER_DOCUMENTS = (".doc", ".ppt", ".rtf", ".odt", ".mobi", ".azw3", ".djvu")


async def receive(
    chat: Chat, message: Message, text: str | None = None, kind: TextKind | None = None
) -> None:
    sent = sent_in(message, text)
    is_first = fallbacks.is_first_of_album(message)
    if not (sent.text or sent.file_id):
        if is_first:
            await chat.send(notices.trouble(chat.t, chat.t("read-picture")))
        return
    # This leaves the update unclaimed, so that a crash while the text is read repeats it.
    sent = await Learner(chat.context, chat.id).write(pending.add, sent)
    if not await _has_more(chat, sent):
        size = message.document.file_size if message.document else None
        await take(chat, sent, kind, size or 0)


async def take(chat: Chat, sent: Sent, kind: TextKind | None, size: int = 0) -> None:
    """Reply to the whole of what was sent. `kind` is given if the learner has told it."""
    t = chat.t
    try:
        async with typing(chat.bot, chat.id):
            await (
                _take_file(chat, sent, kind, size) if sent.file_id else _take_text(chat, sent, kind)
            )
    except DocumentError as error:
        await _refuse(chat, notices.trouble(t, t(error.cause.value, **error.details)))
    except RefusedError as error:
        await _refuse(chat, notices.trouble(t, t(error.problem.value, **error.details)))
    except WorkerError as error:
        await _refuse(chat, notices.stopped(t, error.ending))


async def _take_text(chat: Chat, sent: Sent, kind: TextKind | None) -> None:
    if is_bare_link(sent.text):
        await _refuse(chat, notices.trouble(chat.t, chat.t("read-link")))
        return
    kind, data = kind or kind_of(sent.text), sent.text.encode()
    if kind is TextKind.PROSE:
        await _reply(chat, sent, data, await taking.read(chat.learner, data, "", kind))
    else:
        await _reply(chat, sent, data, ListToImport() if kind is TextKind.WORD_LIST else Unclear())


async def _take_file(chat: Chat, sent: Sent, kind: TextKind | None, size: int) -> None:
    assert sent.file_id is not None
    check_file_size(size)
    if (data := await download(chat.bot, sent.file_id)) is None:
        await _refuse(chat, notices.trouble(chat.t, chat.t("import-no-download")))
        return
    file_format = document_format(data, sent.name)
    if kind is None and chat.state.awaiting == "import" and file_format in MAY_BE_LISTS:
        kind = TextKind.WORD_LIST
    if file_format is None and PurePath(sent.name.lower()).suffix in _OTHER_DOCUMENTS:
        raise DocumentError(Cause.WRONG_KIND)
    if file_format is None or kind is TextKind.WORD_LIST:
        await _reply(chat, sent, data, ListToImport())
    else:
        await _reply(chat, sent, data, await taking.read(chat.learner, data, sent.name, kind))


async def _reply(
    chat: Chat, sent: Sent, data: bytes, found: Counted | ListToImport | Unclear | OtherLanguage
) -> None:
    t, learner = chat.t, chat.learner
    # The next part may have come while this one was being read.
    if await _has_more(chat, sent):
        return
    match found:
        case Counted():
            taken = await taking.store(learner, found)
            await chat.show(pages.offers(chat, taken.page, notices.unread(t, taken.unread)))
        case ListToImport():
            await Learner(chat.context, chat.id).write(pending.release)
            await preview_source(chat, Source(sent.name, sent.file_id, sent.text), data=data)
        case Unclear():
            await learner.write(pending.keep_for_question)
            await chat.show(notices.text_or_list(t, sent.message_id))
        case OtherLanguage(language=str(language)):
            await learner.write(pending.keep_for_question)
            languages = await learner.read(profiles.learner_languages)
            await chat.show(notices.other_language(t, language, languages, sent.message_id))
        case _:
            await _refuse(chat, notices.trouble(t, t("read-no-words")))


async def _has_more(chat: Chat, sent: Sent) -> bool:
    if chat.is_tap or not reads_forwards(chat):
        return False
    # During a lesson, what is typed after a long caption is an answer.
    if chat.state.awaiting is not None and not sent.is_forward:
        return False
    return await chat.learner.read(pending.has_more_waiting, sent.message_id)


async def _refuse(chat: Chat, screen: Screen) -> None:
    await chat.learner.write(pending.release)
    await chat.show(screen)

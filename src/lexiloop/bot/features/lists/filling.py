"""Adding words to a list: typed, pasted, from a file, or ticked in the learner's dictionary."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.downloads import download
from lexiloop.bot.features.lists import screens, wording
from lexiloop.bot.features.lists.taps import AddToList, PickWords, TickWord
from lexiloop.bot.features.reading.material import is_file
from lexiloop.bot.routing import Awaiting
from lexiloop.bot.screen import Screen, back, button, shorten
from lexiloop.bot.sending.waiting import typing
from lexiloop.exchange.limits import RefusedError, check_file_size
from lexiloop.exchange.omissions import omissions
from lexiloop.languages.texts import Html, Texts, join, paragraphs
from lexiloop.services.lists import gathering, library, typed
from lexiloop.services.lists.gathering import Pick
from lexiloop.services.lists.library import ListSummary
from lexiloop.services.lists.limits import LimitError
from lexiloop.services.lists.pages import ListPage
from lexiloop.services.runtime import dialogue
from lexiloop.services.words.lookup import MAX_WORD_LENGTH

router = Router(name="list-filling")

# The dialogue remembers the list's id, and after a space what was searched for.
_WORDS, _SEARCH = "list-words", "list-search"
_SAMPLE_SIZE = 5
_LONGEST_UNKNOWN = 300
_MOST_LINE_NUMBERS = 12


async def ask_for_words(chat: Chat, list_id: int, report: Html | None = None) -> None:
    t, learner = chat.t, chat.learner
    shown = await learner.read(library.summary, list_id)
    await learner.write(dialogue.expect, _WORDS, remember=str(list_id))
    pick = button(t.plain("list-pick"), PickWords(list_id=list_id))
    rows = [
        [pick] if await learner.read(library.is_learned, list_id) else [],
        [screens.list_button(t.plain("list-done"), list_id)],
    ]
    prompt = t("list-add-more") if report else t("list-add-how")
    await chat.show(Screen(paragraphs(screens.heading(t, shown), report, prompt), rows))


@router.callback_query(AddToList.filter())
async def add(_tap: CallbackQuery, chat: Chat, callback_data: AddToList) -> None:
    await ask_for_words(chat, callback_data.list_id)


async def _brings_a_file(message: Message, chat: Chat) -> bool:
    return chat.state.awaiting == _WORDS and is_file(message)


# The feature `reading` would take any file, but it is asked later.
@router.message(_brings_a_file)
@router.message(Awaiting(_WORDS))
async def sent_words(message: Message, chat: Chat) -> None:
    t = chat.t
    shown = await chat.learner.read(library.summary, int(chat.state.dialogue or 0))
    try:
        report = await _add_sent(chat, message, shown)
    except RefusedError as error:
        report = t(error.problem.value, **error.details)
    except LimitError as error:
        report = t(error.text, limit=error.limit)
    await ask_for_words(chat, shown.list_id, report)


@router.callback_query(PickWords.filter())
async def pick_words(_tap: CallbackQuery, chat: Chat, callback_data: PickWords) -> None:
    search = _search_in(chat, callback_data.list_id) if callback_data.is_found else ""
    await _show_picks(chat, callback_data.list_id, callback_data.page, search)


@router.callback_query(TickWord.filter())
async def tick(_tap: CallbackQuery, chat: Chat, callback_data: TickWord) -> None:
    tap = callback_data
    try:
        await chat.learner.write(gathering.tick, tap.list_id, tap.user_word_id, tap.is_listed)
    except LimitError as error:
        chat.toast(chat.t.plain(error.text, limit=error.limit))
    search = _search_in(chat, tap.list_id) if tap.is_found else ""
    await _show_picks(chat, tap.list_id, tap.page, search)


@router.message(Awaiting(_SEARCH))
async def typed_search(_message: Message, chat: Chat) -> None:
    list_id = int((chat.state.dialogue or "0").partition(" ")[0])
    await _show_picks(chat, list_id, 0, library.one_line(chat.text)[:MAX_WORD_LENGTH])


async def _add_sent(chat: Chat, message: Message, shown: ListSummary) -> Html:
    t, file = chat.t, message.document
    data: bytes | None = chat.text.encode(errors="replace")
    async with typing(chat.bot, chat.id):
        if file is not None:
            check_file_size(file.file_size or 0)
            data = await download(chat.bot, file.file_id)
        if data is None:
            return t("import-no-download")
        name = (file.file_name or "") if file else ""
        found = await typed.read(chat.learner, shown.language, shown.native, data, name)
        added = await library.add_in_parts(chat.learner, shown.list_id, found.words)
    there, unknown = len(found.words) - added, shorten(", ".join(found.unknown), _LONGEST_UNKNOWN)
    sample = wording.lines(found.words[:_SAMPLE_SIZE], shown.language, shown.native)
    return paragraphs(
        join([t("list-added", count=added), t("list-had", count=there) if there else None]),
        join([sample, "…" if len(found.words) > _SAMPLE_SIZE else None]),
        t("list-unknown", words=unknown) if unknown else None,
        join(omissions(t, found.skipped, found.title, _MOST_LINE_NUMBERS)),
    )


def _search_in(chat: Chat, list_id: int) -> str:
    remembered_id, _, search = (chat.state.dialogue or "").partition(" ")
    return search if remembered_id == str(list_id) else ""


async def _show_picks(chat: Chat, list_id: int, number: int, search: str) -> None:
    page = await chat.learner.read(gathering.picks, list_id, number, search)
    await chat.learner.write(dialogue.expect, _SEARCH, remember=f"{list_id} {search}")
    await chat.show(_picks(chat.t, page, search))


def _picks(t: Texts, page: ListPage[Pick], search: str) -> Screen:
    shown, place, is_found = page.summary, page.place, bool(search)
    list_id = shown.list_id
    ticks = [
        button(
            f"{'✅' if pick.is_listed else '⬜'} "
            + wording.label(pick.word, shown.language, shown.native),
            TickWord(
                list_id=list_id,
                user_word_id=user_word_id,
                is_listed=not pick.is_listed,
                is_found=is_found,
                page=place.number,
            ),
        )
        for user_word_id, pick in page.items.items()
    ]
    text = paragraphs(
        screens.heading(t, shown),
        t("words-found", count=place.total, search=search) if search else t("list-pick-how"),
        wording.page_number(t, place),
    )
    rows = [
        *([one] for one in ticks),
        wording.turns(place, lambda to: PickWords(list_id=list_id, is_found=is_found, page=to)),
        [
            back(t, PickWords(list_id=list_id) if search else AddToList(list_id=list_id)),
            screens.list_button(t.plain("list-done"), list_id),
        ],
    ]
    return Screen(text, rows)

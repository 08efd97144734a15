"""Handlers for assigning words, moving an assignment's date and withdrawing it."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.downloads import download
from lexiloop.bot.features.classes import assigning_screens as screens
from lexiloop.bot.features.classes.common import Does, confirmation, prompt, remembered_ids
from lexiloop.bot.features.classes.home import show_class
from lexiloop.bot.features.classes.taps import InClass, OnClass, TranslateInto, in_class, on_class
from lexiloop.bot.features.reading.material import is_file
from lexiloop.bot.routing import Awaiting
from lexiloop.bot.screen import Screen
from lexiloop.exchange.limits import Problem, RefusedError, check_file_size
from lexiloop.languages.parsing.dates import read_date
from lexiloop.languages.texts import Html, paragraphs
from lexiloop.services.classes import assigning, handing_out, teaching
from lexiloop.services.classes.limits import MAX_ASSIGNMENT_WORDS, ClassError
from lexiloop.services.lists import typed
from lexiloop.services.lists.limits import LimitError
from lexiloop.services.runtime import dialogue

router = Router(name="assigning")

_TITLE = "class-title"


@router.callback_query(OnClass.filter(), Does("assign"))
async def ask_words(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    sources = await chat.learner.write(assigning.await_words, callback_data.class_id)
    await chat.show(screens.ask_words(chat.t, sources))


@router.callback_query(TranslateInto.filter())
async def ask_words_again(_tap: CallbackQuery, chat: Chat, callback_data: TranslateInto) -> None:
    data = callback_data
    sources = await chat.learner.write(assigning.await_words, data.class_id, data.language)
    await chat.show(screens.ask_words(chat.t, sources, data.page))


@router.callback_query(InClass.filter(), Does("list"))
async def picked_list(_tap: CallbackQuery, chat: Chat, callback_data: InClass) -> None:
    ids = callback_data.class_id, callback_data.item_id
    draft = await chat.learner.write(assigning.draft_from_list, *ids)
    await chat.show(screens.ask_date(chat.t, draft))


async def _is_awaited_file(message: Message, chat: Chat) -> bool:
    return chat.state.awaiting == assigning.WORDS and is_file(message)


@router.message(Awaiting(assigning.WORDS))
@router.message(_is_awaited_file)
async def sent_words(message: Message, chat: Chat) -> None:
    t, learner = chat.t, chat.learner
    remembered, native = (chat.state.dialogue or "").split()
    about = (await learner.read(teaching.overview, int(remembered))).about
    name = (message.document.file_name or "") if message.document else ""
    try:
        found = await typed.read(learner, about.language, native, await _content(chat), name)
    except RefusedError as error:
        await chat.show(prompt(t, _refusal(chat, error), about.class_id))
        return
    except LimitError:
        raise ClassError("class-too-many-words", most=MAX_ASSIGNMENT_WORDS) from None
    remark = screens.left_out(t, found)
    if not found.words:
        await chat.show(prompt(t, paragraphs(t("class-no-words"), remark), about.class_id))
        return
    title = found.title or name.rsplit(".", 1)[0].replace("_", " ")
    draft = await learner.write(assigning.draft, about.class_id, title, found.words, native)
    await chat.show(screens.ask_date(t, draft, remark))


@router.callback_query(InClass.filter(), Does("date"))
async def ask_date(_tap: CallbackQuery, chat: Chat, callback_data: InClass) -> None:
    ids = callback_data.class_id, callback_data.item_id
    await chat.show(screens.ask_date(chat.t, await chat.learner.write(assigning.await_date, *ids)))


@router.message(Awaiting(assigning.DATE))
async def typed_date(_message: Message, chat: Chat) -> None:
    class_id, assignment_id = remembered_ids(chat)
    undated = await chat.learner.read(assigning.undated, class_id, assignment_id)
    readings = read_date(chat.text, undated.today, chat.t.language)
    await chat.show(screens.confirm_date(chat.t, undated, readings))


@router.callback_query(InClass.filter(), Does("due"))
async def set_date(_tap: CallbackQuery, chat: Chat, callback_data: InClass) -> None:
    t, class_id, item = chat.t, callback_data.class_id, callback_data.item_id
    told = await chat.learner.write(assigning.set_date, class_id, item, callback_data.day)
    if told and chat.context.jobs is not None:
        await chat.context.jobs.enqueue(handing_out.WORKFLOW, str(item))
    text = t("class-date-moved") if told is None else t("class-assigned", count=told)
    ways = [
        in_class(t.plain("class-see-progress"), class_id, "assignment", item),
        on_class(t.plain("class-open"), class_id),
    ]
    await chat.show(Screen(text, [ways]))


@router.callback_query(InClass.filter(), Does("title", "ask-withdraw"))
async def ask(_tap: CallbackQuery, chat: Chat, callback_data: InClass) -> None:
    t, class_id, item = chat.t, callback_data.class_id, callback_data.item_id
    undated = await chat.learner.read(assigning.undated, class_id, item)
    if callback_data.action == "title":
        await chat.learner.write(dialogue.expect, _TITLE, f"{class_id} {item}")
        way_back = in_class(t.plain("back"), class_id, "date", item)
        await chat.show(Screen(t("class-ask-title"), [[way_back]]))
    else:
        yes = in_class(t.plain("class-withdraw-yes"), class_id, "withdraw", item)
        way_back = in_class(t.plain("back"), class_id, "assignment", item)
        text = t("class-withdraw-question", title=undated.title)
        await chat.show(confirmation(text, yes, way_back))


@router.message(Awaiting(_TITLE))
async def typed_title(_message: Message, chat: Chat) -> None:
    class_id, assignment_id = remembered_ids(chat)
    undated = await chat.learner.write(assigning.retitle, class_id, assignment_id, chat.text)
    await chat.show(screens.ask_date(chat.t, undated))


@router.callback_query(InClass.filter(), Does("withdraw"))
async def withdraw(_tap: CallbackQuery, chat: Chat, callback_data: InClass) -> None:
    await chat.learner.write(assigning.withdraw, callback_data.class_id, callback_data.item_id)
    await show_class(chat, callback_data.class_id)


async def _content(chat: Chat) -> bytes:
    file = chat.event.document if isinstance(chat.event, Message) else None
    if file is None:
        return chat.text.encode(errors="replace")
    check_file_size(file.file_size or 0)
    await chat.bot.send_chat_action(chat.id, "typing")
    if (data := await download(chat.bot, file.file_id)) is None:
        raise ClassError("import-no-download")
    return data


def _refusal(chat: Chat, error: RefusedError) -> Html:
    # The import's own message would send the teacher to change the language that they learn.
    if error.problem is Problem.OTHER_LANGUAGE:
        return chat.t("class-other-language")
    return chat.t(error.problem.value, **error.details)

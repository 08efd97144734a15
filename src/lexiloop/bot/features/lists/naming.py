"""Making a list and renaming one, which both ask for its name."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lists import filling, screens, wording
from lexiloop.bot.features.lists.taps import NewList, OnList, RenameList
from lexiloop.bot.routing import Awaiting
from lexiloop.bot.screen import Screen, back, button
from lexiloop.languages.texts import paragraphs
from lexiloop.services.lists import gathering, library, taking
from lexiloop.services.lists.limits import MAX_NAME, LimitError
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.errors import StaleError

router = Router(name="list-naming")

# While a name is awaited, the dialogue remembers the data of the button that asked for it.
_NAME, _NEW_NAME = "list-name", "list-new-name"


async def show_card(chat: Chat, list_id: int) -> None:
    shown = await chat.learner.read(library.summary, list_id)
    can_be_undone = await chat.learner.read(taking.can_be_undone, list_id)
    await chat.show(screens.card(chat.t, shown, can_be_undone))


@router.callback_query(NewList.filter())
async def new_list(_tap: CallbackQuery, chat: Chat, callback_data: NewList) -> None:
    asked = callback_data.model_copy(update={"takes_title": False})
    if callback_data.takes_title and chat.state.dialogue != asked.pack():
        raise StaleError  # It was a second tap, which must not make a second list.
    try:
        await (_create(chat, asked) if callback_data.takes_title else _ask_name(chat, asked))
    except LimitError as error:
        await chat.send(wording.over_limit(chat.t, error))


@router.callback_query(RenameList.filter())
async def ask_new_name(_tap: CallbackQuery, chat: Chat, callback_data: RenameList) -> None:
    shown = await chat.learner.read(library.summary, callback_data.list_id)
    await chat.learner.write(dialogue.expect, _NEW_NAME, remember=callback_data.pack())
    way_back = back(chat.t, OnList(list_id=shown.list_id))
    await chat.show(Screen(chat.t("list-ask-new-name", name=shown.name), [[way_back]]))


@router.message(Awaiting(_NAME, _NEW_NAME))
async def typed_name(_message: Message, chat: Chat) -> None:
    t, name, asked = chat.t, library.one_line(chat.text), chat.state.dialogue or ""
    if "\n" in chat.text or not 0 < len(name) <= MAX_NAME:
        await chat.send(Screen(t("list-bad-name", limit=MAX_NAME), [[back(t, "lists")]]))
        return
    await chat.learner.write(dialogue.expect, None)
    if chat.state.awaiting == _NEW_NAME:
        list_id = RenameList.unpack(asked).list_id
        await chat.learner.write(library.rename, list_id, name)
        await show_card(chat, list_id)
        return
    try:
        await _create(chat, NewList.unpack(asked), name)
    except LimitError as error:
        await chat.send(wording.over_limit(t, error))


async def _ask_name(chat: Chat, asked: NewList) -> None:
    t = chat.t
    if asked.origin == "nothing" and not asked.language:
        codes = await chat.learner.read(gathering.languages)
        if len(codes) != 1:
            await chat.show(screens.ask_language(t, map(chat.context.language, codes)))
            return
        asked = NewList(language=codes[0])
    found = await _gather(chat, asked)
    await chat.learner.write(dialogue.expect, _NAME, remember=asked.pack())
    about = t("list-about", language=t.language_name(found.language), count=len(found.words))
    titled = asked.model_copy(update={"takes_title": True})
    rows = [[button(found.title, titled)] if found.title else [], [back(t, "lists")]]
    # The import's or the text's own message stays, since it has their other buttons.
    chat.edits_in_place = asked.origin == "nothing"
    await chat.show(Screen(paragraphs(t("list-ask-name"), about if found.words else None), rows))


async def _gather(chat: Chat, asked: NewList) -> gathering.Gathered:
    if asked.origin == "nothing":
        return await chat.learner.read(gathering.empty, asked.language)
    return await chat.learner.read(gathering.gather, asked.origin, asked.origin_id)


async def _create(chat: Chat, asked: NewList, name: str = "") -> None:
    learner = chat.learner
    found = await _gather(chat, asked)
    if not (name := name or found.title):
        raise StaleError
    await learner.write(dialogue.expect, None)
    list_id = await library.create_with(learner, name, found.language, found.native, found.words)
    await (show_card if found.words else filling.ask_for_words)(chat, list_id)

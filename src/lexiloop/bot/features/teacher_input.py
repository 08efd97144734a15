"""A teacher's answers and files, which are told apart before a lesson or an import takes them."""

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.ask.router import answer_question
from lexiloop.bot.features.class_notes import delivery, question_screens
from lexiloop.bot.features.class_notes.taps import OnNotes
from lexiloop.bot.features.reading.material import sent_in
from lexiloop.bot.screen import Screen, back
from lexiloop.exchange.limits import MAX_FILE_BYTES, MEGABYTE
from lexiloop.services.ask import exchanges
from lexiloop.services.classes.notes import building, files, questions
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.learner import Learner

router = Router(name="teacher-input")

# A longer text is pasted notes, and not a question to try them with.
_LONGEST_TRIAL = 300


async def _is_from_teacher(message: Message, chat: Chat) -> bool:
    """Every answer in a lesson passes this one filter, so it is kept cheap."""
    is_awaited = chat.state.awaiting in (questions.ANSWER, files.FILE)
    return (is_awaited or _replied_to(message) is not None) and not chat.is_command


@router.message(_is_from_teacher)
async def from_teacher(message: Message, chat: Chat) -> None:
    if (question_id := _replied_to(message)) is not None:
        await _answer(chat, question_id)
    elif chat.state.awaiting == questions.ANSWER:
        await _answer(chat, questions.awaited_id(chat.state.dialogue))
    else:
        await _take_file(chat, message)


def _replied_to(message: Message) -> int | None:
    replied = message.reply_to_message
    return question_screens.number_in(replied.text or "") if replied else None


async def _answer(chat: Chat, question_id: int) -> None:
    t = chat.t
    try:
        if not chat.text:
            raise NotesError("notes-answer-in-text")
        question = await chat.learner.write(questions.answer, question_id, chat.text)
    except NotesError as refusal:
        if refusal.text == "notes-question-gone":
            await chat.learner.write(questions.stop_expecting)
        await chat.send(question_screens.refused(t, refusal))
        return
    has_arrived = await delivery.tell(chat.context, chat.bot, question)
    in_lesson = (await Learner(chat.context, chat.id).load_state()).awaiting == dialogue.ANSWER
    await chat.send(question_screens.answered(t, question, has_arrived, in_lesson))


async def _take_file(chat: Chat, message: Message) -> None:
    t, sent = chat.t, sent_in(message)
    if (class_id := await chat.learner.read(files.awaiting_class)) is None:
        await chat.stop_waiting()
        raise SkipHandler
    if chat.is_typed and len(chat.text) <= _LONGEST_TRIAL:
        await chat.learner.write(exchanges.try_notes, class_id)
        await answer_question(chat)
        return
    if sent.file_id is None or message.document is None:
        text = t("notes-as-file")
    elif (message.document.file_size or 0) > MAX_FILE_BYTES:
        text = t("document-too-big", limit=MAX_FILE_BYTES // MEGABYTE)
    else:
        try:
            name = await chat.learner.write(files.receive, sent.name, sent.file_id)
            text = t("notes-reading", name=name)
        except NotesError as refusal:
            text = t(refusal.text, **refusal.details)
    await chat.send(Screen(text, [[back(t, OnNotes(class_id=class_id))]]))
    await building.order(chat.context, chat.id)

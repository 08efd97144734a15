"""Handlers for the buttons about notes and questions. Typed answers are in `teacher_input`."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.ask.screens import invitation
from lexiloop.bot.features.class_notes import delivery, file_screens, question_screens
from lexiloop.bot.features.class_notes.taps import OnClassQuestion, OnNotes, ToTeacher
from lexiloop.bot.routing import Awaiting
from lexiloop.bot.screen import Screen
from lexiloop.services.ask import exchanges, referring
from lexiloop.services.classes.notes import building, files, kept, questions
from lexiloop.services.classes.notes.limits import NotesError

router = Router(name="class-notes")


@router.callback_query(OnNotes.filter())
async def on_notes(_tap: CallbackQuery, chat: Chat, callback_data: OnNotes) -> None:
    tap = callback_data
    screen = (
        await _for_student(chat, tap)
        or await _about_files(chat, tap)
        or await _about_answers(chat, tap)
        or file_screens.overview(chat.t, await chat.learner.read(files.overview, tap.class_id))
    )
    await (chat.send(screen) if tap.keep else chat.show(screen))


@router.callback_query(OnClassQuestion.filter())
async def on_question(_tap: CallbackQuery, chat: Chat, callback_data: OnClassQuestion) -> None:
    t, learner, question_id = chat.t, chat.learner, callback_data.question_id
    try:
        match callback_data.action:
            case "open":
                question = await learner.read(questions.received, question_id)
                await chat.show(question_screens.for_teacher(t, question))
            case "answer":
                question = await learner.write(questions.expect_answer, question_id)
                await chat.send(question_screens.answer_prompt(t, question))
            case "dismiss":
                question = await learner.write(questions.dismiss, question_id)
                has_arrived = await delivery.tell(chat.context, chat.bot, question)
                await chat.show(question_screens.dismissed(t, question, has_arrived))
            case "keep":
                answer = await kept.keep(learner, question_id, t.language)
                await chat.show(question_screens.one_kept(t, answer))
    except NotesError as refusal:
        await chat.send(question_screens.refused(t, refusal))


@router.callback_query(ToTeacher.filter())
async def to_teacher(_tap: CallbackQuery, chat: Chat, callback_data: ToTeacher) -> None:
    class_id, exchange_id = callback_data.class_id, callback_data.exchange_id
    if not exchange_id:
        names = await chat.learner.write(questions.expect_question, class_id)
        await chat.show(question_screens.question_prompt(chat.t, class_id, *names))
        return
    try:
        question = await chat.learner.write(referring.refer_to_class, class_id, exchange_id)
    except NotesError as refusal:
        await chat.send(question_screens.refused(chat.t, refusal))
    else:
        await delivery.pass_on(chat, question)


@router.message(Awaiting(questions.QUESTION))
async def written_question(_message: Message, chat: Chat) -> None:
    try:
        question = await chat.learner.write(questions.write, chat.text)
    except NotesError as refusal:
        await chat.send(question_screens.refused(chat.t, refusal))
    else:
        await delivery.pass_on(chat, question)


async def _for_student(chat: Chat, tap: OnNotes) -> Screen | None:
    t, learner = chat.t, chat.learner
    match tap.action:
        case "mine":
            page = await learner.read(questions.own_page, tap.class_id, tap.number)
            return question_screens.own_list(t, page)
        case "one-mine":
            return question_screens.for_student(t, await learner.read(questions.own, tap.number))
        case "ask":
            who = await learner.write(exchanges.ask_in_class, tap.class_id)
            return invitation(t, who, has_teacher=True)
    return None


async def _about_files(chat: Chat, tap: OnNotes) -> Screen | None:
    t, learner, class_id, number = chat.t, chat.learner, tap.class_id, tap.number
    match tap.action:
        case "add":
            await learner.write(files.expect_file, class_id)
            return file_screens.file_prompt(t, class_id)
        case "replace":
            file = await learner.read(files.view, class_id, number)
            await learner.write(files.expect_file, class_id, number)
            return file_screens.file_prompt(t, class_id, file.name)
        case "try":
            await learner.write(exchanges.try_notes, class_id)
            return file_screens.trial_prompt(t, class_id)
        case "files":
            return file_screens.files(t, await learner.read(files.page, class_id, number))
        case "file":
            return file_screens.card(t, await learner.read(files.view, class_id, number))
        case "ask-remove":
            return file_screens.remove_question(t, await learner.read(files.view, class_id, number))
        case "remove":
            await learner.write(files.remove, class_id, number)
            await building.order(chat.context, chat.id)
            return file_screens.files(t, await learner.read(files.page, class_id, 0))
    return None


async def _about_answers(chat: Chat, tap: OnNotes) -> Screen | None:
    t, learner, class_id, number = chat.t, chat.learner, tap.class_id, tap.number
    match tap.action:
        case "waiting":
            page = await learner.read(questions.waiting_page, class_id, number)
            return question_screens.waiting(t, page)
        case "kept":
            return question_screens.kept_list(t, await learner.read(kept.page, class_id, number))
        case "one-kept":
            return question_screens.one_kept(t, await learner.read(kept.view, class_id, number))
        case "withdraw":
            await learner.write(kept.withdraw, class_id, number)
            return question_screens.kept_list(t, await learner.read(kept.page, class_id, 0))
    return None

"""Handlers for a class's report, as a screen, a chart and a spreadsheet."""

from aiogram import Router
from aiogram.types import BufferedInputFile, CallbackQuery

from lexiloop.bot.charts import pictures
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.classes import chart
from lexiloop.bot.features.classes import report_screens as screens
from lexiloop.bot.features.classes.common import Does, heading
from lexiloop.bot.features.classes.taps import InClass, OnClass, back_to
from lexiloop.bot.screen import Screen
from lexiloop.languages.texts import paragraphs
from lexiloop.services.classes import reports, spreadsheet
from lexiloop.services.runtime.worker import WorkerError

router = Router(name="reporting")


@router.callback_query(OnClass.filter(), Does("report"))
async def report(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    shown = await reports.of_class(
        chat.learner, callback_data.class_id, screens.TASKS_SHOWN, reports.WEEK
    )
    await chat.show(screens.report(chat.t, shown))


@router.callback_query(OnClass.filter(), Does("chart"))
async def send_chart(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    t, class_id = chat.t, callback_data.class_id
    shown = await reports.of_class(chat.learner, class_id, chart.TASKS_SHOWN, chart.DAYS_SHOWN)
    png = await pictures.of_class(chat.context.drawing, t, chart.figures(shown))
    photo = BufferedInputFile(png, "class.png")
    note = Screen(heading(t, shown.about), [[back_to(t, class_id, "report")]])
    await chat.bot.send_photo(chat.id, photo, caption=note.text, reply_markup=note.keyboard)


@router.callback_query(OnClass.filter(), Does("sheet"))
async def send_spreadsheet(_tap: CallbackQuery, chat: Chat, callback_data: OnClass) -> None:
    t, class_id = chat.t, callback_data.class_id
    shown = await reports.of_class(chat.learner, class_id)
    try:
        content = await spreadsheet.write(chat.learner, t, shown)
    except WorkerError:
        await chat.show(Screen(t("class-sheet-failed"), [[back_to(t, class_id, "report")]]))
        return
    file = BufferedInputFile(content, f"class-{shown.now:%Y-%m-%d}.xlsx")
    text = paragraphs(heading(t, shown.about), t("class-what-is-known"))
    note = Screen(text, [[back_to(t, class_id, "report")]])
    await chat.bot.send_document(chat.id, file, caption=note.text, reply_markup=note.keyboard)


@router.callback_query(InClass.filter(), Does("student", "assignment"))
async def card(_tap: CallbackQuery, chat: Chat, callback_data: InClass) -> None:
    ids = callback_data.class_id, callback_data.item_id
    if callback_data.action == "student":
        screen = screens.student(chat.t, await chat.learner.read(reports.of_student, *ids))
    else:
        screen = screens.assignment(chat.t, await chat.learner.read(reports.of_assignment, *ids))
    await chat.show(screen)

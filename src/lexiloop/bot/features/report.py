"""The "Report a mistake" button, on word cards and on the model's verdicts."""

from collections.abc import Sequence

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.screen import Button, Row, Screen, button, go
from lexiloop.bot.word_ids import pack_ids, unpack_ids
from lexiloop.languages.spelling import bare
from lexiloop.languages.texts import Texts
from lexiloop.services.words import reports
from lexiloop.services.words.reports import Flaw
from lexiloop.services.words.vocabulary import Meaning

router = Router(name="report")


class ReportWords(CallbackData, prefix="flag"):
    packed: str


class ReportFlaw(CallbackData, prefix="flaw"):
    word_id: int
    flaw: Flaw | None = None


class ReportVerdict(CallbackData, prefix="misjudged"):
    attempt_id: int


def on_words(t: Texts, word_ids: Sequence[int]) -> Button:
    return button(t.plain("report-mistake"), ReportWords(packed=pack_ids(word_ids)))


def on_verdict(t: Texts, attempt_id: int) -> Button:
    return button(t.plain("report-mistake"), ReportVerdict(attempt_id=attempt_id))


@router.callback_query(ReportWords.filter())
async def report_words(_tap: CallbackQuery, chat: Chat, callback_data: ReportWords) -> None:
    chat.edits_in_place = False  # The reply is a new message, so that the card stays in the chat.
    ids = unpack_ids(callback_data.packed)
    if len(ids) == 1:
        await _report(chat, ids[0], None)
        return
    rows = [
        [button(f"{number}. {_name(word)}", ReportFlaw(word_id=word.word_id))]
        for number, word in enumerate(await chat.learner.read(reports.meanings, ids), start=1)
    ]
    await chat.show(Screen(chat.t("report-which"), [*rows, _ways_on(chat.t)]))


@router.callback_query(ReportFlaw.filter())
async def report_flaw(_tap: CallbackQuery, chat: Chat, callback_data: ReportFlaw) -> None:
    await _report(chat, callback_data.word_id, callback_data.flaw)


@router.callback_query(ReportVerdict.filter())
async def report_verdict(_tap: CallbackQuery, chat: Chat, callback_data: ReportVerdict) -> None:
    await chat.learner.write(reports.report_verdict, callback_data.attempt_id)
    chat.toast(chat.t.plain("report-thanks"))  # The lesson's message stays as it is.


async def _report(chat: Chat, word_id: int, flaw: Flaw | None) -> None:
    """The report is stored at the first tap; saying what is wrong is optional."""
    t = chat.t
    word = await chat.learner.write(reports.report_word, word_id, flaw)
    if flaw:
        await chat.show(Screen(t("report-thanks"), [_ways_on(t)]))
        return
    labels = {
        Flaw.TRANSLATION: t.plain("flaw-translation"),
        Flaw.EXAMPLE: t.plain("flaw-example"),
        Flaw.GRAMMAR: t.plain("flaw-grammar"),
    }
    rows = [[button(label, ReportFlaw(word_id=word_id, flaw=one))] for one, label in labels.items()]
    await chat.show(Screen(t("report-what", word=_name(word)), [*rows, _ways_on(t)]))


def _name(word: Meaning) -> str:
    return bare(f"{word.sense[word.foreign].lemma} — {word.sense[word.native].lemma}")


def _ways_on(t: Texts) -> Row:
    return [go(t, "lesson"), go(t, "start")]

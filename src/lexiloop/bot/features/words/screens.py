"""The dictionary's pages and a word's card."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot import cards
from lexiloop.bot.chat import Chat
from lexiloop.bot.features import report
from lexiloop.bot.features.lookup.screens import forms_button
from lexiloop.bot.features.sound.buttons import listen
from lexiloop.bot.screen import Button, Screen, back, button, go
from lexiloop.languages.spelling import bare
from lexiloop.languages.texts import Html, Texts, join, paragraphs
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.services.words.vocabulary import Card, SavedWord, VocabularyPage

View = Literal["all", "parked", "found"]

_MARKS = {Status.NEW: "🆕", Status.LEARNING: "🌱", Status.REVIEWING: "✍️", Status.MASTERED: "🏆"}
_LONG_JUMP = 10


class OpenPage(CallbackData, prefix="page"):
    view: View
    number: int


class OpenCard(CallbackData, prefix="card"):
    """Remembers the page that it was opened from. With a `shelf`, moves the word there first."""

    user_word_id: int
    view: View = "all"
    number: int = 0
    shelf: Shelf | None = None


def page(t: Texts, shown: VocabularyPage, view: View, search: str) -> Screen:
    def turn_to(label: str, number: int) -> Button:
        return button(label, OpenPage(view=view, number=number % shown.pages))

    rows = [
        [
            button(
                _label(one), OpenCard(user_word_id=one.user_word_id, view=view, number=shown.number)
            )
        ]
        for one in shown.words
    ]
    turns = [turn_to("◀", shown.number - 1), turn_to("▶", shown.number + 1)]
    if shown.pages > 2 * _LONG_JUMP:
        jump = max(_LONG_JUMP, shown.pages // 10)
        turns = [turn_to("⏪", shown.number - jump), *turns, turn_to("⏩", shown.number + jump)]
    tools = [go(t, "search")]
    if view == "all" and shown.parked:
        tools.append(button(t.plain("show-parked"), OpenPage(view="parked", number=0)))
    text = [
        t(f"words-{view}", count=shown.total, search=search),
        t("words-page", page=shown.number + 1, pages=shown.pages) if shown.pages > 1 else None,
    ]
    return Screen(
        paragraphs(join(text), t("words-legend") if shown.words else None),
        [
            *rows,
            turns if shown.pages > 1 else [],
            tools,
            [back(t, "start" if view == "all" else "words")],
        ],
    )


def card(chat: Chat, shown: Card, opened: OpenCard) -> Screen:
    t, saved, word = chat.t, shown.saved, shown.saved.meaning
    ids = [word.word_id] if word.word_id else []

    def move(label: str, shelf: Shelf) -> Button:
        return button(label, opened.model_copy(update={"shelf": shelf}))

    is_active = saved.shelf is Shelf.ACTIVE
    moves = [
        move(t.plain("park"), Shelf.PARKED) if is_active else move(t.plain("restore"), Shelf.ACTIVE)
    ]
    if saved.shelf is not Shelf.REMOVED:
        moves.append(move(t.plain("remove"), Shelf.REMOVED))
    return Screen(
        paragraphs(
            cards.meaning(chat, word),
            _status_lines(t, shown),
            word.source and cards.source(chat, word.source),
        ),
        [
            moves,
            listen(chat, word.word_id, word.foreign)
            + ([forms_button(t, ids)] if word.forms else []),
            [report.on_words(t, ids)],
            [back(t, OpenPage(view=opened.view, number=opened.number))],
        ],
    )


def _label(saved: SavedWord) -> str:
    word = saved.meaning
    mark = "⏸" if saved.shelf is Shelf.PARKED else _MARKS[saved.status]
    return bare(f"{mark} {word.sense[word.foreign].lemma} — {word.sense[word.native].lemma}")


def _status_lines(t: Texts, shown: Card) -> Html:
    saved = shown.saved
    if saved.shelf is not Shelf.ACTIVE:
        return t("card-parked") if saved.shelf is Shelf.PARKED else t("card-removed")
    lines = [join([_MARKS[saved.status], t(f"status-{saved.status.value}")], " ")]
    if shown.right or shown.wrong:
        lines.append(t("card-answers", right=shown.right, wrong=shown.wrong, run=saved.run))
    if saved.due_on and saved.status is not Status.MASTERED:
        lines.append(t("card-due", day=t.day(saved.due_on)))
    return join(lines)

"""What an import shows: its preview, its question, its progress and its end."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.features.importing import columns
from lexiloop.bot.features.lists.taps import make_list_button
from lexiloop.bot.screen import Button, Screen, back, button, go, shorten
from lexiloop.exchange.columns import WhichColumnError
from lexiloop.exchange.limits import MAX_FILE_BYTES, MAX_ROWS, MEGABYTE, RefusedError
from lexiloop.exchange.omissions import omissions
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.importing import wording
from lexiloop.services.importing.preview import ImportOffer
from lexiloop.services.importing.status import ImportStatus, Stage

Action = Literal["add", "cancel", "show", "ask-undo", "undo", "resume"]

_MAX_SHOWN = 80
_MAX_LINE_NUMBERS = 12


class OnImport(CallbackData, prefix="import"):
    import_id: int
    action: Action


class PickColumn(CallbackData, prefix="column"):
    import_id: int
    column: int


def intro(t: Texts, last: ImportStatus | None) -> Screen:
    text = paragraphs(
        t("import-how"), t("import-limits", megabytes=MAX_FILE_BYTES // MEGABYTE, rows=MAX_ROWS)
    )
    rows = [[_on(t.plain("import-last"), last.import_id, "show")]] if last else []
    return Screen(text, [*rows, [go(t, "export")], [back(t, "start")]])


def refusal(t: Texts, error: RefusedError) -> Screen:
    return trouble(t, t(error.problem.value, **error.details))


def trouble(t: Texts, text: Html) -> Screen:
    return Screen(text, [[go(t, "import"), go(t, "start")]])


def question(t: Texts, asked: WhichColumnError, import_id: int, language: str) -> Screen:
    rows = [
        [
            button(
                " ".join(", ".join(words).split()) or "…",
                PickColumn(import_id=import_id, column=column),
            )
        ]
        for column, words in enumerate((asked.first, asked.second))
    ]
    text = t("import-which-column", language=t.language_name(language))
    return Screen(text, [*rows, [_on(t.plain("import-cancel"), import_id, "cancel")]])


def preview(t: Texts, offer: ImportOffer, can_swap: bool = False) -> Screen:
    shown = offer.preview
    sample = [
        join(
            [tag("b", shorten(word, _MAX_SHOWN)), shorten(", ".join(names), _MAX_SHOWN) or "?"],
            " — ",
        )
        for word, names in shown.sample
    ]
    more = "…" if shown.new + shown.already_there + shown.to_look_up > len(sample) else None
    text = paragraphs(
        t("import-preview") if offer.import_id else t("import-nothing-new"),
        join(wording.counts(t, shown)),
        join([*sample, more]),
        join(omissions(t, shown.skipped, shown.title, _MAX_LINE_NUMBERS)),
    )
    others = columns.offers(t, offer.choice_id, shown.layouts, can_swap) if offer.choice_id else []
    if offer.import_id is None:
        kept_id = offer.choice_id if shown.already_there else None
        as_list = [make_list_button(t, "import", kept_id)] if kept_id else []
        ways = [[go(t, "words"), go(t, "import")], [back(t, "start")]]
        return Screen(text, [others, as_list, *ways])
    add = _on(t.plain("import-add"), offer.import_id, "add")
    return Screen(text, [[add, _on(t.plain("import-cancel"), offer.import_id, "cancel")], others])


def progress(t: Texts, now: ImportStatus) -> Screen:
    rows = [[go(t, "lesson", keep=True), go(t, "words", keep=True)]]
    if now.stage is Stage.PAUSED:
        rows.append([_on(t.plain("import-resume"), now.import_id, "resume")])
    if now.stage in (Stage.DONE, Stage.PAUSED):
        rows.append([make_list_button(t, "import", now.import_id)])
    if now.can_be_undone:
        rows.append([_on(t.plain("import-undo"), now.import_id, "ask-undo")])
    return Screen(join(wording.progress(t, now)), [*rows, [go(t, "start", keep=True)]])


def undo_question(t: Texts, now: ImportStatus) -> Screen:
    rows = [
        [_on(t.plain("import-undo-yes"), now.import_id, "undo")],
        [back(t, OnImport(import_id=now.import_id, action="show"))],
    ]
    return Screen(t("import-undo-question", count=now.added), rows)


def _on(label: str, import_id: int, action: Action) -> Button:
    return button(label, OnImport(import_id=import_id, action=action))

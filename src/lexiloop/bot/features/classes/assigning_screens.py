"""Assigning words: where they come from, and by when."""

from collections.abc import Sequence
from datetime import date, timedelta

from babel.dates import format_date

from lexiloop.bot.features.classes.common import day_name, heading, paged
from lexiloop.bot.features.classes.taps import InClass, TranslateInto, back_to, in_class
from lexiloop.bot.screen import Button, Screen, button, in_rows, shorten
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.classes.assigning import Undated, WordSources
from lexiloop.services.classes.limits import MAX_ASSIGNMENT_WORDS
from lexiloop.services.lists.typed import TypedWords

_LISTS_A_PAGE = 5
_PAIRS_SHOWN = 12
_DAYS_OFFERED = (1, 3, 7, 14)
_LONGEST_SIDE, _LONGEST_LIST = 40, 200


def ask_words(t: Texts, sources: WordSources, page: int = 0) -> Screen:
    class_id, native = sources.about.class_id, sources.native

    def again(language: str, page: int = 0) -> TranslateInto:
        return TranslateInto(class_id=class_id, language=language, page=page)

    shown, turns = paged(sources.lists, page, lambda to: again(native, to), _LISTS_A_PAGE)
    lists = [
        in_class(f"📋 {one.name} · {one.size}", class_id, "list", one.list_id) for one in shown
    ]
    others = [
        button(t.plain("class-translate-into", language=t.language_name(code)), again(code))
        for code in sources.others
    ]
    text = paragraphs(
        heading(t, sources.about),
        t("class-ask-words", native=t.language_name(native), most=MAX_ASSIGNMENT_WORDS),
        t("class-or-list") if lists else None,
    )
    return Screen(text, [*in_rows(lists, 1), turns, *in_rows(others, 1), [back_to(t, class_id)]])


def left_out(t: Texts, found: TypedWords) -> Html:
    unknown = shorten(", ".join(found.unknown), _LONGEST_LIST)
    lines = shorten(", ".join(one.place for one in found.skipped), _LONGEST_LIST)
    return join(
        [
            t("class-unknown-words", words=unknown) if found.unknown else None,
            t("class-skipped-lines", lines=lines) if found.skipped else None,
        ]
    )


def ask_date(t: Texts, undated: Undated, remark: Html | None = None) -> Screen:
    class_id, count = undated.class_id, len(undated.pairs)
    pairs = [
        join([tag("b", shorten(word, _LONGEST_SIDE)), shorten(to, _LONGEST_SIDE)], " — ")
        for word, to in undated.pairs[:_PAIRS_SHOWN]
    ]
    text = paragraphs(
        t("class-draft", title=undated.title, count=count),
        join([*pairs, "…" if count > len(pairs) else None]),
        remark,
        t("class-ask-date"),
    )
    days = (undated.today + timedelta(days=ahead) for ahead in _DAYS_OFFERED)
    dates = [_due(day_name(t, day), undated, day) for day in days]
    retitle = in_class(t.plain("class-rename"), class_id, "title", undated.assignment_id)
    way_back = back_to(t, class_id, "assign")
    if not undated.is_draft:
        way_back = in_class(t.plain("back"), class_id, "assignment", undated.assignment_id)
    return Screen(text, [*in_rows(dates, 2), [retitle, way_back]])


def confirm_date(t: Texts, undated: Undated, readings: Sequence[date]) -> Screen:
    """Students are told only once, so a typed date is shown as it was understood."""
    days = [day for day in readings if undated.today <= day <= undated.last_day]
    text = t("class-confirm-date", title=undated.title)
    if not readings:
        text = t("class-unclear-date")
    elif not days:
        text = t("class-date-out-of-range", last=format_date(undated.last_day, "long", t.locale))
    rows = [[_due(f"✅ {day_name(t, day)}", undated, day)] for day in days]
    way_back = in_class(t.plain("back"), undated.class_id, "date", undated.assignment_id)
    return Screen(text, [*rows, [way_back]])


def _due(label: str, undated: Undated, day: date) -> Button:
    ids = {"class_id": undated.class_id, "item_id": undated.assignment_id}
    return button(label, InClass(action="due", day=day.toordinal(), **ids))

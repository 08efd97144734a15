"""A learner's lists, each list's card, and its words."""

from collections.abc import Iterable

from lexiloop.bot.features.lists import wording
from lexiloop.bot.features.lists.taps import (
    AddToList,
    ListAction,
    NewList,
    OnList,
    OpenLists,
    RemoveWord,
    RenameList,
    ShareList,
)
from lexiloop.bot.screen import Button, Screen, back, button, go, shorten
from lexiloop.languages.catalog import Language
from lexiloop.languages.texts import Html, Texts, paragraphs
from lexiloop.services.lists.entries import ListWord
from lexiloop.services.lists.library import ListSummary
from lexiloop.services.lists.limits import MAX_LISTS, MAX_WORDS
from lexiloop.services.lists.pages import ListPage, PagePosition

_LISTS_A_PAGE = 8
_LONGEST_IN_BUTTON = 40


def list_button(label: str, list_id: int, action: ListAction = "card", page: int = 0) -> Button:
    return button(label, OnList(list_id=list_id, action=action, page=page))


def heading(t: Texts, shown: ListSummary) -> Html:
    return wording.heading(t, shown.name, shown.language, shown.size)


def index(t: Texts, lists: list[ListSummary], number: int, notice: Html | None = None) -> Screen:
    place = PagePosition.nearest(number, len(lists), _LISTS_A_PAGE)
    is_mixed = len({one.language for one in lists}) > 1

    def label(one: ListSummary) -> str:
        name = f"{'🔗 ' if one.is_shared else ''}{shorten(one.name, _LONGEST_IN_BUTTON)}"
        return " · ".join([name, *([one.language.upper()] if is_mixed else []), str(one.size)])

    on_page = lists[place.start : place.start + place.size]
    text = paragraphs(
        notice,
        t("lists-intro"),
        t("lists-limits", lists=MAX_LISTS, words=MAX_WORDS) if lists else t("lists-none"),
        wording.page_number(t, place),
    )
    rows = [
        *([list_button(label(one), one.list_id)] for one in on_page),
        wording.turns(place, lambda page: OpenLists(page=page)),
        [button(t.plain("list-new"), NewList())],
        [back(t, "start")],
    ]
    return Screen(text, rows)


def ask_language(t: Texts, languages: Iterable[Language]) -> Screen:
    rows = [[button(one.name, NewList(language=one.code))] for one in languages]
    return Screen(t("list-ask-language"), [*rows, [back(t, "lists")]])


def card(t: Texts, shown: ListSummary, can_be_undone: bool) -> Screen:
    list_id = shown.list_id
    add = button(t.plain("list-add"), AddToList(list_id=list_id))
    share = button(t.plain("list-share"), ShareList(list_id=list_id))
    uses = [
        [list_button(t.plain("list-practise"), list_id, "practise")],
        [list_button(t.plain("list-words"), list_id, "words"), add],
        [share],
    ]
    rows = [
        # An emptied list still needs the way to its link, in order to revoke it.
        *(uses if shown.size else [[add], [share] if shown.is_shared else []]),
        [
            button(t.plain("list-rename"), RenameList(list_id=list_id)),
            list_button(t.plain("list-delete"), list_id, "ask-delete"),
        ],
        [list_button(t.plain("list-undo"), list_id, "ask-undo")] if can_be_undone else [],
        [back(t, "lists")],
    ]
    return Screen(
        paragraphs(heading(t, shown), t("list-shared") if shown.is_shared else None), rows
    )


def words(t: Texts, page: ListPage[ListWord]) -> Screen:
    shown, place = page.summary, page.place
    text = paragraphs(
        heading(t, shown),
        wording.lines(page.items.values(), shown.language, shown.native),
        wording.page_number(t, place),
    )
    rows = [
        wording.turns(place, lambda to: OnList(list_id=shown.list_id, action="words", page=to)),
        [list_button(t.plain("list-edit"), shown.list_id, "edit", place.number)],
        [back(t, OnList(list_id=shown.list_id))],
    ]
    return Screen(text, rows)


def editing(t: Texts, page: ListPage[ListWord]) -> Screen:
    shown, place = page.summary, page.place
    removals = [
        button(
            f"✖ {wording.label(word, shown.language, shown.native)}",
            RemoveWord(list_id=shown.list_id, entry_id=entry_id, page=place.number),
        )
        for entry_id, word in page.items.items()
    ]
    rows = [
        *([one] for one in removals),
        wording.turns(place, lambda to: OnList(list_id=shown.list_id, action="edit", page=to)),
        [list_button(t.plain("list-done"), shown.list_id)],
    ]
    text = paragraphs(heading(t, shown), t("list-edit-how"), wording.page_number(t, place))
    return Screen(text, rows)


def delete_question(t: Texts, shown: ListSummary) -> Screen:
    yes = list_button(t.plain("list-delete-yes"), shown.list_id, "delete")
    text = paragraphs(
        t("list-delete-question", name=shown.name),
        t("list-delete-shared") if shown.is_shared else None,
    )
    return Screen(text, [[yes], [back(t, OnList(list_id=shown.list_id))]])


def undo_question(t: Texts, shown: ListSummary) -> Screen:
    yes = list_button(t.plain("list-undo-yes"), shown.list_id, "undo")
    rows = [[yes], [back(t, OnList(list_id=shown.list_id))]]
    return Screen(t("list-undo-question", name=shown.name), rows)


def not_learned(t: Texts, shown: ListSummary) -> Screen:
    text = t("list-not-learned", language=t.language_name(shown.language))
    return Screen(text, [[go(t, "languages")], [back(t, OnList(list_id=shown.list_id))]])

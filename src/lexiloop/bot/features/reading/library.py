"""The list of a learner's texts, and each text's card."""

from lexiloop.bot.features.lists.taps import make_list_button
from lexiloop.bot.features.reading.taps import (
    AdditionAction,
    OnAddition,
    OnText,
    OpenTexts,
    TextAction,
)
from lexiloop.bot.screen import Button, Screen, back, button, go
from lexiloop.exchange.limits import MAX_FILE_BYTES, MEGABYTE
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.reading.library import Library, TextCard
from lexiloop.services.reading.limits import MAX_TEXTS

# From each percentage of known words on: a sign for the list, and the message that explains it.
_READINESS = (
    (98, "🟢", "read-ready"),
    (95, "🟡", "read-nearly-ready"),
    (85, "🟠", "read-with-effort"),
    (0, "🔴", "read-too-hard"),
)


def percent(share: float) -> int:
    """Rounded down, so that 100% means every word."""
    return int(share * 100 + 1e-6)


def heading(t: Texts, title: str, length: int) -> Html:
    return join(["📰", tag("b", title), "·", t("read-length", count=length)], " ")


def text_button(label: str, text_id: int, action: TextAction = "card") -> Button:
    return button(label, OnText(text_id=text_id, action=action))


def addition_button(label: str, text_id: int, addition_id: int, action: AdditionAction) -> Button:
    return button(label, OnAddition(text_id=text_id, addition_id=addition_id, action=action))


def texts(t: Texts, shown: Library) -> Screen:
    rows = [
        [
            text_button(
                f"{_readiness(one.known_share)[0]} {percent(one.known_share)}% · {one.title}",
                one.text_id,
            )
        ]
        for one in shown.texts
    ]
    turns = [
        button(label, OpenTexts(number=(shown.number + step) % shown.pages))
        for label, step in (("◀", -1), ("▶", 1))
        if shown.pages > 1
    ]
    withdraw = OpenTexts(number=shown.number, withdraws_consent=True)
    text = paragraphs(
        t("read-how", language=t.language_name(shown.language)),
        t("read-formats", megabytes=MAX_FILE_BYTES // MEGABYTE),
        t("read-listed", most=MAX_TEXTS) if rows else None,
        t("words-page", page=shown.number + 1, pages=shown.pages) if turns else None,
    )
    consent = [button(t.plain("read-withdraw"), withdraw)] if shown.has_agreed else []
    return Screen(text, [*rows, turns, consent, [back(t, "start")]])


def card(t: Texts, text: TextCard) -> Screen:
    sign, verdict = _readiness(text.known_share)
    progress = [t("read-your-words", count=text.words, known=text.words_known)]
    if percent(text.reachable_share) > percent(text.known_share):
        progress.append(t("read-after-yours", percent=percent(text.reachable_share)))
    lines = paragraphs(
        join([heading(t, text.title, text.length), t.day(text.read_on)]),
        join([t("read-known", percent=percent(text.known_share)), join([sign, t(verdict)], " ")]),
        join(progress) if text.words else None,
        None if text.has_offers else t("read-send-again"),
    )
    text_id, addition_id = text.text_id, text.addition_id
    buttons = [
        text_button(t.plain("read-lesson"), text_id, "lesson") if text.words else None,
        text_button(t.plain("read-more-words"), text_id, "reopen") if text.has_offers else None,
        make_list_button(t, "text", text_id) if text.words else None,
        addition_button(t.plain("read-undo"), text_id, addition_id, "ask-undo")
        if addition_id
        else None,
        text_button(t.plain("read-remove"), text_id, "ask-remove"),
        back(t, "read"),
    ]
    return Screen(lines, [[one] for one in buttons if one])


def remove_question(t: Texts, text: TextCard) -> Screen:
    rows = [
        [text_button(t.plain("read-remove-yes"), text.text_id, "remove")],
        [text_button(t.plain("back"), text.text_id)],
    ]
    return Screen(t("read-remove-question", title=text.title), rows)


def undo_question(t: Texts, asked: OnAddition, count: int) -> Screen:
    rows = [
        [addition_button(t.plain("read-undo-yes"), asked.text_id, asked.addition_id, "undo")],
        [text_button(t.plain("back"), asked.text_id)],
    ]
    return Screen(t("read-undo-question", count=count), rows)


def undone(t: Texts, text_id: int, count: int) -> Screen:
    ways = [text_button(t.plain("read-more-words"), text_id, "reopen"), go(t, "read")]
    return Screen(t("read-undone", count=count), [ways])


def _readiness(share: float) -> tuple[str, str]:
    return next((sign, key) for least, sign, key in _READINESS if percent(share) >= least)

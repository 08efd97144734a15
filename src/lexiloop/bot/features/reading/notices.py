"""Questions about a text that has arrived, and the reasons why one cannot be read."""

from collections.abc import Sequence

from lexiloop.bot.features.reading.taps import OnPage, ReadPending
from lexiloop.bot.screen import Screen, back, button, go
from lexiloop.exchange.documents import Unread
from lexiloop.languages.texts import Html, Texts, join
from lexiloop.llm.errors import FailureCause
from lexiloop.services.learners.profiles import LearnerLanguages
from lexiloop.services.reading.model_senses import WORDS_PER_CALL
from lexiloop.services.runtime.worker import Ending


def trouble(t: Texts, text: Html) -> Screen:
    return Screen(text, [[go(t, "lesson"), go(t, "read")], [go(t, "start")]])


def stopped(t: Texts, ending: Ending) -> Screen:
    is_too_much = ending in (Ending.OUT_OF_TIME, Ending.OUT_OF_MEMORY)
    return trouble(t, t("read-too-much") if is_too_much else t("read-died"))


def text_or_list(t: Texts, message_id: int) -> Screen:
    rows = [
        [button(t.plain("read-as-text"), ReadPending(message_id=message_id))],
        [button(t.plain("read-as-list"), ReadPending(message_id=message_id, as_list=True))],
        [go(t, "start")],
    ]
    return Screen(t("read-text-or-list"), rows)


def other_language(t: Texts, found: str, languages: LearnerLanguages, message_id: int) -> Screen:
    assert languages.active is not None
    name = t.language_name(found)
    text = t("read-other-language", found=name, learned=t.language_name(languages.active.language))
    if found in (one.language for one in languages.studied):
        switch = ReadPending(message_id=message_id, language=found)
        way_on = button(t.plain("read-switch", language=name), switch)
    else:
        way_on = go(t, "languages" if found in languages.available else "read")
    return Screen(text, [[way_on], [go(t, "lesson"), go(t, "start")]])


def unread(t: Texts, parts: Sequence[Unread]) -> Html:
    """Pictures are left unmentioned, since nobody expects words from them."""
    counts = {part.what: part.count for part in parts}
    scanned, damaged = counts.get("scanned pages"), counts.get("damaged parts")
    return join(
        [
            t("read-scanned-pages", count=scanned) if scanned else None,
            t("read-damaged-parts") if damaged else None,
        ]
    )


def consent(t: Texts, asked: OnPage) -> Screen:
    agree, decline = (asked.model_copy(update={"action": one}) for one in ("agree", "words"))
    rows = [[button(t.plain("read-agree"), agree)], [back(t, decline)]]
    return Screen(t("read-consent", count=WORDS_PER_CALL), rows)


def no_model(t: Texts, cause: FailureCause) -> Html:
    return t("read-over-budget") if cause is FailureCause.OVER_BUDGET else t("read-model-failed")

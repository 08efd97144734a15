"""What a look-up found."""

from collections.abc import Sequence

from aiogram.filters.callback_data import MAX_CALLBACK_LENGTH, CallbackData

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.features import report
from lexiloop.bot.screen import Row, Screen, button, go, in_rows
from lexiloop.bot.word_ids import pack_ids, unpack_ids
from lexiloop.languages.spelling import bare
from lexiloop.languages.texts import Html, Texts, join, paragraphs
from lexiloop.llm.errors import Cause
from lexiloop.services.words.lookup import Found, SearchSide
from lexiloop.services.words.model_search import SearchResult
from lexiloop.services.words.vocabulary import Meaning

_MAX_MESSAGE = 4096


class AddWords(CallbackData, prefix="add"):
    """Adds one of the words shown, or all, and holds what it takes to show them again."""

    packed: str
    index: int | None = None
    typed_in: SearchSide | None = None

    @property
    def shown(self) -> list[int]:
        return unpack_ids(self.packed)

    @property
    def chosen(self) -> list[int]:
        return self.shown if self.index is None else self.shown[self.index : self.index + 1]


class LookUp(CallbackData, prefix="look"):
    word: str


class MoreMeanings(CallbackData, prefix="more"):
    word_id: int
    side: SearchSide


def found(chat: Reader, result: Found) -> Screen:
    t = chat.t
    ids = [word.word_id for word in result.meanings]

    def add(label: str, index: int | None) -> Row:
        return [
            button(label, AddWords(packed=pack_ids(ids), index=index, typed_in=result.typed_in))
        ]

    rows = [
        add(_add_label(t, word, index, len(ids)), index)
        for index, word in enumerate(result.meanings)
        if word.word_id not in result.added
    ]
    if len(rows) > 1:
        rows.append(add(t.plain("add-all"), None))
    if result.typed_in:
        more = MoreMeanings(word_id=ids[0], side=result.typed_in)
        rows.append([button(t.plain("more-meanings"), more)])
    ways_on = [go(t, "lesson"), go(t, "start", keep=True)]
    return Screen(_fitting(_entries(chat, result)), [*rows, [report.on_words(t, ids)], ways_on])


def from_model(chat: Reader, outcome: SearchResult) -> Screen:
    t, word = chat.t, outcome.query.text
    if outcome.found.meanings:
        return found(chat, outcome.found)
    if outcome.failure is None and outcome.query.more_meanings:
        return notice(t, t("no-more-meanings", word=word))
    return not_found(t, _why_nothing(t, word, outcome.failure), outcome.found.near_spellings)


def notice(t: Texts, text: Html) -> Screen:
    return Screen(text, [[go(t, "lesson"), go(t, "start")]])


def not_found(t: Texts, why: Html, near: Sequence[str]) -> Screen:
    room = MAX_CALLBACK_LENGTH - len(LookUp(word="").pack())
    buttons = [
        button(one, LookUp(word=one))
        for one in near
        if len(one.encode()) <= room and ":" not in one
    ]
    text = join([why, t("did-you-mean") if buttons else None], " ")
    return Screen(paragraphs(text, t("own-pair-tip")), [*in_rows(buttons, 2), [go(t, "start")]])


def _why_nothing(t: Texts, word: str, failure: Cause | None) -> Html:
    if failure is None:
        return t("no-such-word", word=word)
    if failure is Cause.OVER_BUDGET:
        return t("look-up-over-budget", word=word)
    if failure is Cause.PAUSED or failure.is_limit:
        return t("look-up-paused", word=word)
    return t("look-up-failed", word=word)


def _entries(chat: Reader, result: Found) -> list[list[Html]]:
    """Each sense's text, from its fullest version to its shortest."""
    t, entries = chat.t, []
    tables_shown: set[Html | None] = set()
    for number, word in enumerate(result.meanings, start=1):
        label = f"{number}." if len(result.meanings) > 1 else None
        added = t("already-added") if word.word_id in result.added else None
        table = cards.forms(t, word)
        whole = join([label, cards.meaning(chat, word)], " ")
        brief = join([label, cards.pair(chat, word.sense, word.foreign, word.native)], " ")
        with_forms = join([whole, None if table in tables_shown else table, added])
        entries.append([with_forms, join([whole, added]), join([brief, added])])
        tables_shown.add(table)
    return entries


def _fitting(entries: list[list[Html]]) -> Html:
    """Shorten the last senses first, until the message fits."""

    def text() -> Html:
        return paragraphs(*(versions[0] for versions in entries))

    for versions in [*reversed(entries), *reversed(entries)]:
        if len(text().encode("utf-16-le")) // 2 > _MAX_MESSAGE:
            del versions[0]
    return text()


def _add_label(t: Texts, word: Meaning, index: int, total: int) -> str:
    if total == 1:
        return t.plain("add-one")
    foreign, native = word.sense[word.foreign].lemma, word.sense[word.native].lemma
    return bare(f"➕ {index + 1}. {foreign} — {native}")

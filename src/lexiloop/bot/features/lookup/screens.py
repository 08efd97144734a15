"""What a look-up found."""

from collections.abc import Sequence
from contextlib import suppress

from aiogram.filters.callback_data import MAX_CALLBACK_LENGTH, CallbackData

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.features import report
from lexiloop.bot.features.lookup import tables
from lexiloop.bot.features.sound.buttons import listen_to_each
from lexiloop.bot.screen import Button, Row, Screen, button, go, in_rows
from lexiloop.bot.word_ids import pack_ids, unpack_ids
from lexiloop.languages.spelling import bare
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.lexicon.search import TypedForm
from lexiloop.llm.errors import FailureCause
from lexiloop.services.words.lookup import Found, SearchSide, meaning_key
from lexiloop.services.words.model_search import SearchResult
from lexiloop.services.words.vocabulary import Meaning

_MAX_MESSAGE = 4096
_MOST_LABELS = 3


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


class AddFound(CallbackData, prefix="pick"):
    """Adds one sense of a look-up, or all, when some of them are not stored and so have no id."""

    key: int | None
    only_dictionaries: bool
    word: str


class ShowForms(CallbackData, prefix="forms"):
    packed: str


def found(chat: Reader, result: Found) -> Screen:
    t = chat.t
    ids = [word.word_id for word in result.meanings if word.word_id]
    about = []
    if any(word.word_id and word.forms for word in result.meanings):
        about.append(forms_button(t, ids))
    if result.typed_in and (first := result.meanings[0].word_id):
        more = MoreMeanings(word_id=first, side=result.typed_in)
        about.append(button(t.plain("more-meanings"), more))
    rows = [*_add_buttons(t, result, ids), about, [report.on_words(t, ids)] if ids else []]
    rows.insert(-2, listen_to_each(chat, result.meanings))
    ways_on = [go(t, "lesson"), go(t, "start", keep=True)]
    return Screen(_fitting(_entries(chat, result)), [*rows, ways_on])


def forms_button(t: Texts, word_ids: Sequence[int]) -> Button:
    return button(t.plain("show-forms"), ShowForms(packed=pack_ids(word_ids)))


def forms(chat: Reader, meanings: Sequence[Meaning]) -> Screen:
    """One table for each word, however many senses it has."""
    shown = {
        table: tag("b", cards.headword(chat, word.sense, word.foreign))
        for word in meanings
        if (table := tables.overview(chat.t, word))
    }
    entries = [[join([word, table]), word] for table, word in shown.items()]
    ways_on = [go(chat.t, "lesson"), go(chat.t, "start")]
    return Screen(_fitting(entries), [*tables.tense_buttons(chat.t, meanings), ways_on])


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


def _why_nothing(t: Texts, word: str, failure: FailureCause | None) -> Html:
    if failure is None:
        return t("no-such-word", word=word)
    if failure is FailureCause.OVER_BUDGET:
        return t("look-up-over-budget", word=word)
    if failure is FailureCause.PAUSED or failure.is_limit:
        return t("look-up-paused", word=word)
    return t("look-up-failed", word=word)


def _entries(chat: Reader, result: Found) -> list[list[Html]]:
    """Each paragraph of the message, from its fullest version to its shortest."""
    t = chat.t
    entries = [[join(explained(t, form) for form in result.forms)]]
    for number, word in enumerate(result.meanings, start=1):
        label = f"{number}." if len(result.meanings) > 1 else None
        added = t("already-added") if word.word_id in result.added else None
        whole = join([label, cards.meaning(chat, word)], " ")
        brief = join([label, cards.pair(chat, word.sense, word.foreign, word.native)], " ")
        entries.append([join([whole, added]), join([brief, added])])
    if related := [bare(word.sense[word.foreign].lemma) for word in result.related]:
        entries.append([t("related-words", words=cards.names(related))])
    sources = dict.fromkeys(word.source for word in result.meanings if word.source)
    return entries + [[cards.source(chat, name)] for name in sources]


def explained(t: Texts, form: TypedForm) -> Html:
    def described(label: str) -> str:
        row, _, column = label.partition(" ")
        parts = [t.inside_sentence(t.plain(f"form-{row}")), column and t.plain(f"column-{column}")]
        return ", ".join(filter(None, parts))

    if not form.labels:
        return t("typed-form-of", typed=form.text, lemma=form.lemma)
    labels = "; ".join(map(described, form.labels[:_MOST_LABELS]))
    return t("typed-form", typed=form.text, lemma=form.lemma, labels=labels)


def _fitting(entries: list[list[Html]]) -> Html:
    """Shorten the last senses first, until the message fits."""

    def text() -> Html:
        return paragraphs(*(versions[0] for versions in entries))

    for versions in reversed(entries):
        if len(versions) > 1 and len(text().encode("utf-16-le")) // 2 > _MAX_MESSAGE:
            del versions[0]
    return text()


def _add_buttons(t: Texts, result: Found, ids: Sequence[int]) -> list[Row]:
    request, meanings = result.request, result.meanings

    def add(label: str, index: int | None) -> Row:
        if request is None or len(ids) == len(meanings):
            data = AddWords(packed=pack_ids(ids), index=index, typed_in=result.typed_in)
            return [button(label, data)]
        key = None if index is None else meaning_key(meanings[index])
        again = AddFound(key=key, only_dictionaries=request.only_dictionaries, word=request.text)
        with suppress(ValueError):  # A button holds 64 bytes, which is some 25 Cyrillic letters.
            return [button(label, again)]
        return []

    labels = _add_labels(t, meanings)
    rows = [
        add(labels[n], n) for n, word in enumerate(meanings) if word.word_id not in result.added
    ]
    return [*rows, add(t.plain("add-all"), None)] if len(rows) > 1 else rows


def _add_labels(t: Texts, meanings: Sequence[Meaning]) -> list[str]:
    """Where two senses have the same words, their labels say what tells them apart."""
    if len(meanings) == 1:
        return [t.plain("add-one")]
    pairs = [bare(f"{w.sense[w.foreign].lemma} — {w.sense[w.native].lemma}") for w in meanings]
    labels = []
    for number, (pair, word) in enumerate(zip(pairs, meanings, strict=True), start=1):
        native, foreign = word.sense[word.native], word.sense[word.foreign]
        twins = [other for same, other in zip(pairs, meanings, strict=True) if same == pair]
        note = native.gloss or next(iter(native.synonyms), foreign.gloss)
        if word.sense.pos and [other.sense.pos for other in twins].count(word.sense.pos) == 1:
            note = t.plain(f"pos-{word.sense.pos}")
        labels.append(bare(f"➕ {number}. {pair}" + (f" ({note})" if note and twins[1:] else "")))
    return labels

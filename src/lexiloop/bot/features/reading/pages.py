"""The pages of a text's words, a word's senses, and what was added."""

from lexiloop.bot import cards
from lexiloop.bot.chat import Chat
from lexiloop.bot.features.lists.taps import make_list_button
from lexiloop.bot.features.reading.library import addition_button, heading, percent, text_button
from lexiloop.bot.features.reading.taps import AddOffered, OnPage, PageAction, PickSense, SetMark
from lexiloop.bot.screen import Button, Row, Screen, back, button, go, shorten, ticked
from lexiloop.languages.letters import bare
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.reading.choosing import BEST, AddedWords, Mark, TextPage, WordOffer
from lexiloop.services.words.vocabulary import Meaning

_SIGNS = {Mark.OPEN: "⬜", Mark.TICKED: "✅", Mark.ADDED: "📖", Mark.KNOWN: "👌"}
_UNTRANSLATED_LISTED = 5
_ADDED_LISTED = 20
_MAX_WORDS_LINE = 400


def offers(chat: Chat, page: TextPage, notice: Html | None = None) -> Screen:
    t = chat.t
    shares = [t("read-known", percent=percent(page.known_share))]
    if percent(page.reachable_share) > percent(page.known_share):
        total = sum(page.marks.values()) - page.marks[Mark.KNOWN]
        shares.append(t("read-after", count=total, percent=percent(page.reachable_share)))
    missing = page.untranslated
    missing_line = cards.names(missing[:_UNTRANSLATED_LISTED]) + (
        "…" if len(missing) > _UNTRANSLATED_LISTED else ""
    )
    text = paragraphs(
        notice,
        join([heading(t, page.title, page.length), *shares]),
        join(_line(chat, offer) for offer in page.offers) or t("read-nothing-new"),
        t("words-page", page=page.number + 1, pages=page.pages) if page.pages > 1 else None,
        t("read-untranslated", words=missing_line) if missing and not page.number else None,
        _credits(chat, [offer.meaning for offer in page.offers]),
    )
    undecided = [offer for offer in page.offers if offer.mark is not Mark.ADDED]
    tools = [
        _on_page(t.plain("read-senses"), page, "senses") if undecided else None,
        _on_page(t.plain("read-ask-model"), page, "model") if page.can_ask_model else None,
    ]
    return Screen(
        text,
        [
            *(_word_row(t, page, offer) for offer in undecided),
            _turns(page),
            *_add_rows(t, page),
            list(filter(None, tools)),
            [go(t, "lesson") if page.is_in_lesson else text_button(t.plain("back"), page.text_id)],
        ],
    )


def which_word(t: Texts, page: TextPage) -> Screen:
    rows = [
        [
            button(
                f"{_word(offer.meaning)} — {_translation(offer.meaning)}",
                PickSense(text_id=page.text_id, number=offer.number, page=page.number),
            )
        ]
        for offer in page.offers
        if offer.mark is not Mark.ADDED
    ]
    return Screen(t("read-which-word"), [*rows, [_on_page(t.plain("back"), page, "words")]])


def senses(chat: Chat, offer: WordOffer, opened: PickSense) -> Screen:
    t, word = chat.t, offer.meaning
    before, written, after = offer.sentence.partition(offer.written or offer.sentence)
    rows = [
        [
            button(
                ticked(shorten(_described(t, meaning), 56), place == offer.chosen),
                opened.model_copy(update={"chosen": place}),
            )
        ]
        for place, meaning in enumerate(offer.meanings)
    ]
    text = paragraphs(
        cards.pair(chat, word.sense, word.foreign, word.native),
        tag("i", join([before, written and tag("u", written), after], "")),
        t("read-which-sense") if len(rows) > 1 else t("read-one-sense"),
        _credits(chat, offer.meanings),
    )
    return Screen(text, [*rows, [back(t, OnPage(text_id=opened.text_id, page=opened.page))]])


def added(t: Texts, done: AddedWords) -> Screen:
    text_id, addition_id = done.text_id, done.addition_id
    listed = cards.names([_word(one) for one in done.meanings[:_ADDED_LISTED]], _MAX_WORDS_LINE)
    more = [text_button(t.plain("read-more-words"), text_id, "reopen")] if done.has_more else []
    ways = [*more, go(t, "read", keep=True)]
    if addition_id is None:
        return Screen(t("read-had-them"), [[go(t, "lesson")], ways])
    text = paragraphs(
        t("read-added", count=done.count),
        listed + ("…" if len(done.meanings) > _ADDED_LISTED else ""),
    )
    rows = [
        [addition_button(t.plain("read-lesson"), text_id, addition_id, "lesson")],
        ways,
        [make_list_button(t, "text", text_id)],
        [addition_button(t.plain("read-undo"), text_id, addition_id, "ask-undo")],
    ]
    return Screen(text, rows)


def _line(chat: Chat, offer: WordOffer) -> Html:
    word = offer.meaning
    gloss = word.sense[word.native].gloss
    parts = [
        _SIGNS[offer.mark],
        cards.pair(chat, word.sense, word.foreign, word.native),
        gloss and f"({shorten(gloss, 60)})",
        f"×{offer.count}" if offer.count > 1 else None,
    ]
    return join(parts, " ")


def _credits(chat: Chat, words: list[Meaning]) -> Html:
    sources = dict.fromkeys(word.source for word in words if word.source)
    return join(cards.source(chat, source) for source in sources)


def _word_row(t: Texts, page: TextPage, offer: WordOffer) -> Row:
    def toggle(label: str, mark: Mark) -> Button:
        to = Mark.OPEN if offer.mark is mark else mark
        return button(label, SetMark(text_id=page.text_id, number=offer.number, mark=to))

    known = t.plain("read-not-known") if offer.mark is Mark.KNOWN else t.plain("read-know")
    label = f"{_SIGNS[offer.mark]} {_word(offer.meaning)}"
    return [toggle(label, Mark.TICKED), toggle(known, Mark.KNOWN)]


def _turns(page: TextPage) -> Row:
    return [
        button(label, OnPage(text_id=page.text_id, page=(page.number + step) % page.pages))
        for label, step in (("◀", -1), ("▶", 1))
        if page.pages > 1
    ]


def _add_rows(t: Texts, page: TextPage) -> list[Row]:
    def add(label: str, best: int | None) -> Button:
        before = page.marks[Mark.ADDED]
        return button(label, AddOffered(text_id=page.text_id, best=best, added_before=before))

    chosen = page.marks[Mark.TICKED]
    left, at_once = chosen + page.marks[Mark.OPEN], []
    for best in BEST if left else ():
        if left <= best:
            at_once.append(add(t.plain("read-add-all", count=left), best))
            break
        at_once.append(add(t.plain("read-add-best", count=best), best))
    return [[add(t.plain("read-add-ticked", count=chosen), None)] if chosen else [], at_once]


def _on_page(label: str, page: TextPage, action: PageAction) -> Button:
    return button(label, OnPage(text_id=page.text_id, page=page.number, action=action))


def _word(word: Meaning) -> str:
    return bare(word.sense[word.foreign].lemma)


def _translation(word: Meaning) -> str:
    return bare(word.sense[word.native].lemma)


def _described(t: Texts, word: Meaning) -> str:
    gloss, pos = word.sense[word.native].gloss, word.sense.pos
    name = f"{_translation(word)} ({gloss})" if gloss else _translation(word)
    return f"{name} · {t.plain(f'pos-{pos}')}" if pos else name

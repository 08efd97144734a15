"""A word's table of forms. One that is too long for a phone is shown a tense at a time."""

from collections.abc import Sequence

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.screen import Row, Screen, back, button, go, in_rows, ticked
from lexiloop.bot.word_ids import pack_ids
from lexiloop.languages.built_in import rules_of
from lexiloop.languages.inflection import MAX_ROWS, ROW_KEYS, inflect
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.words.vocabulary import Meaning

# These rows show most of what is irregular in a verb.
_PRINCIPAL_ROWS = ("present", "preterite", "gerund", "participle")
# The ids of so many verbs fit into a button beside the name of a tense.
_MOST_VERBS = 4


class ShowTense(CallbackData, prefix="tense"):
    """Shows one tense of these verbs or, with no tense, their principal forms again."""

    packed: str
    tense: str | None = None


def overview(t: Texts, word: Meaning) -> Html | None:
    """The whole table, or the principal rows of a long one."""
    return cards.forms(t, word, only=_PRINCIPAL_ROWS if _is_long(word) else ())


def tense_buttons(t: Texts, meanings: Sequence[Meaning], shown: str | None = None) -> list[Row]:
    verbs = _verbs(meanings)
    keys = {key for verb in verbs for key, cells in verb.forms if len(cells) > 1}
    buttons = [
        button(ticked(t.plain(f"form-{key}"), key == shown), _tap(verbs, key))
        for key in ROW_KEYS
        if key in keys
    ]
    return in_rows(buttons, 2)


def tense(reader: Reader, meanings: Sequence[Meaning], key: str) -> Screen | None:
    """None if none of the words has this tense."""
    t, verbs = reader.t, _verbs(meanings)
    tables = [
        join([cards.pair(reader, verb.sense, verb.foreign, verb.native), tag("blockquote", lines)])
        for verb in verbs
        if (lines := _persons(verb, key))
    ]
    if not tables:
        return None
    ways_on = [back(t, _tap(verbs, None)), go(t, "lesson")]
    text = paragraphs(tag("b", t.plain(f"form-{key}")), *tables)
    return Screen(text, [*tense_buttons(t, verbs, key), ways_on])


def _is_long(word: Meaning) -> bool:
    return word.word_id is not None and len(word.forms) > MAX_ROWS


def _verbs(meanings: Sequence[Meaning]) -> list[Meaning]:
    """The first sense of each word with a long table."""
    first: dict[str, Meaning] = {}
    for word in filter(_is_long, meanings):
        first.setdefault(word.sense[word.foreign].lemma, word)
    return list(first.values())[:_MOST_VERBS]


def _tap(verbs: Sequence[Meaning], key: str | None) -> ShowTense:
    return ShowTense(packed=pack_ids([verb.word_id for verb in verbs if verb.word_id]), tense=key)


def _persons(word: Meaning, key: str) -> Html:
    """A line for each person, with every variant of its form."""
    entry, rules = word.sense[word.foreign], rules_of(word.foreign).drills
    variants: dict[str, list[str]] = {}
    for form in inflect(word.foreign, entry.lemma, word.sense.pos, entry.grammar):
        if form.label.partition(" ")[0] == key and (subject := rules.subject(form.label)):
            variants.setdefault(subject, []).append(form.text)
    return join(
        join([subject, tag("b", ", ".join(texts))], ": ") for subject, texts in variants.items()
    )

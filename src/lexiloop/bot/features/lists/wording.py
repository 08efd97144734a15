"""What the screens about lists have in common."""

from collections.abc import Callable, Iterable

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.screen import Row, Screen, button, go, shorten
from lexiloop.languages.spelling import bare
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.lexicon.sense import translated_into
from lexiloop.services.lists.entries import ListWord
from lexiloop.services.lists.limits import LimitError
from lexiloop.services.lists.pages import PagePosition

# A page of the longest words and sentences must fit into one message.
_LONGEST_NAME = 70
_LONGEST_SENTENCE = 150
_LONG_JUMP = 10


def heading(t: Texts, name: str, language: str, size: int) -> Html:
    about = t("list-about", language=t.language_name(language), count=size)
    return join([join(["🗂", tag("b", name)], " "), about])


def label(word: ListWord, language: str, native: str) -> str:
    return bare(" — ".join(_sides(word, language, native)))


def lines(
    words: Iterable[ListWord], language: str, native: str, longest: int = _LONGEST_SENTENCE
) -> Html:
    def line(word: ListWord) -> Html:
        foreign, translation = _sides(word, language, native)
        pair = join([tag("b", foreign), translation], " — ")
        return join([pair, word.sentence and tag("i", shorten(word.sentence, longest))])

    return join(map(line, words))


def page_number(t: Texts, place: PagePosition) -> Html | None:
    return t("words-page", page=place.number + 1, pages=place.pages) if place.pages > 1 else None


def turns(place: PagePosition, to_page: Callable[[int], CallbackData]) -> Row:
    steps = [("◀", -1), ("▶", 1)] if place.pages > 1 else []
    if place.pages > 2 * _LONG_JUMP:
        jump = max(_LONG_JUMP, place.pages // 10)
        steps = [("⏪", -jump), *steps, ("⏩", jump)]
    return [button(sign, to_page((place.number + step) % place.pages)) for sign, step in steps]


def over_limit(t: Texts, error: LimitError) -> Screen:
    return Screen(t(error.text, limit=error.limit), [[go(t, "lists"), go(t, "start")]])


def _sides(word: ListWord, language: str, native: str) -> tuple[str, str]:
    def side(code: str) -> str:
        entry = word.sense[code]
        # The owner's own translation comes after the word list's, so that they recognise the word.
        names = ", ".join([*entry.names, *(text for of, text in word.answers if of == code)])
        return shorten(f"{names} ({entry.gloss})" if entry.gloss else names, _LONGEST_NAME)

    return side(language), side(translated_into(word.sense.entries, language, native))

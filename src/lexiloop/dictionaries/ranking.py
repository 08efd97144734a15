"""Which senses and translations come first.

The files hold no frequencies, so the order is estimated from three signs: the file's own order,
whether the opposite dictionary agrees, and how many other senses a word translates.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from math import log1p

from lexiloop.dictionaries.articles import ArticleSense, ArticleWord
from lexiloop.languages.letters import search_key

MAX_SENSES = 5
MAX_TRANSLATIONS = 6

# A reversed sense that scores this far below the best one is more often wrong than useful.
_REVERSED_MARGIN = 3.0

Uses = Callable[[str], int]
Found = Sequence[tuple[int, ArticleSense]]


def rank_direct(
    word: str, found: Found, confirmed: Collection[str], uses: Uses
) -> list[ArticleSense]:
    """`confirmed` has the keys of the words that the opposite dictionary translates as `word`."""

    def commonness(translation: ArticleWord) -> float:
        agrees = search_key(translation.text) in confirmed
        return 1.5 * agrees + 0.5 * log1p(uses(translation.text))

    scored = []
    for position, meaning in found:
        scores = {
            translation: commonness(translation) - 1.5 * log1p(place)
            for translation, place in zip(meaning.translations, _places(meaning), strict=True)
        }
        best_first = sorted(scores, key=scores.__getitem__, reverse=True)
        score = 0.5 * scores[best_first[0]] + 0.5 * log1p(meaning.definitions)
        score -= log1p(position) + 1.5 * meaning.is_marginal
        score -= 3 * _differs_in_case(word, meaning.headword)
        scored.append((score, replace(meaning, translations=tuple(best_first[:MAX_TRANSLATIONS]))))
    return _best(scored)


def rank_reversed(word: str, found: Found, uses: Uses) -> list[ArticleSense]:
    """Senses of the opposite dictionary, turned round so that `word` is their headword."""
    scored = []
    for position, meaning in found:
        for translation, place in zip(meaning.translations, _places(meaning), strict=True):
            if search_key(translation.text) != search_key(word):
                continue
            score = 0.7 * log1p(uses(meaning.headword.text)) + 0.3 * log1p(meaning.definitions)
            score -= 1.5 * log1p(position) + 1.5 * log1p(place) + 1.5 * meaning.is_marginal
            score -= 3 * _differs_in_case(word, translation)
            turned = replace(meaning, headword=translation, translations=(meaning.headword,))
            scored.append((score, turned))
    best = max((score for score, _ in scored), default=0)
    return _best(pair for pair in scored if pair[0] >= best - _REVERSED_MARGIN)


def _places(meaning: ArticleSense) -> list[int]:
    """Each translation's place. Equally good ones are listed alphabetically, and share one."""
    words = [word.text for word in meaning.translations]
    tied_from = next(i for i in range(len(words)) if words[i:] == sorted(words[i:]))
    return [min(place, tied_from) for place in range(len(words))]


def _differs_in_case(typed: str, word: ArticleWord) -> bool:
    return typed[:1].isupper() != word.text[:1].isupper()


def _best(scored: Iterable[tuple[float, ArticleSense]]) -> list[ArticleSense]:
    """The best senses, each led by a translation that no better sense of its kind leads with."""
    chosen: dict[tuple[str | None, str], ArticleSense] = {}
    for _, meaning in sorted(scored, key=lambda pair: -pair[0]):
        chosen.setdefault((meaning.pos, search_key(meaning.translations[0].text)), meaning)
    return list(chosen.values())[:MAX_SENSES]

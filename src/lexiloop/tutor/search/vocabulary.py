"""Which of a course's words a student's word can stand for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.words import LATIN, is_cyrillic, is_real, lemma, stem

SAME_LEMMA = 0.9
SAME_STEM = 0.8
SYNONYM = 0.7
RELATED_STEM = 0.6
_PREFIX = 3
_CROWDED = 150
_SHORT = 7  # Irregular forms, such as "won" and «tuvo», have no more letters than this.
# Russian students spell English terms by ear: «резнет» for ResNet.
_LATIN = str.maketrans("абвгдезийклмнопрстуфхцыэ", "abvgdeziiklmnoprstufhcye")


class CourseVocabulary:
    """Lemmatises only the words that start like a question's, so a course opens at once."""

    def __init__(self, words: Iterable[str], language: str | None = None) -> None:
        """Given the one `language` of its words, it also knows their irregular forms."""
        self._irregular_forms = language in LATIN
        self._latin = LATIN if language is None else ("es" if language == "es" else "en",)
        self._words = sorted(set(words))
        self._by_prefix: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_prefix[word[:_PREFIX]].append(word)

    def relatives(self, word: str, language: str) -> dict[str, float]:
        """The course's forms, derivatives and synonyms of a word, with a likeness up to 1."""
        synonyms = {
            form: SYNONYM
            for synonym in cues_for(language).synonyms.get(self._lemma(word), ())
            for form, likeness in self._forms(synonym, language).items()
            if likeness >= SAME_STEM
        }
        forms = self._forms(word, language)
        if cues_for(language).is_word("occasion", word):
            # "When is the exam?" must not be answered by every "for example".
            forms = {form: likeness for form, likeness in forms.items() if likeness > RELATED_STEM}
        return forms | {form: max(SYNONYM, forms.get(form, 0.0)) for form in synonyms}

    def _lemma(self, word: str) -> str:
        return lemma(word, self._latin)

    def _forms(self, word: str, language: str) -> dict[str, float]:
        if len(word) < _PREFIX:
            return {word: 1.0} if word in self._by_prefix.get(word, ()) else {}
        return {
            other: likeness
            for other in self._candidates(word, language)
            if (likeness := _likeness(word, other, language, self._latin))
        }

    def _candidates(self, word: str, language: str) -> Iterator[str]:
        root = stem(word, language)
        # A book has a thousand words in «про-», and to lemmatise them all would take too long.
        beginnings = tuple(
            each[: max(len(root) - 3, 4)] for each in (word, self._lemma(word), root)
        )
        for prefix in sorted({word[:_PREFIX], self._lemma(word)[:_PREFIX]}):
            others = self._by_prefix.get(prefix, [])
            is_crowded = len(others) > _CROWDED
            yield from (other for other in others if not is_crowded or other.startswith(beginnings))
        if self._irregular_forms and word.isascii() and len(self._lemma(word)) <= _SHORT:
            first, last = (bisect_left(self._words, chr(ord(word[0]) + step)) for step in (0, 1))
            short = (other for other in self._words[first:last] if len(other) <= _SHORT)
            yield from (other for other in short if self._lemma(other) == self._lemma(word))

    def corrected(self, word: str, language: str) -> str:
        """The word that a typo was meant to be. Real words and the course's own are kept."""
        cues = cues_for(language)
        if (
            len(word) < 4
            or not word.isalpha()
            or not cues.is_topical(word)
            or is_real(word, self._latin)
        ):
            return word
        if max(self._forms(word, language).values(), default=0) >= SAME_LEMMA:
            return word
        known = [*self._words, *sorted(cues.frame_words)]
        nearest = process.extractOne(
            word,
            # A short word with another first letter is another word: GELU is no slip for ReLU.
            known if len(word) > 5 else [other for other in known if other[0] == word[0]],
            scorer=OSA.distance,
            score_cutoff=2 if len(word) >= 8 else 1,
        )
        if not nearest and is_cyrillic(word):
            latin = stem(word, language).translate(_LATIN)
            nearest = process.extractOne(
                latin, self._words, scorer=OSA.distance, score_cutoff=len(latin) // 5
            )
        return nearest[0] if nearest else word


def _likeness(word: str, other: str, language: str, latin: tuple[str, ...]) -> float:
    if word == other:
        return 1.0
    if lemma(word, latin) == lemma(other, latin):
        return SAME_LEMMA
    shorter, longer = sorted((stem(word, language), stem(other, language)), key=len)
    if shorter == longer and len(shorter) >= 4:
        return SAME_STEM
    related = len(shorter) >= 4 and longer.startswith(shorter) and len(longer) - len(shorter) <= 3
    return RELATED_STEM if related else 0.0

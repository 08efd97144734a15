"""Which of a course's words a student's word can stand for."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.words import is_cyrillic, is_real, lemma, stem

SAME_LEMMA = 0.9
SAME_STEM = 0.8
SYNONYM = 0.7
RELATED_STEM = 0.6
_PREFIX = 3
# Russian students spell English terms by ear: «резнет» for ResNet.
_LATIN = str.maketrans("абвгдезийклмнопрстуфхцыэ", "abvgdeziiklmnoprstufhcye")


class CourseVocabulary:
    """Lemmatises only the words that start like a question's, so a course opens at once."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(set(words))
        self._by_prefix: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_prefix[word[:_PREFIX]].append(word)

    def relatives(self, word: str, language: str) -> dict[str, float]:
        """The course's forms, derivatives and synonyms of a word, with a likeness up to 1."""
        synonyms = {
            form: SYNONYM
            for synonym in cues_for(language).synonyms.get(lemma(word), ())
            for form, likeness in self._forms(synonym, language).items()
            if likeness >= SAME_STEM
        }
        forms = self._forms(word, language)
        return forms | {form: max(SYNONYM, forms.get(form, 0.0)) for form in synonyms}

    def _forms(self, word: str, language: str) -> dict[str, float]:
        if len(word) < _PREFIX:
            return {word: 1.0} if word in self._by_prefix.get(word, ()) else {}
        prefixes = {word[:_PREFIX], lemma(word)[:_PREFIX]}
        return {
            other: likeness
            for prefix in sorted(prefixes)
            for other in self._by_prefix.get(prefix, ())
            if (likeness := _likeness(word, other, language))
        }

    def corrected(self, word: str, language: str) -> str:
        """The word that a typo was meant to be. Real words and the course's own are kept."""
        cues = cues_for(language)
        if len(word) < 4 or not word.isalpha() or not cues.is_topical(word) or is_real(word):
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


def _likeness(word: str, other: str, language: str) -> float:
    if word == other:
        return 1.0
    if lemma(word) == lemma(other):
        return SAME_LEMMA
    shorter, longer = sorted((stem(word, language), stem(other, language)), key=len)
    if shorter == longer and len(shorter) >= 4:
        return SAME_STEM
    related = len(shorter) >= 4 and longer.startswith(shorter) and len(longer) - len(shorter) <= 3
    return RELATED_STEM if related else 0.0

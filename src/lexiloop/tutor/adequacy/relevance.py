"""R: the share of an answer's terms that are in the knowledge graph."""

from collections.abc import Iterator

from lexiloop.languages.built_in import rules_of
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.words import is_cyrillic, lemma, split_sentences, split_words

Term = tuple[str, ...]


class Relevance:
    """A term is in the graph when it is a node's name or alias, or a noun of one."""

    def __init__(self, course: Course) -> None:
        names = (name for concept in course.concepts.values() for name in concept.names)
        self._names = {tuple(map(lemma, split_words(name))) for name in names}
        self._name_words = {word for name in self._names for word in name}
        self._longest = max(map(len, self._names))

    def share(self, text: str, language: str) -> float:
        """The paper's formula (6). An answer with no terms gets 0."""
        terms = self.terms(text, language)
        known = [term for term in terms if term in self._names or term[0] in self._name_words]
        return len(known) / len(terms) if terms else 0.0

    def terms(self, text: str, language: str) -> list[Term]:
        """The text's noun phrases that name a node and its other nouns, as lemmas."""
        sentences = map(split_words, split_sentences(text))
        return [term for words in sentences for term in self._terms(words, language)]

    def _terms(self, words: list[str], language: str) -> Iterator[Term]:
        cues = cues_for(language)
        lemmas = tuple(map(lemma, words))
        start = 0
        while start < len(words):
            ends = range(min(len(words), start + self._longest), start, -1)
            end = next((end for end in ends if lemmas[start:end] in self._names), start)
            if any(map(cues.is_topical, words[start:end])):
                yield lemmas[start:end]
                start = end
                continue
            word = words[start]
            is_general = not cues.is_topical(word) or cues.finds("general_noun", lemmas[start])
            if not is_general and _is_noun(word, language):
                yield (lemmas[start],)
            start += 1


def _is_noun(word: str, language: str) -> bool:
    rules = rules_of(language)
    if len(word) < 3 or not word.isalpha() or is_cyrillic(word) != rules.is_cyrillic:
        return False  # a symbol, or a word cited from another language
    return rules.vocabulary.is_noun(word, lemma(word))

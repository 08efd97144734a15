"""From a text to its words and phrases, the most useful first."""

import gc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from lexiloop.lexicon.sense import UNRANKED, Role
from lexiloop.services.reading.analysis.examples import excerpt, sentence_quality
from lexiloop.services.reading.analysis.grammar import grammar_of
from lexiloop.services.reading.analysis.grammar.base import Grammar, Reading
from lexiloop.services.reading.analysis.knowledge import usefulness
from lexiloop.services.reading.analysis.language import foreign_places, is_foreign, language_of
from lexiloop.services.reading.analysis.names import Names
from lexiloop.services.reading.analysis.phrases import PhraseFinder
from lexiloop.services.reading.analysis.results import Analysis, FoundWord
from lexiloop.services.reading.analysis.senses import SenseChooser
from lexiloop.services.reading.analysis.sentences import split_sentences
from lexiloop.services.reading.analysis.tagging import Tagged, Tagger
from lexiloop.services.reading.analysis.tokens import Token, Tokenizer

_SAMPLE_SENTENCES = 60
_SAMPLE_LENGTH = 600
_SHORTEST_UNLISTED = 3
# A second use of the word in its example would give a gap question away.
_REPEAT_PENALTY = 3.0

# A dictionary form, its part of speech, its first and last token, and its running words.
Use = tuple[str, str | None, int, int, int]


@dataclass(slots=True)
class _Tally:
    """A dictionary form as one part of speech, with its best example so far."""

    count: int = 0
    running: int = 0
    quality: float = float("-inf")
    sentence: str = ""
    first: int = 0
    last: int = 0
    neighbours: Sequence[str] = ()


def analyse(text: str, language: str) -> Analysis:
    """The text's words and phrases, unless it is in another language than this one."""
    # Millions of small objects are made and none is garbage, so collecting only costs time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return reader_of(language).read(text)
    finally:
        if was_collecting:
            # Without this, the next collection would walk through them all.
            gc.freeze()
            gc.enable()


@cache
def reader_of(language: str) -> "Analyser":
    return Analyser(grammar_of(language))


class Analyser:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._tokenizer = Tokenizer(grammar)
        self._tagger = Tagger(grammar)
        self._phrases = PhraseFinder(
            grammar, lambda one: self._tagger.tag(self._tokenizer.tokens(one))
        )
        self._senses = SenseChooser(grammar)
        self._guesses: dict[str, Reading | None] = {}

    def read(self, text: str) -> Analysis:
        sentences = list(split_sentences(text, self._grammar.word_set("abbreviations")))
        step = len(sentences) // _SAMPLE_SENTENCES + 1
        sample = [one[:_SAMPLE_LENGTH] for one in sentences[::step]]
        language = language_of(
            [(one, self._tokenizer.tokens(one)) for one in sample], self._grammar
        )
        if language != self._grammar.language:
            return Analysis(language)
        tallies: dict[str, dict[str | None, _Tally]] = {}
        for sentence, tagged, uses in self.uses(sentences):
            _count(tallies, sentence, sentence_quality(sentence, tagged), uses)
        words = [self._found(lemma, by_pos) for lemma, by_pos in tallies.items()]
        words.sort(key=lambda one: (-usefulness(one.count, one.rank), one.word))
        return Analysis(language, tuple(words))

    def uses(self, sentences: Sequence[str]) -> Iterator[tuple[str, Tagged, list[Use]]]:
        """Each sentence that is in the language, with the words and phrases that it uses."""
        tokenized = [self._tokenizer.tokens(one) for one in sentences]
        names = Names(self._grammar, tokenized)
        for sentence, tokens in zip(sentences, tokenized, strict=True):
            if not is_foreign(tokens, self._grammar):
                left_out = names.places(tokens)
                left_out |= foreign_places(tokens, left_out, self._grammar)
                tagged = self._tagger.tag(tokens, left_out)
                yield sentence, tagged, self._uses_in(tagged)

    def _uses_in(self, sentence: Tagged) -> list[Use]:
        uses: list[Use] = []
        in_phrases: set[int] = set()
        for phrase, places in self._phrases.find(sentence):
            own = [
                place
                for place in places
                if sentence.tokens[place].is_word
                and not (
                    (one := sentence.readings[place]) and self._phrases.keeps_meaning(phrase, one)
                )
            ]
            in_phrases.update(own)
            uses.append((phrase.lemma, phrase.pos, places[0], places[-1], len(own)))
        for place, token in enumerate(sentence.tokens):
            reading = sentence.readings[place]
            if reading is None and token.is_word and sentence.tags[place] != "name":
                reading = self._guess(token)
            if reading and place not in in_phrases:
                uses.append((reading.lemma, reading.pos, place, place, 1))
        return uses

    def _guess(self, token: Token) -> Reading | None:
        if token.readings or len(token.key) < _SHORTEST_UNLISTED:
            return None
        if token.key not in self._guesses:
            self._guesses[token.key] = self._grammar.guess(token.key)
        return self._guesses[token.key]

    def _found(self, lemma: str, by_pos: dict[str | None, _Tally]) -> FoundWord:
        pos, best = max(by_pos.items(), key=lambda item: (item[1].count, item[1].quality))
        start, end = self._tokenizer.span(best.sentence, best.first, best.last)
        sentence = excerpt(best.sentence, start, end)
        written = best.sentence[start:end]
        listings = self._senses.order(lemma, pos, sentence, written, best.neighbours)
        first = listings[0] if listings else None
        return FoundWord(
            word=first.name if first else lemma,
            count=sum(one.count for one in by_pos.values()),
            running=sum(one.running for one in by_pos.values()),
            senses=tuple(dict.fromkeys(one.row.sense for one in listings)),
            pos=first.row.pos if first else pos,
            level=first.level if first else None,
            rank=first.rank if first else UNRANKED,
            is_offered=self._is_offered(lemma, first.row.role if first else None),
            sentence=sentence,
            written=written,
        )

    def _is_offered(self, lemma: str, role: str | None) -> bool:
        is_function_word = lemma in self._grammar.tags
        if is_function_word and not self._grammar.words.is_headword(lemma):
            return False
        return role != Role.REFERENCE.value


def _count(
    tallies: dict[str, dict[str | None, _Tally]], sentence: str, quality: float, uses: list[Use]
) -> None:
    lemmas = [use[0] for use in uses]
    for lemma, pos, first, last, running in uses:
        by_pos = tallies.get(lemma) or tallies.setdefault(lemma, {})
        tally = by_pos.get(pos) or by_pos.setdefault(pos, _Tally())
        tally.count += 1
        tally.running += running
        if quality > tally.quality:
            own = quality - _REPEAT_PENALTY * (lemmas.count(lemma) > 1)
            if own > tally.quality:
                tally.quality, tally.sentence, tally.first, tally.last = own, sentence, first, last
                tally.neighbours = lemmas

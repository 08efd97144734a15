"""Finds the list's phrases in a sentence, inflected or with other words inside them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lexiloop.services.reading.analysis.grammar.base import Grammar, Reading, fold
from lexiloop.services.reading.analysis.phrasal_verbs import PhrasalVerbs, object_ends
from lexiloop.services.reading.analysis.tagging import Tagged
from lexiloop.services.reading.analysis.tokens import Token
from lexiloop.services.reading.analysis.word_list import SenseName

_PLACEHOLDERS = frozenset({"someone", "somebody", "something", "algo", "alguien", "что-то"})
_VARYING = frozenset({"one's", "someone's", "your", "their", "oneself", "yourself"})
_MODIFIERS = frozenset({"adjective", "adverb", "degree"})
_CLAUSE_EDGES = frozenset({"mark", "opener", "conjunction", "name"})
_BEFORE_A_NOUN = frozenset({"determiner", "possessive", "adjective", "relative"})
_SMALL_WORDS = frozenset({"preposition", "particle", "to"})
_REACH = 12


class Phrase(NamedTuple):
    lemma: str
    pos: str
    words: tuple[str, ...]
    # The positions in `words` before which an object may stand.
    slots: frozenset[int]
    listings: list[SenseName]
    is_headword: bool
    # It is a verb with only particles or prepositions after it.
    is_phrasal: bool

    @property
    def widest_gap(self) -> int:
        """How many words may stand between its first two."""
        if 1 in self.slots:
            return 4
        return 2 if self.pos == "verb" and self.is_headword and not self.is_phrasal else 0


class Match(NamedTuple):
    phrase: Phrase
    places: tuple[int, ...]


class PhraseFinder:
    def __init__(self, grammar: Grammar, tag: Callable[[str], Tagged]) -> None:
        self._grammar = grammar
        self._phrasal_verbs = PhrasalVerbs(grammar, tag)
        self._particles = grammar.word_set("particles")
        self._by_first_word: dict[str, list[str]] = {}
        for lemma in grammar.words.listings:
            first, space, _ = lemma.partition(" ")
            if space:
                self._by_first_word.setdefault(self._split(first)[0], []).append(lemma)
        self._by_second_word: dict[str, dict[str, list[Phrase]]] = {}
        self._starts: dict[tuple[Token, Reading | None], list[dict[str, list[Phrase]]]] = {}

    def find(self, sentence: Tagged) -> Iterator[Match]:
        """The longest phrase at each word, from left to right. No word is in two of them."""
        taken: set[int] = set()
        for place, token in enumerate(sentence.tokens[:-1]):
            if not token.is_word or place in taken or sentence.tags[place] == "name":
                continue
            if not (candidates := self._candidates(sentence, place)):
                continue
            matches = [
                Match(phrase, places)
                for phrase in candidates
                if (places := self._match(phrase, sentence, place)) and taken.isdisjoint(places)
            ]
            if matches:
                best = max(matches, key=_strength)
                taken.update(best.places)
                yield best

    def keeps_meaning(self, phrase: Phrase, word: Reading) -> bool:
        """Whether a word means in the phrase what it does alone, so is worth learning by itself.

        It does if their translations share a stem, as with "decision" in "make a decision".
        """
        if word.pos not in ("noun", "adjective", "verb") or word.lemma in self._grammar.tags:
            return False
        if phrase.is_phrasal and phrase.words[1] in self._particles:
            return False
        return not phrase.is_headword or self._grammar.words.mean_alike(phrase.lemma, word.lemma)

    def _candidates(self, sentence: Tagged, place: int) -> list[Phrase]:
        """The phrases that start with this word, and whose second and last words follow it."""
        tokens, reading = sentence.tokens, sentence.readings[place]
        verb = reading if reading and reading.pos == "verb" else None
        seconds = self._starts.get((tokens[place], verb))
        if seconds is None:
            seconds = self._starts[tokens[place], verb] = self._starting_with(tokens[place], verb)
        found: list[Phrase] = []
        for table in seconds:
            for distance, following in enumerate(tokens[place + 1 : place + (6 if verb else 2)]):
                for form in following.forms:
                    if form in table:
                        found += [one for one in table[form] if distance <= one.widest_gap]
        if not found:
            return found
        ahead = set[str]().union(
            *(one.forms for one in sentence.tokens[place + 1 : place + _REACH])
        )
        return [phrase for phrase in found if phrase.words[-1] in ahead]

    def _starting_with(self, token: Token, verb: Reading | None) -> list[dict[str, list[Phrase]]]:
        firsts = token.forms | _verb_forms(verb) if verb else token.forms
        return [
            self._by_second_word.get(first) or self._index(first)
            for first in sorted(firsts)
            if first in self._by_first_word
        ]

    def _index(self, first: str) -> dict[str, list[Phrase]]:
        """Phrases are prepared only once their first word is met, which keeps short texts quick."""
        seconds: dict[str, list[Phrase]] = {"": []}
        for lemma in self._by_first_word[first]:
            listings = self._grammar.words.listings[lemma]
            for pos in dict.fromkeys(one.row.pos for one in listings):
                phrase = self._phrase(lemma, pos, [one for one in listings if one.row.pos == pos])
                if len(phrase.words) > 1 and self._is_set_phrase(phrase):
                    seconds.setdefault(phrase.words[1], []).append(phrase)
        self._by_second_word[first] = seconds
        return seconds

    def _split(self, text: str) -> list[str]:
        words = text.replace(",", " ,").split()
        parts = (
            [one] if one in _VARYING or "-" in one else self._grammar.parts(one) for one in words
        )
        return [fold(word) for part in parts for word in part]

    def _phrase(self, lemma: str, pos: str, listings: list[SenseName]) -> Phrase:
        words, slots = list[str](), set[int]()
        written = self._split(lemma)
        for place, word in enumerate(written):
            if word in _PLACEHOLDERS and pos == "verb" and len(written) > 2 and place:
                slots.add(len(words))
                continue
            if word == "someone's":
                slots.add(len(words))
            words.append(word)
        tags, is_headword = self._grammar.tags, any(one.is_headword for one in listings)
        is_small = [one in self._particles or tags.get(one) in _SMALL_WORDS for one in words[1:]]
        is_phrasal = pos == "verb" and all(is_small)
        if pos == "verb" and self._particles and len(words) > 1:
            # English puts an object inside: "give it up", "take it into account", "let him go".
            opens_small = is_small[0] and is_headword and words[0] not in self._intransitive
            ends_verbal = len(words) == 2 and words[0] in ("let", "keep", "leave") and is_headword
            if words[1] in self._particles if is_phrasal else opens_small or ends_verbal:
                slots.add(1)
        return Phrase(lemma, pos, tuple(words), frozenset(slots), listings, is_headword, is_phrasal)

    @property
    def _intransitive(self) -> frozenset[str]:
        return self._grammar.word_set("intransitive")

    def _is_set_phrase(self, phrase: Phrase) -> bool:
        """The list's synonyms and translations include free word groups, such as "very big"."""
        tags = self._grammar.tags
        if phrase.is_headword:
            return True
        if phrase.is_phrasal:
            has_particle = phrase.words[1] in self._grammar.word_set("adverb-particles")
            return has_particle and phrase.words[0] not in tags
        full_words = sum(word not in tags for word in phrase.words)
        if phrase.pos == "verb":
            return phrase.words[0] not in tags and full_words > 1 and len(phrase.words) > 2
        if phrase.pos == "noun":
            return full_words > 1 and any(one.is_lemma for one in phrase.listings)
        opens_small = tags.get(phrase.words[0]) == "preposition"
        return (
            phrase.pos in ("adverb", "preposition", "conjunction")
            and opens_small
            and full_words > 0
        )

    def _match(self, phrase: Phrase, sentence: Tagged, start: int) -> tuple[int, ...] | None:
        reading, token = sentence.readings[start], sentence.tokens[start]
        if phrase.pos == "verb":
            if not reading or reading.pos != "verb":
                return None
            if phrase.words[0] not in (*_verb_forms(reading), token.key):
                return None
        elif phrase.pos != "noun" and phrase.words[0] != token.key:
            return None
        places = self._rest(phrase, sentence, (start,))
        return places if places and self._fits(phrase, sentence, places) else None

    def _rest(
        self, phrase: Phrase, sentence: Tagged, places: tuple[int, ...]
    ) -> tuple[int, ...] | None:
        position, following = len(places), places[-1] + 1
        if position == len(phrase.words):
            return places
        word, options = phrase.words[position], [following]
        if position in phrase.slots:
            options += object_ends(sentence, following)
        if self._may_take_modifier(phrase) and _may_modify(sentence, following):
            options.append(following + 1)
            if sentence.tag_at(following) == "degree":
                options.append(following + 2)
        for place in options:
            if place >= len(sentence.tokens) or sentence.tags[place] == "name":
                continue
            token = sentence.tokens[place]
            may_vary = phrase.pos == "noun" or word in _VARYING or word == "a"
            is_same = token.key == word or (may_vary and word in token.forms)
            if is_same and (found := self._rest(phrase, sentence, (*places, place))):
                return found
        return None

    def _may_take_modifier(self, phrase: Phrase) -> bool:
        """As in "make a hard decision"."""
        is_plain = phrase.is_phrasal or phrase.words[0] in self._grammar.tags
        return phrase.pos == "verb" and phrase.is_headword and not is_plain

    def _suits_what_follows(self, phrase: Phrase, sentence: Tagged, place: int) -> bool:
        """Neither "volver a casa" nor "al final del día" has the set phrase."""
        name, is_last = "_".join(phrase.lemma.split()), place == len(sentence.tokens)
        if name in self._grammar.word_set("before-a-verb"):
            following = None if is_last else sentence.readings[place]
            return following is not None and following.pos == "verb"
        is_before_de = not is_last and sentence.tokens[place].key in ("de", "del")
        return not (is_before_de and name in self._grammar.word_set("not-before-de"))

    def _fits(self, phrase: Phrase, sentence: Tagged, places: tuple[int, ...]) -> bool:
        before, after = sentence.tag_at(places[0] - 1), sentence.tag_at(places[-1] + 1)
        last = sentence.tags[places[-1]]
        if not self._suits_what_follows(phrase, sentence, places[-1] + 1):
            return False
        if phrase.is_phrasal:
            return not self._particles or self._phrasal_verbs.fits(
                sentence, places, phrase.listings
            )
        if not phrase.is_headword and phrase.pos not in ("preposition", "conjunction"):
            # "In the summer" is only a translation, with nothing to learn beyond its words.
            word = sentence.readings[places[-1]]
            if word and self._grammar.words.mean_alike(phrase.lemma, word.lemma):
                return False
        if phrase.pos == "noun":
            return sentence.tags[places[0]] != "finite" and last not in ("finite", "verb")
        if phrase.pos == "phrase" and len(places) < 4:
            # "You know" and "qué tal" are set phrases only when they stand apart.
            is_small = sum(word not in self._grammar.tags for word in phrase.words) < 2
            return not is_small or (before in _CLAUSE_EDGES and after in _CLAUSE_EDGES)
        # "At first" is not in "at first sight", nor "in public" in "in public schools".
        is_modifier = last in ("adjective", "determiner", "numeral", "possessive")
        if self._particles and last == "noun" and phrase.pos == "adverb":
            is_modifier = True  # English nouns describe others too: "in the evening light".
        if is_modifier and after in ("noun", "plural") and phrase.pos != "pronoun":
            return False
        # "Some kind of password" has a noun, where "kind of tired" has a set phrase.
        is_noun = sentence.tags[places[0]] in ("noun", "adjective") and before in _BEFORE_A_NOUN
        return not (is_noun and phrase.pos in ("adverb", "preposition"))


def _may_modify(sentence: Tagged, place: int) -> bool:
    if sentence.tag_at(place) == "pronoun":
        return any(one.pos in _MODIFIERS for one in sentence.tokens[place].readings)
    return sentence.tag_at(place) in _MODIFIERS


def _verb_forms(verb: Reading) -> set[str]:
    """A Spanish verb with its pronoun may start a phrase in either form."""
    if verb.role == "reflexive":
        return {verb.lemma, verb.lemma + "se"}
    return {fold(verb.lemma)}


def _strength(match: Match) -> tuple[int, bool, int, int, str]:
    phrase, places = match
    # A synonym such as "darse cuenta de" is its headword with a preposition.
    length = len(places) - (not phrase.is_headword and len(phrase.words[-1]) < 3)
    return length, phrase.is_headword, -places[-1], len(phrase.lemma), phrase.lemma

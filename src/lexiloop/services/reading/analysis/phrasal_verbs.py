"""Whether an English verb and a particle are one phrasal verb in a sentence."""

from collections.abc import Callable, Sequence

from lexiloop.services.reading.analysis.grammar.base import Grammar
from lexiloop.services.reading.analysis.tagging import Tagged
from lexiloop.services.reading.analysis.word_list import SenseName

NOUNS = frozenset({"noun", "plural", "name", "object", "pronoun", "foreign"})
NOUN_PHRASE = NOUNS | {"determiner", "possessive", "article", "adjective", "number", "numeral"}
_LONGEST_OBJECT = 4


class PhrasalVerbs:
    def __init__(self, grammar: Grammar, tag: Callable[[str], Tagged]) -> None:
        self._words = grammar.word_set
        self._tag = tag
        self._sequels: dict[tuple[str, str], set[str]] = {}

    def fits(self, sentence: Tagged, places: Sequence[int], listings: Sequence[SenseName]) -> bool:
        verb, particle = listings[0].name.split()[0], sentence.tokens[places[-1]].key
        sequel, head = self._sequel(sentence, places[-1])
        if f"{verb}_{particle}" in self._words("mostly-plain"):
            return sequel == "nothing" and particle == "by"
        is_adverb = particle in self._words("adverb-particles")
        if head in self._words("paths") and verb in self._words("motion"):
            # "She looked up the street" has no "look up".
            return not is_adverb and self._is_usual(listings, particle, sequel) and particle != "on"
        if places[1] - places[0] > 1 and len(places) == 2:
            # "He put the book on the table" has no "put on".
            is_preposition = particle in ("down", "off") or not is_adverb
            if verb in self._words("intransitive") or (sequel == "object" and is_preposition):
                return False
            return sequel != "of" and (is_adverb or sequel != "gerund")
        if sequel == "of" and particle == "out":
            return False
        is_active = sentence.tags[places[0]] != "participle"
        if sequel == "nothing" and is_adverb and is_active and verb in self._words("literal"):
            return "nothing" in self._usual_sequels(listings, particle)
        if is_adverb or (sequel == "nothing" and particle in self._words("particles")):
            return True
        return self._is_usual(listings, particle, sequel)

    def _is_usual(self, listings: Sequence[SenseName], particle: str, sequel: str) -> bool:
        """Whether one of the list's examples goes on after the particle in the same way."""
        usual = self._usual_sequels(listings, particle)
        return sequel in usual or (sequel in ("gerund", "nothing") and "object" in usual)

    def _usual_sequels(self, listings: Sequence[SenseName], particle: str) -> set[str]:
        key = (listings[0].name, particle)
        if key not in self._sequels:
            self._sequels[key] = found = set()
            for one in listings:
                if one.name != one.row.lemma:
                    continue
                example = self._tag(one.row.example)
                for place, token in enumerate(example.tokens):
                    if token.key == particle:
                        is_split = example.tag_at(place - 1) in NOUNS
                        found.add("object" if is_split else self._sequel(example, place)[0])
        return self._sequels[key]

    def _sequel(self, sentence: Tagged, particle: int) -> tuple[str, str]:
        """What kind of thing follows the particle, and its last noun if it is an object."""
        tag = sentence.tag_at(particle + 1)
        if tag in ("verb", "gerund"):
            return tag, ""
        if tag in ("copula", "perfect", "modal") and sentence.tokens[particle].key == "to":
            return "verb", ""
        words = [
            token.key for token in sentence.tokens[particle + 1 : particle + 1 + _LONGEST_OBJECT]
        ]
        if words[:1] == ["of"]:
            return "of", ""
        head = ""
        for place, word in enumerate(words, particle + 1):
            if sentence.tags[place] not in NOUN_PHRASE and word not in ("you", "what", "that"):
                break
            if head and sentence.tags[place] in ("determiner", "possessive"):
                break
            head = head if head in self._words("paths") else word
        is_time = head in self._words("times") and words[0] not in ("the", "a")
        return ("object", head) if head and not is_time else ("nothing", "")


def object_ends(sentence: Tagged, start: int) -> list[int]:
    """The places just past each noun phrase that may start here."""
    ends: list[int] = []
    for place in range(start, min(start + _LONGEST_OBJECT, len(sentence.tags))):
        tag, word = sentence.tags[place], sentence.tokens[place].key
        is_pronoun = word in ("you", "her", "this", "that", "these", "those", "all", "one")
        if tag not in NOUN_PHRASE and not is_pronoun:
            break
        if ends and tag == "determiner":
            break
        if tag in NOUNS or is_pronoun:
            ends.append(place + 1)
    return ends

"""Russian words and their lemmas, from pymorphy3."""

import re
from typing import Any

from lexiloop.languages.ru.analyzer import russian_analyzer
from lexiloop.languages.ru.inflection import NOT_WORDS, PARTS_OF_SPEECH
from lexiloop.languages.vocabulary import Vocabulary

MAX_WORD_LENGTH = 60
# Aspect partners often differ only in this suffix: переписывать and переписать.
# After a short stem it may make another verb, as in купать and купить.
_VERB_SUFFIX = re.compile(r"(?<=\w{5})(?:[ыи]ва|[аяи])(?=ть(?:ся)?$)")


class RussianVocabulary(Vocabulary):
    def lemmas(self, word: str) -> set[str]:
        readings = self._readings(word)
        # The dictionary files деньги under деньга, but a word list has them in the plural.
        plurals = (
            item.inflect({"plur", "nomn"}) for item in readings if {"NOUN", "plur"} in item.tag
        )
        return {item.normal_form for item in readings} | {item.word for item in plurals if item}

    def knows(self, word: str) -> bool:
        return bool(self._readings(word))

    def is_form(self, word: str, lemma: str, pos: str | None, grammar: frozenset[str]) -> bool:
        readings = self._readings(word)
        # Медленно is also the short neuter form of медленный, but it is typed as the adverb.
        if pos == "adjective" and any(reading.tag.POS == "ADVB" for reading in readings):
            readings = [reading for reading in readings if reading.tag.POS != "ADJS"]
        return any(
            reading.normal_form.replace("ё", "е") == lemma
            and (pos is None or reading.tag.POS in PARTS_OF_SPEECH.get(pos, ()))
            for reading in readings
        )

    def is_aspect_pair(self, word: str, other: str, listed_together: bool) -> bool:
        if not listed_together and _VERB_SUFFIX.sub("", word) != _VERB_SUFFIX.sub("", other):
            return False
        mine, theirs = (
            {reading.tag.aspect for reading in self._readings(one) if reading.tag.POS == "INFN"}
            for one in (word, other)
        )
        return bool(mine and theirs) and mine != theirs

    def is_noun(self, word: str, lemma: str) -> bool:
        readings = russian_analyzer().parse(word)
        return not readings or bool(readings[0].tag.POS == "NOUN")

    def _readings(self, word: str) -> list[Any]:
        if len(word) > MAX_WORD_LENGTH:
            return []
        readings = russian_analyzer().parse(word)
        return [reading for reading in readings if not reading.tag.grammemes & NOT_WORDS]

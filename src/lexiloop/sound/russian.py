"""Makes a voice stress Russian words rightly.

eSpeak NG obeys a stress mark, but then forgets its exceptions, and reads его́ with [g]. So a word
keeps its mark only where the voice would otherwise stress another vowel.
"""

import re
from collections.abc import Sequence

from lexiloop.languages.letters import bare
from lexiloop.languages.ru import stress
from lexiloop.languages.ru.analyzer import russian_analyzer
from lexiloop.sound.english import Phonemise
from lexiloop.sound.speech import Speech

_VOWEL = re.compile("[aeiouyɑɛɪʌəɵɔʊ]")
_BEFORE_GENITIVE = re.compile(
    "без|вдоль|вместо|возле|вокруг|для|до|из|из-за|из-под|кроме|мимо|около|от|после|против|с|со|у"
    "|нет|два|две|три|четыре|оба|обе|много|мало|немного|больше|меньше"
)


def with_stresses(text: str, speech: Speech, phonemise: Phonemise) -> str:
    lemmas = stress.WORD.findall(speech.word)
    words = stress.WORD.findall(text)
    places = iter(range(len(words)))

    def replaced(match: re.Match[str]) -> str:
        word, before = match[0], words[: next(places)]
        vowel = stress.stressed_vowel(word) or _vowel_of(word, lemmas, before)
        return _marked_if_needed(bare(word), vowel, phonemise)

    return stress.WORD.sub(replaced, text)


def _vowel_of(word: str, lemmas: list[str], before: Sequence[str]) -> int | None:
    if same := [one for one in lemmas if stress.MARK in one and bare(one).lower() == word.lower()]:
        return stress.stressed_vowel(same[0])
    if vowel := stress.vowel_of(word, lemmas):
        return vowel
    if not stress.readings(word):
        return None
    # What is left is mostly a noun such as руки, or a verb such as смотрите.
    case = ["genitive", "singular"] if _calls_for_genitive(before) else ["nominative", "plural"]
    mood = "present" if "вы" in map(str.lower, before) else "imperative"
    return stress.vowel_of(word, lemmas, [*case, mood])


def _calls_for_genitive(before: Sequence[str]) -> bool:
    """Whether a noun after these words is likelier in the genitive singular than in the plural."""
    if not before:
        return False
    word = bare(before[-1]).lower()
    if _BEFORE_GENITIVE.fullmatch(word):
        return True
    tags = [reading.tag for reading in russian_analyzer().parse(word)]
    if any(tag.POS in ("ADJF", "PRTF") and {"gent", "sing"} in tag for tag in tags):
        return True
    return bool(tags) and tags[0].POS == "NOUN"


def _marked_if_needed(word: str, vowel: int | None, phonemise: Phonemise) -> str:
    marked = stress.with_mark(word, vowel)
    if marked == word:
        return word
    usual = phonemise(word)
    if len(_VOWEL.findall(usual.rpartition("ˈ")[0])) + 1 == vowel:
        return word
    # The г of an ending such as -ого is read as в, which a mark would undo.
    if re.search("[ое]го$", word) and re.search("v[ˈˌ]?.$", usual):
        return "в".join(marked.rsplit("г", 1))
    return marked

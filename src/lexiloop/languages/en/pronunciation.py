"""American pronunciations in IPA, from a table that `scripts/pronunciation/english.py` builds.

The data is the CMU Pronouncing Dictionary's; see `data/NOTICE`. A row has the usual reading, then
each other one after what selects it: a part of speech (`verb=rɪˈkɔːrd`), a sense's id
(`lead.n.1=led`), or `other`. Two words that change each other, such as "used to", have a row too.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from lexiloop.languages.packed_table import look_up

TABLE = Path(__file__).parent / "data" / "pronunciations.zip"
VOWELS = "aeiouæɑɔəɜɪʊʌ"
# A longer text is a sentence, whose transcription would not fit on a card.
MAX_WORDS = 10

_WORD = re.compile(r"\w+(?:['-]\w+)*")
_PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
_WEAK_FORMS = {"to": "tə", "of": "əv", "an": "ən", "and": "ən", "for": "fər", "than": "ðən"}


@lru_cache(maxsize=1024)
def transcriptions(
    text: str, pos: str | None = None, sense_id: str | None = None
) -> tuple[str, ...]:
    """The text's IPA: nothing if a word is unknown, and several if its meaning would decide."""
    words = words_in(text)
    if len(words) > MAX_WORDS:
        return ()
    if len(words) == 1 and (row := _row(words[0])):
        return _readings(row, pos, sense_id)
    if len(words) == 2 and words[0].lower() == "to" and pos is None:
        pos = "verb"
    sounds = _phrase(words, pos)
    return (" ".join(sounds),) if sounds and all(sounds) else ()


def words_in(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text).replace("’", "'"))


def all_readings(word: str) -> list[str]:
    """Every way to read a word, the usual one first."""
    return list(dict.fromkeys(cell.rpartition("=")[2] for cell in _row(word)))


def pair_reading(first: str, second: str) -> list[str]:
    """The sounds of two neighbouring words, if they are read in a way of their own together."""
    return "".join(look_up(TABLE, f"{first} {second}".lower())).split()


def with_ending(sound: str, ending: str) -> str:
    """A word's sound with the ending "s", "ed" or "ing"."""
    if ending == "ing":
        return sound + "ɪŋ"
    long, voiceless, voiced = ("szʃʒ", "s", "z") if ending == "s" else ("td", "t", "d")
    if sound[-1] in long:
        return f"{sound}ɪ{voiced}"
    return sound + (voiceless if sound[-1] in "ptkfθsʃ" else voiced)


def _row(word: str) -> list[str]:
    """The word's own case comes first, since "Polish" is not "polish"."""
    return look_up(TABLE, word) or (look_up(TABLE, word.lower()) if word != word.lower() else [])


def _readings(row: list[str], pos: str | None, sense_id: str | None) -> tuple[str, ...]:
    usual, others = row[0], [cell.split("=") for cell in row[1:]]
    by_label = dict(others)
    if sense_id is not None:
        return (by_label.get(sense_id) or by_label.get(pos or "") or usual,)
    if pos in by_label:
        return (by_label[pos],)
    undecided = (sound for label, sound in others if not (pos and label in _PARTS_OF_SPEECH))
    return tuple(dict.fromkeys([usual, *undecided]))


def _phrase(words: list[str], pos: str | None) -> list[str]:
    """Each word's sound, or an empty string for an unknown word."""
    # One word has the phrase's part of speech: "tear up", "to use", "cost overrun".
    head = {"verb": 1 if words[:1] == ["to"] else 0, "noun": len(words) - 1}.get(pos or "")
    sounds = [_word(word, pos if n == head else None) for n, word in enumerate(words)]
    for n, (word, following) in enumerate(pairwise(words)):
        before_vowel = sounds[n + 1].lstrip("ˈˌ").startswith(tuple(VOWELS))
        if pair := pair_reading(word, following):
            sounds[n : n + 2] = pair
        elif before_vowel and word.lower() in ("the", "to"):
            sounds[n] = "ði" if word.lower() == "the" else "tu"
        else:
            sounds[n] = _WEAK_FORMS.get(word.lower(), sounds[n])
    return sounds


def _word(word: str, pos: str | None) -> str:
    if row := _row(word):
        return _readings(row, pos, None)[0]
    if "-" in word:
        parts = word.split("-")
        sounds = _phrase(parts, None) if len(parts) <= MAX_WORDS else [""]
        return " ".join(sounds) if all(sounds) else ""
    if word.endswith("'s") and (owner := _row(word.removesuffix("'s"))):
        return with_ending(owner[0], "s")
    return ""

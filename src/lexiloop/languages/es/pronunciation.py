"""Spanish IPA, which follows from the spelling. Loans such as "pizza" come out as if native."""

import re

from lexiloop.languages.es.stress import DROP_ACCENT, SYLLABLE, has_accent

# Capitals stand for sounds that are settled, so that no later rule changes them.
_CONSONANTS = (
    ("ch", "Č"), ("qu", "K"), ("g(?=[eiéí])|j", "X"), ("gu(?=[eiéí])", "g"), ("c(?=[eiéí])|z", "Z"),
    ("c", "K"), ("^x", "s"), ("x", "Ks"), ("ll|y(?=[aeiouáéíóú])|^hi(?=[eé])", "Y"), ("h", ""),
    ("rr|^r|(?<=[nls])r", "R"), ("v", "b"),
)  # fmt: skip
_IPA = {"Č": "tʃ", "K": "k", "X": "x", "Y": "ʝ", "R": "r", "r": "ɾ", "ñ": "ɲ", "g": "ɡ", "y": "i"}
_ONSET = re.compile("(?:[pbfKg][rl]|[td]r|[^aeiouáéíóúüy])?$")


def transcribe(text: str, is_peninsular: bool) -> str:
    """In Spain z is θ; elsewhere it is s."""
    sounds = str.maketrans(_IPA | {"Z": "θ" if is_peninsular else "s"})
    return " ".join(_word(word).translate(sounds) for word in text.lower().split())


def _word(spelt: str) -> str:
    word = spelt
    for letters, sound in _CONSONANTS:
        word = re.sub(letters, sound, word)
    syllables = list(SYLLABLE.finditer(word))
    if len(syllables) > 1:
        usual = syllables[-2 if spelt[-1] in "aeiouns" else -1]
        stressed = next((one for one in syllables if has_accent(one[0])), usual)
        before = word[: stressed.start()]
        at = len(_ONSET.sub("", before, count=1))
        word = f"{word[:at]}ˈ{word[at:]}"
    word = re.sub("i(?=[aeouáéóú])", "j", re.sub("[uü](?=[aeioáéíó])", "w", word))
    return word.translate(DROP_ACCENT)

"""Written accents that come and go as a Spanish word grows."""

import re

SYLLABLE = re.compile("[iuü]?[aeoáéó][iu]?|[iuü]+|[íú]")
ADD_ACCENT = str.maketrans("aeiou", "áéíóú")
DROP_ACCENT = str.maketrans("áéíóú", "aeiou")


def stressed(vowels: str) -> str:
    """One syllable's vowels, with an accent on the one that is heard most."""
    at = len(vowels) > 1 and vowels[0] in "iuü"
    return vowels[:at] + vowels[at].translate(ADD_ACCENT) + vowels[at + 1 :]


def has_accent(text: str) -> bool:
    return text != text.translate(DROP_ACCENT)


def with_ending(word: str, ending: str) -> str:
    """Add a syllable to a word that ends in a vowel, n or s, and keep its stress where it was."""
    syllables = list(SYLLABLE.finditer(word))
    if len(syllables) == 1 or has_accent(syllables[-1][0]):
        return word.translate(DROP_ACCENT) + ending
    if has_accent(word) or word[-1] not in "aeiouns":
        return word + ending
    vowels = syllables[-2]
    return word[: vowels.start()] + stressed(vowels[0]) + word[vowels.end() :] + ending

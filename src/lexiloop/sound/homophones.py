"""Words that are spelt differently and sound alike, so that a listener cannot tell them apart."""

import re
from collections.abc import Callable

from lexiloop.languages.catalog import load_languages
from lexiloop.languages.dictionaries import loaded_once
from lexiloop.languages.en.pronunciation import VOWELS, transcriptions
from lexiloop.languages.letters import bare
from lexiloop.languages.ru import stress
from lexiloop.languages.spelling import Spelling, spelling_of
from lexiloop.lexicon.pronunciation import readings
from lexiloop.lexicon.sense import Sense

_Rules = tuple[tuple[str, str], ...]

# Most speakers of Spanish say z as s, and ll as y.
_SPANISH: _Rules = (
    ("ch", "č"), ("z|c(?=[eiéí])", "s"), ("qu|c", "k"), ("g(?=[eiéí])", "j"),
    ("gu(?=[eiéí])", "g"), ("ü", "u"), ("ll|\\bhi(?=e)", "y"), ("y\\b", "i"), ("h", ""), ("v", "b"),
    ("x", "ks"), (" ", ""),
)  # fmt: skip
# A stressed vowel is a capital letter here, so only the others are reduced.
_RUSSIAN: _Rules = (
    ("ть?ся\\b", "ца"), ("(?<=[жшчщ])ь\\b", ""), ("(?<=с)т(?=[нл])", ""), ("Ё", "ЙО"),
    ("(?<=[жшчщ])ЙО", "О"), ("о", "а"), ("[еяэ](?!\\b)", "и"), ("([^аиуые])\\1", "\\1"), (" ", ""),
)  # fmt: skip
_DEVOICED = str.maketrans("бвгджз", "пфктшс")


def is_homophone(sense: Sense, language: str, typed: str) -> bool:
    """Whether the text is another real word or phrase that sounds as the sense's lemma does."""
    if language not in _SOUNDS:
        return False
    spelling, lemma = _spelling(language), sense[language].lemma
    _, written = spelling.split_article(spelling.clean(typed))
    # The dictionary of spellings lacks contractions, such as "they're".
    is_real = spelling.is_word(written) or (language == "en" and "'" in written)
    if written == spelling.clean(lemma) or not is_real:
        return False
    sounds = _SOUNDS[language]
    heard = set(map(_english_sound, readings(sense, language)[:1])) or sounds(lemma.lower())
    return not heard.isdisjoint(sounds(written))


def _english(text: str) -> set[str]:
    return set(map(_english_sound, transcriptions(text)))


def _english_sound(ipa: str) -> str:
    """The dictionary writes a weak vowel as either ə or ɪ, so the two count as one."""
    sounds = re.sub("[ˌ ]", "", ipa)
    if "ˈ" in sounds:
        sounds = re.sub(f"(ˈ[^{VOWELS}]*ɪ|[aeɔ]ɪ)|ɪ", lambda found: found[1] or "ə", sounds)
    return sounds.removeprefix("ˈ")


def _spanish(text: str) -> set[str]:
    # On a word of one syllable, an accent is only spelling: té and te.
    if len(re.findall("[aeiouáéó]+|[íú]", text)) == 1:
        text = text.translate(str.maketrans("áéíóú", "aeiou"))
    return {_rewritten(text, _SPANISH)}


def _russian(text: str) -> set[str]:
    """A single word is heard in each stress that it may have. A phrase is taken as it is."""
    plain = bare(text)
    if marked := stress.stressed_vowel(text):
        vowels = {marked}
    else:
        vowels = {reading.vowel for reading in stress.readings(plain)}
    texts = {stress.with_mark(plain, vowel) for vowel in vowels} or {plain}
    return set(map(_russian_sound, texts))


def _russian_sound(text: str) -> str:
    if stress.MARK in text or "ё" in text:
        text = re.sub(f"ё|.(?={stress.MARK})", lambda found: found[0].upper(), text)
    else:
        text = re.sub("[аеиоуыэюя]", lambda found: found[0].upper(), text)
    devoiced = re.sub(
        "[бвгджз]+(?=ь?(?:$|[пфктшсхцчщ]))",
        lambda found: found[0].translate(_DEVOICED),
        text.replace(stress.MARK, ""),
    )
    return _rewritten(devoiced, _RUSSIAN)


def _rewritten(text: str, rules: _Rules) -> str:
    for pattern, sound in rules:
        text = re.sub(pattern, sound, text)
    return text


@loaded_once
def _spelling(language: str) -> Spelling:
    return spelling_of(load_languages()[language])


_SOUNDS: dict[str, Callable[[str], set[str]]] = {"en": _english, "es": _spanish, "ru": _russian}

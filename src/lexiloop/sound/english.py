"""Makes a voice say English words as their cards print them."""

import re
from collections.abc import Callable

from lexiloop.languages.en.pronunciation import VOWELS, all_readings, with_ending, words_in
from lexiloop.sound.homographs import reading_in
from lexiloop.sound.speech import Speech

# It gives the phonemes that a voice reads a text with.
Phonemise = Callable[[str], str]

_WORD = re.compile(r"\w+(?:'\w+)*")
_DIFFERENCES = {"eɪ": "eɪ", "e": "ɛ", "ɜːr": "ɜː", "ər": "ɚ", "r": "ɹ"}
_SYLLABLE = f"[{VOWELS}ɛɚɐᵻɒ]+"
_NO_VOWEL_NEXT = f"(?![ˈˌ]?{_SYLLABLE})"
_BRITISH = (
    ("ɑː(?!ɹ)", "ɒ"), ("æ", "a"), ("oʊ", "əʊ"), ("ɚ", "ə"), ("(?<![aeɔ])ɪɹ", "iəɹ"),
    ("(?<=[ɪʊ])ɹ", "əɹ"), (f"ɛɹ{_NO_VOWEL_NEXT}", "eə"), (f"ɹ{_NO_VOWEL_NEXT}", ""),
)  # fmt: skip
# These nouns change their last sound in the plural, which the voice knows.
_IRREGULAR = ("houses", "mouths")


def with_readings(text: str, speech: Speech, phonemise: Phonemise) -> str:
    """The text, with IPA in square brackets in place of each word that the voice may misread."""
    taught = _taught_readings(speech, phonemise)
    words = [word.lower() for word in _WORD.findall(text)]
    places = iter(range(len(words)))
    is_sentence = text != speech.word or not speech.ipa

    def replaced(match: re.Match[str]) -> str:
        word = words[place := next(places)]
        guess = reading_in(words, place) if is_sentence else None
        # The sense does not tell the tense of "read".
        sound = guess if guess and word == "read" else taught.get(word, guess)
        return f"[{sound}]" if sound else match[0]

    return _WORD.sub(replaced, text)


def _taught_readings(speech: Speech, phonemise: Phonemise) -> dict[str, str]:
    """The IPA of the headword's words and of their forms, where the voice needs it."""
    words = [part for word in words_in(speech.word) for part in word.split("-")]
    sounds = speech.ipa.split()
    if len(words) != len(sounds):
        return {}
    taught: dict[str, str] = {}
    for word, sound in zip(words, sounds, strict=True):
        is_small_word = len(words) > 1 and len(word) < 5
        is_homograph = len(all_readings(word.lower())) > 1
        if is_homograph or not (is_small_word or _agree(sound, word, phonemise)):
            taught |= _forms(word.lower(), sound)
    return taught


def _forms(word: str, sound: str) -> dict[str, str]:
    stems = (word, word.removesuffix("e"), word + word[-1])
    forms = {word + "s": with_ending(sound, "s")}
    if len(word) > 3:
        forms |= {stem + end: with_ending(sound, end) for stem in stems for end in ("ed", "ing")}
    return {form: ipa for form, ipa in forms.items() if form not in _IRREGULAR} | {word: sound}


def _agree(sound: str, word: str, phonemise: Phonemise) -> bool:
    """Whether the voice gives the word this stress, this vowel under it, and these consonants."""

    def outline(phonemes: str) -> tuple[int, list[str], str]:
        before, _, after = re.sub("[ɔɒ]", "ɑ", phonemes).rpartition("ˈ")
        consonants = re.sub("[^szθðʃʒkɡpbfvmhl]", "", phonemes)
        return len(re.findall(_SYLLABLE, before)), re.findall(_SYLLABLE, after)[:1], consonants

    return outline(phonemise(f"[{sound}]")) == outline(phonemise(word))


def to_espeak(ipa: str) -> str:
    """IPA as eSpeak NG writes it, which is what Piper's voices have learned from."""
    ipa = " ".join(map(_stressed, ipa.split()))
    # eSpeak NG puts a stress mark before the vowel, not before the syllable.
    ipa = re.sub(f"([ˈˌ])([^{VOWELS}]*)", r"\2\1", ipa)
    ipa = re.sub(f"(ər|ɜːr)(?=[ˈˌ]?[{VOWELS}])", r"\1r", ipa)
    return re.sub("|".join(_DIFFERENCES), lambda found: _DIFFERENCES[found[0]], ipa)


def to_british(phonemes: str) -> str:
    """Some voices, American ones too, were trained on British phonemes, and know no others."""
    for american, british in _BRITISH:
        phonemes = re.sub(american, british, phonemes)
    return phonemes


def _stressed(word: str) -> str:
    is_weak = "ə" in word or word in ("ði", "tu")
    return word if is_weak or re.search("[ˈˌ]", word) else f"ˈ{word}"

"""Turns the CMU dictionary's ARPAbet into IPA, in the manner of a learner's dictionary."""

from collections.abc import Sequence
from string import digits

_SOUNDS = {
    "AA": "ɑː", "AE": "æ", "AH": "ʌ", "AO": "ɔː", "AW": "aʊ", "AY": "aɪ", "EH": "e", "ER": "ɜːr",
    "EY": "eɪ", "IH": "ɪ", "IY": "iː", "OW": "oʊ", "OY": "ɔɪ", "UH": "ʊ", "UW": "uː",
    "AH0": "ə", "ER0": "ər", "IY0": "i", "UW0": "u",
    "CH": "tʃ", "DH": "ð", "G": "ɡ", "HH": "h", "JH": "dʒ", "NG": "ŋ", "SH": "ʃ", "TH": "θ",
    "Y": "j", "ZH": "ʒ",
}  # fmt: skip
# The groups of consonants that can open a syllable. A single one always can, except for NG.
_ONSETS = {
    tuple(onset.split("-"))
    for onset in """
        P-R T-R K-R B-R D-R G-R F-R TH-R SH-R P-L K-L B-L G-L F-L S-L T-W K-W D-W G-W S-W
        P-Y K-Y B-Y G-Y F-Y V-Y M-Y HH-Y S-P S-T S-K S-F S-P-R S-T-R S-K-R S-P-L S-K-L S-K-W
        S-P-Y S-K-Y
    """.split()  # noqa: SIM905
}


def vowels_in(phones: Sequence[str]) -> list[int]:
    return [n for n, phone in enumerate(phones) if phone[-1].isdigit()]


def to_ipa(phones: Sequence[str], seam: int = 0) -> str:
    """The phones have one main stress. `seam` is where a prefix ends, as in un-able."""
    vowels = vowels_in(phones)
    main = next((n for n in vowels if phones[n].endswith("1")), vowels[0])
    sounds = [_sound(phones, n) for n in range(len(phones))]
    marks = {main: "ˈ"} if len(vowels) > 1 else {}
    # Only a secondary stress that leads up to the main one is printed.
    before = [n for n in vowels if n < main]
    if len(before) > 1:
        before = before[:-1]
    elif not seam:
        before = []
    secondary = [n for n in before if phones[n].endswith("2")]
    if not secondary and len(vowels) > 2 and vowels[2] == main and phones[vowels[0]] != "AH0":
        secondary = vowels[:1]  # No English word opens with two weak syllables.
    if secondary:
        marks[secondary[0]] = "ˌ"
    for vowel, mark in marks.items():
        start = _syllable_start(phones, vowel, seam)
        if start == vowel > 0 and start != seam and phones[start - 1].startswith("ER"):
            sounds[start - 1] = sounds[start - 1].replace("r", f"{mark}r")  # As in "around".
        else:
            sounds[start] = mark + sounds[start]
    return "".join(sounds).replace("rr", "r").replace("rˈr", "ˈr")


def _sound(phones: Sequence[str], n: int) -> str:
    phone, following = phones[n], phones[n + 1 : n + 2]
    if phone in ("IY2", "ER2") and not following and len(vowels_in(phones)) > 1:
        phone = phone.replace("2", "0")
    if phone == "IY1" and following == ["R"]:
        return "ɪ"
    if phone == "IY0" and n == 1 and phones[0] in ("R", "D", "B") and following:
        return "i" if following[0][-1].isdigit() else "ɪ"  # As in "react" and "report".
    return _SOUNDS.get(phone) or _SOUNDS.get(phone.rstrip(digits)) or phone.lower()


def _syllable_start(phones: Sequence[str], vowel: int, seam: int) -> int:
    earliest = max((n + 1 for n in vowels_in(phones) if n < vowel), default=0)
    if earliest == 0:
        return 0
    if earliest <= seam <= vowel:
        return seam
    for start in range(earliest, vowel):
        onset = tuple(phones[start:vowel])
        if onset in _ONSETS or (len(onset) == 1 and onset != ("NG",)):
            return start
    return vowel

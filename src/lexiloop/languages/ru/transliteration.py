"""Russian in Latin letters: writing it for a beginner, and reading it as people type it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from lexiloop.languages.letters import bare
from lexiloop.languages.ru.analyzer import russian_analyzer
from lexiloop.languages.ru.inflection import NOT_WORDS

# A longer text is no word or phrase, so it is not read.
MAX_LENGTH = 100

# The ways to write each letter; the first is the one that is shown. A dash stands for nothing.
_LETTERS = {
    "а": "a", "б": "b", "в": "v w", "г": "g", "д": "d", "е": "e ye je ie",
    "ё": "yo jo io e ye je", "ж": "zh", "з": "z", "и": "i", "й": "y j i", "к": "k", "л": "l",
    "м": "m", "н": "n", "о": "o", "п": "p", "р": "r", "с": "s", "т": "t", "у": "u", "ф": "f",
    "х": "kh h x", "ц": "ts c tz cz", "ч": "ch tch", "ш": "sh", "щ": "shch sch shh", "ы": "y",
    "ь": "' -", "ъ": "' '' -", "э": "e eh", "ю": "yu ju iu", "я": "ya ja ia",
}  # fmt: skip
# Groups of letters that are also written as they sound. A full stop marks the end of a word.
_GROUPS = {
    "ого.": "ovo.", "его.": "evo. yevo. jevo.", "сегод": "sevod", "ий.": "y.", "ый.": "y. iy. ij.",
    "тся.": "tsa. ca.", "ться.": "tsa. t'sa. ca.", "что": "shto", "чно.": "shno.", "кс": "x",
    "жё": "zho", "чё": "cho", "шё": "sho", "щё": "shcho scho", "ьи": "yi ji 'yi 'ji",
    "ьо": "yo jo", "сч": "shch",
}  # fmt: skip
# These also spell other letters, so they count only where that makes no other word.
_LOOSE = {
    "ы": "i", "щ": "sh", "ж": "j", "х": "j", "ш": "w sch", "к": "c", "ь": "j", "ий.": "i.",
    "щё": "sho",
}  # fmt: skip
# A word that is looked up may only have been heard: "spasiba", "pozhalusta". No answer counts so.
_HEARD = {"о": "a", "е": "i", "уй": "u", "вств": "stv", "стн": "sn", "лнц": "nts", "ого.": "ava."}

_Pairs = list[tuple[str, str]]


def _pairs(*tables: dict[str, str]) -> _Pairs:
    return [
        (cyrillic, latin.strip("-"))
        for table in tables
        for cyrillic, spellings in table.items()
        for latin in spellings.split()
    ]


_USUAL = [*_pairs(_LETTERS, _GROUPS), (".", ".")]
_ANY = _USUAL + _pairs(_LOOSE)
_AS_HEARD = _ANY + _pairs(_HEARD)
_SHOWN = {letter: spellings.split()[0] for letter, spellings in _LETTERS.items()}
# Where no word fits, each spelling is read as the letter that it most often stands for.
_LIKELIEST = {latin: letter for letter, latin in reversed(_pairs(_LETTERS)) if latin} | {"y": "ы"}
_LIKELIEST_SPELLING = re.compile("|".join(sorted(_LIKELIEST, key=len, reverse=True)))
_SIGNS = str.maketrans({"š": "sh", "ž": "zh", "č": "ch", "ë": "yo", "ʺ": "'", '"': "'"})
_APOSTROPHE = re.compile("[’‘`´ʼʹ′]")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_SOUNDS_YE = re.compile("(?<![бвгджзйклмнпрстфхцчшщ])е", re.IGNORECASE)


def to_latin(text: str) -> str:
    """The text in Latin letters, with its stress marks as accents: приве́т becomes privét."""

    def letter(found: re.Match[str]) -> str:
        is_ye = _SOUNDS_YE.match(text, found.start())
        latin = "ye" if is_ye else _SHOWN[found[0].lower()]
        return latin.capitalize() if found[0].isupper() else latin

    return unicodedata.normalize("NFC", _CYRILLIC.sub(letter, text))


def is_latin(text: str) -> bool:
    """Whether the text may be Russian in Latin letters."""
    return len(text) <= MAX_LENGTH and not _CYRILLIC.search(text) and bool(_words(text))


def to_cyrillic(
    text: str, likely: Iterable[str] = (), is_common: Callable[[str], bool] = bool
) -> str:
    """What a text in Latin letters stands for.

    Each word is read as one from the `likely` texts if it spells that, or else as a word of the
    dictionary, or else letter by letter. `is_common` says which words a learner may have meant.
    """
    expected: list[str] = [
        word for one in likely for word in re.findall("[а-яё]+", bare(one).lower())
    ]

    def read(word: str) -> str:
        if spelt := next((one for one in expected if _spells(word, one, _USUAL)), None):
            return spelt
        real = _real_words(word, _USUAL)
        loose = (one for one in expected if _spells(word, one, _ANY))
        found = [*filter(is_common, real), *loose, *real]
        return next(iter(found), _letter_by_letter(word))

    return " ".join(map(read, _words(text)))


def readings(text: str) -> list[str]:
    """Every word of the dictionary that the text may spell; for a phrase, its likeliest reading."""
    words = _words(text)
    if len(words) != 1:
        return [to_cyrillic(text)]
    found = (_real_words(words[0], pairs) for pairs in (_USUAL, _ANY, _AS_HEARD))
    return next(filter(None, found), [])


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text.lower()).strip('" ').translate(_SIGNS)
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", _APOSTROPHE.sub("'", text)))
    return re.findall(r"[a-z][a-z']*", text)


def _spells(latin: str, cyrillic: str, pairs: _Pairs) -> bool:
    latin, cyrillic = f"{latin}.", f"{cyrillic}."
    # For each place in the Cyrillic word, these are the places in the Latin one that match it.
    reached: list[set[int]] = [{0}, *(set() for _ in cyrillic)]
    for at, places in enumerate(reached):
        for letters, spelling in pairs if places else ():
            if cyrillic.startswith(letters, at):
                ends = (one + len(spelling) for one in places if latin.startswith(spelling, one))
                reached[at + len(letters)].update(ends)
    return len(latin) in reached[-1]


def _real_words(latin: str, pairs: _Pairs) -> list[str]:
    """Words with no unwritten soft sign come first: brat is брат before it is брать."""
    analyzer = russian_analyzer()

    def continued(start: str, rest: str) -> Iterator[str]:
        for letters, spelling in pairs:
            if not rest.startswith(spelling):
                continue
            word = start + letters
            if word.endswith("."):
                yield word[:-1]
            elif next(analyzer.iter_known_word_parses(word), None):
                yield from continued(word, rest[len(spelling) :])

    def is_word(word: str) -> bool:
        parses = analyzer.parse(word)
        return any(one.word == word and not one.tag.grammemes & NOT_WORDS for one in parses)

    found = filter(is_word, dict.fromkeys(continued("", f"{latin}.")))
    return sorted(found, key=lambda word: word.count("ь"))


def _letter_by_letter(latin: str) -> str:
    latin = re.sub("(?<=[aeiouy])y(?![aeou])", "j", latin)
    return _LIKELIEST_SPELLING.sub(lambda found: _LIKELIEST[found[0]], latin)

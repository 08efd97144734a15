"""A word written once with several endings: `pecoso/a`, `устал(а)`, `красивый, -ая, -ое`."""

import re
from collections.abc import Iterator
from itertools import product

from lexiloop.languages.built_in import rules_of
from lexiloop.languages.letters import without_accents
from lexiloop.languages.shorthand.marks import Marks, word_key

_WORD = re.compile(r"\w+")
_AFTER_A_WORD = re.compile(
    r" ?/ ?(-?\w+)|,? (-\w+)|, ?(-?\w+)(?=,|$)| ?\(([-\w,/ ]+)\)(?!\w)",
)
_PAIR = re.compile(r"/(\w+)")
_BOTH_GENDERS = re.compile(r"(?<=\w\w)@(s?)(?!\w)")
_VOWELS = "aeiouаеёиоуыэюяйь"
_OWN_ENDING = re.compile(f"(?:[аяоеыи][йяе]|[{_VOWELS}])$")
_LONGEST_ENDING = 4
_SHORTEST_STEM = 2
_MOST_SUFFIXED_WORDS = 3


def is_ending(part: str, word: str, marks: Marks) -> bool:
    """Whether the part, written after the word, is another ending for it."""
    key, whole = word_key(part), _plain(word_key(word))
    if not (key and whole) or " " in key:
        return False
    if part.startswith("-"):
        return True
    if marks.kind_of(word) == "preposition" or (len(whole) < 3 and marks.kind_of(word) is None):
        return False
    if key in marks.endings or key in marks.suffixes:
        return marks.kind_of(word) != "pronoun"
    # The ending may repeat the end of the stem, as in "bonito/ta" and "alemán/ana".
    return (
        len(key) <= _LONGEST_ENDING < len(whole)
        and key.endswith(tuple(marks.endings))
        and bool(shared := _stem(key, key))
        and _stem(whole, key).endswith(shared)
    )


def follows_a_comma(part: str, word: str, marks: Marks) -> bool:
    """Whether it is an ending after a comma, where "a" could also be a word of its own."""
    is_doubtful = marks.kind_of(part) and not part.startswith("-")
    return is_ending(part, word, marks) and (not is_doubtful or word.endswith(("o", "or")))


def is_prefix(part: str, word: str, marks: Marks) -> bool:
    return word_key(part) in marks.prefixes and bool(marks.infinitive_ending(word))


def with_each_ending(text: str, marks: Marks) -> list[str]:
    """The text written out. Genders agree: `el/la profesor/a` is never `el profesora`."""
    slots = list(_slots(_BOTH_GENDERS.sub(r"o\1/a\1", text), marks))
    free = [index for index, (_, agrees) in enumerate(slots) if not agrees][:_MOST_SUFFIXED_WORDS]
    genders = max((len(forms) for forms, agrees in slots if agrees), default=1)
    texts: list[str] = []
    for gender in range(genders):
        choices = (
            forms if index in free else [forms[min(gender, len(forms) - 1)]]
            for index, (forms, _) in enumerate(slots)
        )
        texts += map("".join, product(*choices))
    return texts


def _slots(text: str, marks: Marks) -> Iterator[tuple[list[str], bool]]:
    """Each piece of the text with its forms, and whether they follow the phrase's gender."""
    done = 0
    while found := _WORD.search(text, done):
        yield [text[done : found.start()]], True
        word, done = found[0], found.end()
        other = _PAIR.match(text, done)
        if other and marks.kind_of(word) == marks.kind_of(other[1]) == "article":
            yield [word, other[1]], True
            done = other.end()
        elif other and is_prefix(word, other[1], marks):
            yield [other[1], word + other[1]], False
            done = other.end()
        else:
            endings, done = _endings_after(word, text, done, marks)
            forms = [word, *(_attached(word, ending, marks) for ending in endings)]
            yield forms, not (endings and marks.suffixes.issuperset(endings))
    yield [text[done:]], True


def _endings_after(word: str, text: str, start: int, marks: Marks) -> tuple[list[str], int]:
    endings = []
    while found := _AFTER_A_WORD.match(text, start):
        parts = found[found.lastindex or 0].replace(",", " ").replace("/", " ").split()
        fits = follows_a_comma if found[3] else is_ending
        # In "ir (a)" the bracket holds a preposition, since an infinitive has no gender.
        is_object = found[0][0] == " " and marks.infinitive_ending(word) and marks.kind_of(found[0])
        if is_object or not parts or not all(fits(part, word, marks) for part in parts):
            break
        endings += [part.lstrip("-").lower() for part in parts]
        start = found.end()
    return endings, start


def _attached(word: str, ending: str, marks: Marks) -> str:
    """The word with that ending: by the usual rule, unless the dictionary knows a better join."""
    word = word.lower()
    plain = _plain(word)
    if ending in marks.suffixes:
        guesses = [word + ending, plain + ending]
    else:
        stem, shared = _stem(plain, ending), _stem(ending, ending)
        if stem.endswith(shared):
            usual = word[: len(stem) - len(shared)] + ending
        else:
            usual = (stem if ending[0] in _VOWELS else word) + ending
        ends = range(len(word), max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM) - 1, -1)
        guesses = [usual, _plain(usual), *(word[:end] + ending for end in ends)]
        # A longer word has no accent on what was its last syllable: inglés, inglesa.
        if stem == plain and plain[-2:] != word[-2:]:
            guesses.insert(0, _plain(usual))
    return next(filter(rules_of(marks.code).vocabulary.knows, guesses), guesses[0])


def _stem(word: str, ending: str) -> str:
    """The word less its own ending, and less its plural "s" if the ending is a plural too."""
    return _OWN_ENDING.sub("", word.removesuffix("s") if ending.endswith("s") else word)


def _plain(word: str) -> str:
    return without_accents(word, "ñйёü")

"""Words as the tutor compares them: folded, and reduced to lemmas and stems."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

from lexiloop.languages.built_in import rules_of
from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.en.word_forms import lemmas_of
from lexiloop.languages.ru.analyzer import russian_analyzer

LATIN = ("en", "es")  # A question on a language may mix words of both.

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
# C++, C# and operators of several signs are words too. ** and // must stand apart, because
# they also mark bold text and addresses.
_TOKEN = re.compile(
    r"\b[cf](?:\+\+|#)(?![\w+])|[^\W_]+(?:'[^\W_]+)?|(?:\*\*|//|<<|>>|[-+*/%&|^!<>=:])==?|\+\+|&&|\|\|"
    r"|(?<![^\s`(«\"'])(?:\*\*|//|<<|>>|::|<>)(?![^\s`)»\"'?,.])|(?<=`)(?:--|->|=>)(?=`)"
)
_MAY_HOLD_OPERATOR = re.compile(r"[+#=&|*/<>`]|::")
_LONE_SIGN = re.compile(r"[-+*/%&|^~@#$<>=](?<![^\s`(«\"'].)(?![^\s`)»\"'?,.])")
_CYRILLIC_C = re.compile(r"\bси?(?=\+\+|#)")
# Every accent but the breve, which makes й a letter of its own.
_ACCENTS = re.compile("[\u0300-\u0305\u0307-\u036f]")
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?=[¿¡«\"“]?[A-ZА-ЯЁÁÉÍÓÚÑ])|\n+")
_VERBAL = {"VERB", "INFN", "GRND", "PRTS", "ADVB", "PRED", "PRCL", "NPRO", "COMP", "CONJ", "PREP"}
_ACCENTED = dict(zip("aeioun", "áéíóúñ", strict=True))
_STEP_NUMBER = re.compile(r"^\d+\. ", re.MULTILINE)


def split_words(text: str) -> list[str]:
    """The words of a text in lower case, without accents or stress marks."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.replace("’", "'")).casefold())
    folded = unicodedata.normalize("NFC", bare)
    if not _MAY_HOLD_OPERATOR.search(folded):  # Most text has none, and this is twice as quick.
        return _WORD.findall(folded)
    return _TOKEN.findall(_CYRILLIC_C.sub("c", folded))


def lone_signs(text: str) -> list[str]:
    """Signs such as % that stand alone. Most are punctuation, but one may be asked about."""
    return _LONE_SIGN.findall(text)


def split_sentences(text: str) -> list[str]:
    """The sentences of an answer; each step of a recipe is one."""
    pieces = _SENTENCE_END.split(_STEP_NUMBER.sub("", text))
    return [piece.strip() for piece in pieces if _WORD.search(piece)]


def is_cyrillic(word: str) -> bool:
    """Whether a folded word starts with a Russian letter."""
    return "а" <= word[:1] <= "я"


@lru_cache(maxsize=20_000)
def lemma(word: str, latin: tuple[str, ...] = LATIN) -> str:
    """The dictionary form of a folded word. One in Latin letters is tried in each of `latin`."""
    if is_cyrillic(word):
        readings = russian_analyzer().parse(word)
        # Jargon such as «дропаута» is in no dictionary, but loses its ending all the same.
        return readings[0].normal_form.replace("ё", "е") if readings else _cut(word, "russian")
    return "".join(split_words(_listed_lemma(word, latin) or word))


def part_of_speech(word: str) -> str | None:
    """The OpenCorpora tag of a Russian word, and None for any other."""
    readings = russian_analyzer().parse(word) if is_cyrillic(word) else None
    return str(readings[0].tag.POS) if readings else None


def may_be_verb(word: str, language: str) -> bool:
    """Whether a folded word can be read as a verb."""
    if is_cyrillic(word):
        return is_verbal(word)
    if language == "es":
        spellings = (word, word[:-1] + _ACCENTED.get(word[-1], ""))
        return any(lemma(each, ("es",)).endswith(("ar", "er", "ir")) for each in spellings)
    return "VERB" in lemmas_of(word)


def is_verbal(word: str) -> bool:
    """Whether it is a Russian word that names no thing or quality."""
    return part_of_speech(word) in _VERBAL


def is_real(word: str, latin: tuple[str, ...] = LATIN) -> bool:
    """Whether a dictionary has the word, so that it is no typo."""
    if is_cyrillic(word):
        return bool(russian_analyzer().word_is_known(word))
    # Folding took the accent off «información», and the dictionary has it only with one.
    accented = (
        word[:place] + _ACCENTED[letter] + word[place + 1 :]
        for place, letter in enumerate(word[:30])
        if letter in _ACCENTED
    )
    is_listed = _listed_lemma(word, latin) is not None
    return is_listed or ("es" in latin and any(map(simplemma_words("es").get, accented)))


@lru_cache(maxsize=20_000)
def stem(word: str, language: str) -> str:
    """What a word shares with its relatives: «обучить» with «обучение»."""
    if is_cyrillic(word):
        return _cut(lemma(word), "russian")
    return _cut(word, rules_of(language).latin_stemmer)


def _cut(word: str, algorithm: str) -> str:
    # A stemmer keeps state between calls, so threads cannot share one.
    return str(snowballstemmer.stemmer(algorithm).stemWord(word))


def _listed_lemma(word: str, latin: tuple[str, ...]) -> str | None:
    return next(filter(None, (simplemma_words(code).get(word) for code in latin)), None)

"""What the dictionaries' grammar tags and usage labels mean to us."""

import re
from collections.abc import Iterable

_PARTS_OF_SPEECH = {
    "n": "noun", "v": "verb", "vt": "verb", "vi": "verb", "adj": "adjective",
    "participleAdjective": "adjective", "participle": "adjective", "adv": "adverb",
    "Adverb": "adverb", "pronominalAdverb": "adverb", "numeral": "numeral", "num": "numeral",
    "pronoun": "pronoun", "pron": "pronoun", "indefinitePronoun": "pronoun",
    "preposition": "preposition", "prep": "preposition", "conjunction": "conjunction",
    "conj": "conjunction", "phraseologicalUnit": "phrase", "proverb": "phrase",
    "interjection": "phrase", "int": "phrase",
}  # fmt: skip
_GRAMMAR = {
    "m": "m", "masc": "m", "el": "m", "f": "f", "fem": "f", "la": "f", "neut": "n", "pl": "pl",
    "impf": "impf", "imperf": "impf", "pf": "pf", "perf": "pf",
}  # fmt: skip
NOT_WORDS = frozenset({"pn", "prefix", "suffix", "infix", "affix", "letter", "symbol"})

_UNWANTED = re.compile(
    r"(?:(?:now|chiefly|very|usually|highly|strongly) )*"
    r"(?:rare|uncommon|obsolete|archaic|vulgar|offensive|(?:ethnic |religious )?slur)"
    r"|(?:устар|старин|редк|вульг|обсц|бран|груб|табу|obs|vulg)\.|мат"
    r"|veraltet|selten|vulgär|derb|anticuado|obsoleto|desusado|raro|malsonante"
)
_MARGINAL = re.compile(
    r"slang|dated|historical|dialectal|poetic|literary|nonstandard|derogatory"
    r"|(?:жарг|прост|рег|диал|истор|поэт|coll|ugs)\."
)
_LEADING_LABELS = re.compile(
    r"\((?P<bracketed>[^()]*)\)\s*"  # (informal, transitive) To annoy.
    r"|(?P<shortened>(?:(?:[а-яё-]+\.|мат,)(?:,? или|,? и|,? также|[,;])?\s+)+)"  # разг., перен.
    r"|(?P<prefixed>[\w, ]{1,50}):\s+"  # veraltet, Seefahrt: ein Tau
)


def part_of_speech(tags: Iterable[str]) -> str | None:
    return next((_PARTS_OF_SPEECH[tag] for tag in tags if tag in _PARTS_OF_SPEECH), None)


def grammar_of(tags: Iterable[str]) -> frozenset[str]:
    return frozenset(_GRAMMAR[tag] for tag in tags if tag in _GRAMMAR)


def split_labels(definition: str) -> tuple[list[str], str]:
    """The labels that a definition starts with, and the rest of it."""
    found = _LEADING_LABELS.match(definition)
    if not found:
        return [], definition
    labels = re.split(r"[,;]|(?<=\.) ", found[found.lastgroup or 0])
    return [label.strip() for label in labels], definition[found.end() :]


def is_unwanted(labels: Iterable[str]) -> bool:
    """Whether a sense is rare, obsolete or vulgar. "Archaic or formal" is still in use."""
    return any(all(map(_UNWANTED.fullmatch, label.split(" or "))) for label in labels)


def is_marginal(labels: Iterable[str]) -> bool:
    """Whether a sense belongs after the neutral ones."""
    return any(map(_MARGINAL.fullmatch, labels))

"""English plurals, verb forms and comparatives: lemminflect's tables, corrected."""

import re

from breame.spelling import get_american_spelling, get_british_spelling

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.languages.en.word_forms import inflections_of
from lexiloop.languages.exception_lists import word_set, word_table
from lexiloop.languages.paradigm import FormRow

_VERB_TAGS = {"third-person": "VBZ", "past": "VBD", "participle": "VBN", "gerund": "VBG"}
_AFTER_THE_HEAD = re.compile("[ -](?:of|in|at|to|for|on|by)[ -]")
# "Make up one's mind" is a pattern, not words that anybody says.
_PLACEHOLDER = re.compile(r"\b(?:one's|oneself|your|yourself)\b")


def paradigms(lemma: str, pos: str | None, grammar: frozenset[str]) -> list[list[FormRow]]:
    """One paradigm for each part of speech that fits."""
    if lemma.startswith("to "):
        lemma, pos = lemma.removeprefix("to "), pos or "verb"
    found = []
    if pos in (None, "adjective", "adverb"):
        found.append(_degrees(lemma))
    if pos == "verb" or (pos is None and _may_be_verb(lemma)):
        found.append(_verb(lemma))
    if pos in (None, "noun") and not grammar & {"uncountable", "pl"}:
        plurals = _plurals(lemma, sure=pos == "noun")
        found.append([FormRow("plural", plurals)] if plurals else [])
    return found


def _listed(word: str, tag: str) -> tuple[str, ...]:
    return inflections_of(word).get(tag, ())


def _may_be_verb(lemma: str) -> bool:
    """In "give up" the first word is a verb; in "book shop" it only could be."""
    head, *rest = lemma.split()
    return (
        not rest or head in word_set("en", "light-verbs") or rest[0] in word_set("en", "particles")
    )


def _verb(lemma: str) -> list[FormRow]:
    head, _, rest = lemma.partition(" ")
    if _PLACEHOLDER.search(rest):
        return []
    cells = {key: _verb_forms(head, key) for key in _VERB_TAGS}
    if head in word_set("en", "modals"):
        cells = {"past": word_table("en", "past").get(head, ())}
    elif head == "be":
        cells = {"present": ("am", "is", "are"), **cells, "third-person": ()}
    # These are never the "lie" that means telling an untruth.
    elif head == "lie" and rest in ("down", "in", "back"):
        cells |= {"past": ("lay",), "participle": ("lain",)}
    return [FormRow(key, forms).within(after=rest) for key, forms in cells.items() if forms]


def _verb_forms(verb: str, key: str) -> tuple[str, ...]:
    if verb in word_table("en", key):
        return word_table("en", key)[verb]
    listed = _listed(verb, _VERB_TAGS[key])
    if key == "participle" and not listed:
        return _verb_forms(verb, "past")
    if not listed:
        return () if inflections_of(verb) else _regular_verb_form(verb, key)
    if key == "third-person":
        return (_add_s(verb),) if _add_s(verb) in listed else listed[:1]
    # Of the other listed forms, only the British or American variant is kept: travelled.
    twins = {get_british_spelling(listed[0]), get_american_spelling(listed[0])}
    return (listed[0], *(form for form in listed[1:] if form in twins and verb.endswith("l")))


def _regular_verb_form(verb: str, key: str) -> tuple[str, ...]:
    """For a verb that lemminflect lacks: the regular form, if simplemma has just one."""
    known = simplemma_words("en")
    past, gerund = (
        [form for form in {_add(verb, ending), verb + verb[-1] + ending} if form in known]
        for ending in ("ed", "ing")
    )
    if len(past) != 1 or len(gerund) != 1:
        return ()
    return ({"third-person": _add_s(verb), "gerund": gerund[0]}.get(key, past[0]),)


def _plurals(lemma: str, sure: bool) -> tuple[str, ...]:
    if lemma in word_table("en", "plural"):
        return word_table("en", "plural")[lemma]
    # The head is the last word, or the one before a preposition: points of view.
    tail = _AFTER_THE_HEAD.search(lemma)
    end = tail.start() if tail else len(lemma)
    start = max(lemma.rfind(mark, 0, end) for mark in " -") + 1
    before, head = lemma[:start], lemma[start:end]
    # A phrase such as "half an hour" has no plural.
    if not head or re.search(" (?:and|an?|the) ", before):
        return ()
    if before and head in word_set("en", "particles"):
        return ()
    return tuple(before + form + lemma[end:] for form in _plurals_of_word(head, sure))


def _plurals_of_word(noun: str, sure: bool) -> tuple[str, ...]:
    if noun in word_table("en", "plural"):
        return word_table("en", "plural")[noun]
    if noun in word_set("en", "uncountable"):
        return ()
    listed = [form for form in _listed(noun, "NNS") if form != noun]
    if listed and noun in _listed(noun, "NN"):
        return (listed[0],)
    regular = _add_s(noun)
    may_be_noun = sure or (noun.istitle() and noun.endswith("day"))
    is_known = regular in simplemma_words("en") or regular.lower() in simplemma_words("en")
    return (regular,) if may_be_noun and is_known and not re.search("[^su]s$", noun) else ()


def _degrees(word: str) -> list[FormRow]:
    if word in word_table("en", "comparative"):
        return [FormRow(key, word_table("en", key)[word]) for key in ("comparative", "superlative")]
    if word in word_set("en", "takes-er"):
        doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
        stem = word + word[-1] if doubles else word
        return [
            FormRow("comparative", (_add(stem, "er"),)),
            FormRow("superlative", (_add(stem, "est"),)),
        ]
    if word in word_set("en", "takes-more"):
        return [
            FormRow("comparative", (f"more {word}",)),
            FormRow("superlative", (f"most {word}",)),
        ]
    return []


def _add(word: str, ending: str) -> str:
    if ending != "ing":
        word = re.sub("(?<=[^aeiou])y$", "i", word)
    return word.removesuffix("e") + ending


def _add_s(word: str) -> str:
    return _add(word, "es") if re.search("(?:[sxz]|[cs]h|[^aeiou]y)$", word) else word + "s"

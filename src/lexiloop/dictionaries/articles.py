"""The senses of one FreeDict article.

An article is a headword's line, then a line of translations for each sense, numbered if there are
several. Definitions follow their sense. A sense with several numbers them from 2, at line ends:

    kettle /ˈkɛtəl/ <n>
    1. ча́йник, котело́к 2.
    A pot for boiling water.
     3.
    An electric jug.
    2. лита́вра
    (music) A large drum.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lexiloop.dictionaries.cleaning import clean_word, short_gloss, without_markup
from lexiloop.dictionaries.labels import (
    NOT_WORDS,
    grammar_of,
    is_marginal,
    is_unwanted,
    part_of_speech,
    split_labels,
)
from lexiloop.languages.letters import bare, search_key

_HEADWORD_END = re.compile(r" /[^ ]| <")
_HEADWORD_TAGS = re.compile(r" <([\w, ]+)>\s*$")
_TAGS = re.compile(r"<([\w, ]*)>")
_LABELS = re.compile(r"[\[(]([^][()]*)[\])]")
_SEPARATOR = re.compile(r"(?:[,;] | / )(?![^<(\[]*[>)\]])")
_DEFINITION_NUMBER = re.compile(r" \d+\.$")
# Editors add a tag to a Spanish translation, or an article to a single word, to show its grammar.
_TRAILING_TAG = re.compile(r"(?:.+ )?(?:m|f|vt|vi|pl)|\w+ (?:el|la)")
_OBJECT = re.compile(r"\b(?:sth|sb|etw|jdn|jdm|jds)\.(?:/|'s)?")
# In these languages a capital letter does not show that a word is a name.
_CAPITALISING_LANGUAGES = ("de", "en")


@dataclass(frozen=True)
class ArticleWord:
    text: str
    grammar: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ArticleSense:
    """One sense as its file gives it."""

    headword: ArticleWord
    pos: str | None
    translations: tuple[ArticleWord, ...]
    gloss: str
    # How many of the headword's definitions share these translations.
    definitions: int
    is_marginal: bool


def parse_article(article: str, language: str, into: str) -> Iterator[ArticleSense]:
    """The senses that suit a learner, in the file's order."""
    head, _, body = article.strip().partition("\n")
    tags = found[1].split(", ") if (found := _HEADWORD_TAGS.search(head)) else []
    written = without_markup(_HEADWORD_END.split(head, maxsplit=1)[0])
    headword = clean_word(_OBJECT.sub("", written), language)
    if not headword or NOT_WORDS.intersection(tags) or _is_name(headword, language):
        return
    for line, definitions in _senses(body):
        labelled = [split_labels(definition) for definition in definitions]
        wanted = [(labels, text) for labels, text in labelled if not is_unwanted(labels)]
        line = without_markup(line)
        translations = _translations(line, into, is_phrase="," in headword)
        if not translations or (labelled and not wanted):
            continue
        # Some files tag only the translations with the part of speech.
        pos = part_of_speech(tags) or part_of_speech(_tags(line))
        if pos is None and any(word.grammar for word in translations):
            pos = "noun"
        labels = [labels for labels, _ in wanted] or [_LABELS.findall(line)]
        yield ArticleSense(
            ArticleWord(headword, grammar_of(tags)),
            pos,
            translations,
            # One definition out of several would make the sense look narrower than it is.
            gloss=short_gloss(wanted[0][1]) if len(wanted) == 1 else "",
            definitions=len(wanted),
            is_marginal=all(map(is_marginal, labels)),
        )


def _is_name(headword: str, language: str) -> bool:
    return language not in _CAPITALISING_LANGUAGES and bare(headword).split()[0].istitle()


def _senses(body: str) -> list[tuple[str, list[str]]]:
    """Each line of translations with its definitions. Indented examples and notes are left out."""
    senses: list[tuple[str, list[str]]] = []
    for line in filter(str.strip, body.splitlines()):
        number = f"{len(senses) + 1}. "
        if line.startswith(number) or (not senses and not line.startswith("  ")):
            senses.append((_DEFINITION_NUMBER.sub("", line.removeprefix(number)), []))
        elif senses and not line.startswith(" "):
            senses[-1][1].append(line)
    return senses


def _translations(line: str, language: str, is_phrase: bool) -> tuple[ArticleWord, ...]:
    # In the translation of a phrase with a comma, nothing tells a comma from a separator.
    pieces = [line] if is_phrase else _SEPARATOR.split(line)
    words: dict[str, ArticleWord] = {}
    for piece in pieces:
        if is_unwanted(_LABELS.findall(piece)):
            continue
        tags, piece = _tags(piece), _OBJECT.sub("", _TAGS.sub("", piece)).strip()
        if language == "es" and (trailing := _TRAILING_TAG.fullmatch(piece)):
            piece, _, tag = trailing[0].rpartition(" ")
            tags.append(tag)
        if text := clean_word(piece, language):
            key = search_key(text)
            # A word is often given twice, with its stress and without.
            if key not in words or "\u0301" not in words[key].text:
                words[key] = ArticleWord(text, grammar_of(tags))
    return tuple(words.values())


def _tags(text: str) -> list[str]:
    return [tag for tags in _TAGS.findall(text) for tag in tags.split(", ")]

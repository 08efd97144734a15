"""The answers that a stored text stands for."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, product

from lexiloop.languages.letters import bare
from lexiloop.languages.shorthand.endings import with_each_ending
from lexiloop.languages.shorthand.marks import Marks, any_of
from lexiloop.languages.shorthand.slashes import split_at_slashes

Clean = Callable[[str], str]

_MOST_VARIANTS = 32
_LONGEST_TEXT = 200
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# As in "tener que + inf." and "помогать + dat.".
_GRAMMAR_NOTE = re.compile(r"(?<=\w) ?\+ ?\w[^()]*$")
_SPELLINGS_ALWAYS_TRIED = 2


def variants(answer: str, typed: str, marks: Marks, clean: Clean) -> list[str]:
    """Other right ways to give the answer, cleaned. Those that echo `typed` are among them."""
    # Most answers are one plain word, and so is most of what is typed.
    if answer.isalpha() and typed.isalpha() and answer not in _rewritings(marks, False)[1]:
        return []
    if max(len(answer), len(typed)) > _LONGEST_TEXT:
        return []
    texts, said = _written_out(answer, marks, clean), clean(typed)
    found = [one for text in texts for one in _with_placeholders(text, said, marks)]
    # The learner may use shorthand too: "alto/a" for "alto", "look after sb" for "look after".
    if not typed.isalpha() and not any(map(marks.placeholder.search, texts)):
        base = clean(with_each_ending(bare(typed), marks)[0]) if _has_marks(typed) else said
        meant = {_less_article(one, marks) for one in _with_placeholders(base, "", marks)}
        if meant != {_less_article(said, marks)} and any(
            _less_article(text, marks) in meant for text in texts
        ):
            found.append(said)
    plain = clean(answer)
    return [text for text in dict.fromkeys(found) if text != plain]


def is_part_of_the_name(note: str, word: str, marks: Marks) -> bool:
    """Whether a bracket after the word may be typed with it: `depend (on)`, `комкать (ся)`."""
    words = note.replace("/", " ").replace(",", " ").split()
    has_ending = len(with_each_ending(bare(f"{word} ({note})"), marks)) > 1
    return has_ending or all(marks.kind_of(one) not in (None, "article") for one in words)


def _has_marks(text: str) -> bool:
    return any(mark in text for mark in "/(@,") or " -" in text


@lru_cache(maxsize=1024)
def _written_out(answer: str, marks: Marks, clean: Clean) -> tuple[str, ...]:
    texts = [" ".join(bare(answer).split())]
    if _has_marks(answer):
        phrases = split_at_slashes(texts[0], marks)
        texts = [one for phrase in phrases for one in with_each_ending(phrase, marks)]
    texts = [one for text in texts[:_MOST_VARIANTS] for one in _with_and_without_brackets(text)]
    texts = [clean(_GRAMMAR_NOTE.sub("", text)) for text in texts[:_MOST_VARIANTS]]
    in_full = _rewritten(filter(None, texts), *_rewritings(marks, True))
    return tuple(_rewritten(in_full, *_rewritings(marks, False)))


def _with_and_without_brackets(text: str) -> Iterator[str]:
    pieces = _BRACKETS.split(text)
    return _combinations(
        ["", *re.split("[/,]", piece)] if index % 2 else [piece]
        for index, piece in enumerate(pieces)
    )


def _combinations(slots: Iterable[list[str]]) -> Iterator[str]:
    return islice(map("".join, product(*slots)), _MOST_VARIANTS)


@cache
def _rewritings(marks: Marks, in_full: bool) -> tuple[re.Pattern[str], dict[str, list[str]]]:
    """Contractions with their full forms, or the reverse, and a pattern that finds them."""
    table = defaultdict(list)
    for short, full in marks.contractions:
        table[short if in_full else full].append(full if in_full else short)
    # The pattern only looks ahead, since matches overlap in "it is not".
    return re.compile(rf"(?<!\S)(?=({any_of(table)})(?!\S))"), dict(table)


def _rewritten(
    texts: Iterable[str], pattern: re.Pattern[str], table: dict[str, list[str]]
) -> list[str]:
    """The texts, then all that comes of replacing any of the pattern's matches in them."""
    found = list(dict.fromkeys(texts))
    for text in islice(found, _MOST_VARIANTS):  # The list grows while it is read.
        for match in pattern.finditer(text):
            others = (text[: match.start()] + one + text[match.end(1) :] for one in table[match[1]])
            found += [other for other in others if other not in found]
    return found


def _with_placeholders(text: str, typed: str, marks: Marks) -> list[str]:
    """The text with each placeholder spelt out, spelt as it was typed, or left out."""

    def has_content(phrase: str) -> bool:
        return not all(map(marks.kind_of, marks.placeholder.sub(r"\1", phrase).split()))

    slots, done = [], 0
    for found in marks.placeholder.finditer(text):
        before, placeholder = found[1] or "", marks.placeholders[found[2]]
        spellings = [found[2], *placeholder.spellings[:_SPELLINGS_ALWAYS_TRIED]]
        usable = (*placeholder.spellings, *placeholder.stand_ins)
        spellings += [one for one in usable if f" {one} " in f" {typed} "]
        options = [before + one for one in spellings]
        # In "something else" and "algo así", the first word is no object to be left out.
        if found.start(2):
            options += [before, ""]
        slots += [[text[done : found.start()]], list(dict.fromkeys(options))]
        done = found.end()
    if not slots or not has_content(text):
        return [text]
    texts = (" ".join(one.split()) for one in _combinations([*slots, [text[done:]]]))
    return list(filter(has_content, texts))


def _less_article(text: str, marks: Marks) -> str:
    first, _, rest = text.partition(" ")
    return rest if rest and marks.leads(first) else text

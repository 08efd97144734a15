"""Finds the term that a sentence defines, and the other names that it gives to things."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lexiloop.tutor.building.finding import phrases
from lexiloop.tutor.building.finding.phrases import as_term, opening_term
from lexiloop.tutor.building.finding.wording import DEFINITION_LABEL, NotesWording

_ASIDE = re.compile(r" ?\([^()]*\)|,[^,]*,$")
_GLOSSARY_SIGN = re.compile(r": | [-–—] ")
_BRACKETS = re.compile(r" \(([^()]{2,100})\)")
_ABBREVIATION = re.compile(r"(?=(?:.*[A-ZА-ЯЁ]){2})[^\W\d_][\w&.-]{1,9}")
_VERBS = re.compile(r" (?:is|are|was|were|es|son|это) ")
_SHORTEST_MEANING = 3  # in words
_LONGEST_SUBJECT = 200


@dataclass(frozen=True)
class Definition:
    term: str
    meaning: str = ""
    # "A cat is a pet" has the form of a definition, but so has "Tesla is a hero to many".
    is_certain: bool = True


def definition_in(
    sentence: str, stressed: tuple[str, ...], wording: NotesWording
) -> Definition | None:
    if sentence.endswith("?"):
        return None
    label = DEFINITION_LABEL.match(sentence)
    sentence = sentence[label.end() if label else 0 :]
    marked = {phrase.casefold().strip(" :—–-") for phrase in stressed}
    found = _named(sentence, marked, wording)
    for pattern in (wording.defines, wording.weakly_defines, _GLOSSARY_SIGN):
        if found is None and (link := pattern.search(sentence, 0, _LONGEST_SUBJECT)):
            subject, meaning = sentence[: link.start()].strip(), sentence[link.end() :].strip()
            term = _subject(subject, wording)
            if term and len(meaning.split()) >= _SHORTEST_MEANING:
                is_marked = term.casefold() in marked or bool(label)
                is_general = subject.lower().startswith(("a ", "an ", "un ", "una "))
                has_aside = subject.endswith((")", ","))
                if pattern is not _GLOSSARY_SIGN or is_marked or ":" not in link[0]:
                    is_certain = pattern is wording.defines or is_marked or is_general or has_aside
                    found = Definition(term, meaning, is_certain)
    return found


def _subject(text: str, wording: NotesWording) -> str | None:
    bare = _ASIDE.sub("", text).strip(" ,")
    first_name = wording.also_called.split(bare)[0].strip(" ,")
    term = as_term(first_name, wording)
    if term is None and ", " in bare:  # "In chemistry, an acid is…"
        term = as_term(bare.rpartition(", ")[2], wording) if bare.count(" ") < 8 else None
    return term if term and phrases.is_nominative(term) else None


def _named(sentence: str, marked: set[str], wording: NotesWording) -> Definition | None:
    """The term in "… is called X". Russian puts it on either side, in the instrumental case."""
    if not (link := wording.is_called.search(sentence)):
        return None
    before, after = sentence[: link.start()].strip(), sentence[link.end() :].strip()
    following = opening_term(after, wording)
    if re.search("[а-я]", link[0]):
        opening = as_term(re.sub(r"^Под ", "", _ASIDE.sub("", before)), wording)
        if opening and (term := phrases.from_case(opening, "ablt")):
            return Definition(term, after)
        term = following and phrases.from_case(following, "ablt")
        return Definition(term, before) if term else None
    if following is None:
        return None
    # Without a mark, only punctuation or a small word shows where the term ends.
    term = next((one for one in marked if following.casefold().startswith(one) and one), None)
    term = following[: len(term)] if term else following
    return Definition(term, before or after.partition(term)[2].strip().removeprefix("a"))


def other_names(sentence: str, wording: NotesWording) -> Iterator[tuple[str, str, bool]]:
    """The text that ends with a name, another name for it, and whether that abbreviates it."""
    for found in _BRACKETS.finditer(sentence):
        before = sentence[: found.start()].rstrip('»"”')
        for inside in re.split(r"[;,] ", found[1]):
            yield from _bracketed(before, inside.strip('«»"“”'), wording)
    for link in wording.also_called.finditer(sentence):
        before = _ASIDE.sub("", sentence[: link.start()].removesuffix(", ")).strip()
        after = sentence[link.end() :]
        # A bare "or" also lists choices, unless it is set off just after the subject.
        is_set_off = sentence[: link.start()].endswith(", ") and (
            len(link[0]) > 3 or (as_term(before, wording) and re.match(r"[^,]+,", after))
        )
        if is_set_off and (name := _name(re.split(r"[,.;(]| [-–—] ", after)[0], wording)):
            yield before, name, False


def _bracketed(before: str, inside: str, wording: NotesWording) -> Iterator[tuple[str, str, bool]]:
    link = wording.also_called.match(inside)
    inside = inside[link.end() if link else 0 :].strip()
    last_word = before.rpartition(" ")[2]
    if _ABBREVIATION.fullmatch(inside) and (full := _spelled_out(inside, before, wording)):
        yield full, inside, True
    elif _ABBREVIATION.fullmatch(last_word) and _spelled_out(last_word, inside, wording) == inside:
        yield inside, last_word, True
    elif (
        link
        or _ABBREVIATION.fullmatch(inside)
        or (inside.isascii() and re.search("[а-я]", last_word))
    ):
        for part in wording.also_called.split(inside):
            if name := _name(part, wording):
                yield before, name, False


def _name(text: str, wording: NotesWording) -> str | None:
    term = as_term(text, wording)
    return term and phrases.in_nominative(term)


def _spelled_out(abbreviation: str, text: str, wording: NotesWording) -> str | None:
    """The shortest end of the text that has the abbreviation's letters in order.

    This is the rule of Schwartz and Hearst (2003): the first letter must start a word.
    """
    letters = [letter for letter in abbreviation.removesuffix("s").lower() if letter.isalpha()]
    words = re.split(r"[,;:()«\"“]", text)[-1].split()[-len(letters) - 3 :]
    for start in range(len(words) - 1, -1, -1):
        phrase = " ".join(words[start:])
        rest = iter(phrase.lower())
        initials = [word[0].lower() for word in re.split("[ -]", phrase) if word]
        is_small = words[start].lower() in wording.function_words
        has_enough_words = len(initials) >= min(len(letters), 2) or len(letters) > 2
        starts_alike = initials[:1] == letters[:1] and not is_small and phrase != abbreviation
        if starts_alike and has_enough_words and all(letter in rest for letter in letters):
            return None if _VERBS.search(phrase) else phrase
    return None

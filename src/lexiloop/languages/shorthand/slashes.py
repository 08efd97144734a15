"""A slash between words, which offers either whole phrases or one word of a phrase."""

import re
from collections.abc import Callable, Sequence, Set
from itertools import islice, product

from lexiloop.languages.shorthand.endings import is_ending, is_prefix
from lexiloop.languages.shorthand.marks import Marks, word_key

# Gives the senses that a word list has for a text.
Senses = Callable[[str], Set[object]]

_MOST_PHRASES = 16
_SPACED = re.compile(r"(?<![^\s/])([^\s/]+)(?: /+ ?|/+ )(?=([^\s/]+))")
_OUTSIDE_BRACKETS = r"(?![^()]{0,100}\))"
_SPACED_SLASH = re.compile(rf"(?: /+ ?|/+ ){_OUTSIDE_BRACKETS}")
_SLASH = re.compile(rf"/{_OUTSIDE_BRACKETS}")
_SPACE = re.compile(rf" +{_OUTSIDE_BRACKETS}")


def split_at_slashes(text: str, marks: Marks, senses: Senses = lambda _: frozenset()) -> list[str]:
    """`be good at/with` as two phrases. Endings, as in `el/la profesor/a`, stay as written."""
    if "/" not in text:
        return [text]

    def closed_up(found: re.Match[str]) -> str:
        is_choice = _are_alike([found[1], found[2]], marks) or is_ending(found[2], found[1], marks)
        return f"{found[1]}/" if is_choice else found[0]

    phrases: list[str] = []
    for part in _SPACED_SLASH.split(_SPACED.sub(closed_up, text))[:_MOST_PHRASES]:
        for phrase in _phrases(_SPACE.split(part.strip()), marks, senses):
            phrases.append(_completed(phrase, phrases[-1], marks) if phrases else phrase)
    return list(filter(None, phrases))[:_MOST_PHRASES]


def _phrases(words: Sequence[str], marks: Marks, senses: Senses) -> list[str]:
    options = [_options(word, marks, is_last=word is words[-1]) for word in words]
    phrases: list[list[list[str]]] = [[]]
    for index, choice in enumerate(options):
        if len(choice) > 1:
            before = [one[0] for one in phrases[-1]]
            if not _is_shared(before, choice, _up_to_a_slash(options, index + 1), marks, senses):
                phrases[-1].append(choice[:1])
                phrases += [[[one]] for one in choice[1:]]
                continue
        phrases[-1] = _with_choice(phrases[-1], choice, marks)
    return [" ".join(one) for slots in phrases for one in islice(product(*slots), _MOST_PHRASES)]


def _with_choice(slots: list[list[str]], choice: list[str], marks: Marks) -> list[list[str]]:
    """In `go to school/home`, the preposition belongs only to the option that is no adverb."""
    has_article = bool(slots) and marks.kind_of(slots[-1][0]) == "article"
    start = len(slots) - 1 - has_article
    lead = " ".join(word for slot in slots[start:] for word in slot)
    is_led = start > 0 and word_key(lead).partition(" ")[0] in marks.place_prepositions
    if not is_led or len(choice) == 1 or any(len(slot) > 1 for slot in slots[start:]):
        return [*slots, choice]

    def led(word: str) -> str:
        whole, adverbs = f"{lead} {word}", marks.place_adverbs
        return word if word_key(word) in adverbs and word_key(whole) not in adverbs else whole

    return [*slots[:start], [f"{lead} {choice[0]}", *map(led, choice[1:])]]


def _up_to_a_slash(options: Sequence[list[str]], start: int) -> list[str]:
    words = []
    for choice in islice(options, start, None):
        words.append(choice[0])
        if len(choice) > 1:
            break
    return words


def _options(word: str, marks: Marks, is_last: bool) -> list[str]:
    """The words that the slashes inside this one separate."""
    first, *rest = _SLASH.split(word)
    if not rest or (not is_last and all(marks.kind_of(one) == "article" for one in (first, *rest))):
        return [word]
    options = [first]
    for part in rest:
        last = options[-1].partition("/")[0]
        is_one_word = is_ending(part, last, marks) or is_prefix(last, part, marks)
        if is_one_word and not marks.kind_of(last) == marks.kind_of(part) == "article":
            options[-1] += f"/{part}"
        else:
            options.append(part)
    # "km/h" and "24/7" are one word each.
    are_words = all(sum(map(str.isalpha, one)) > 1 or marks.kind_of(one) for one in options)
    return options if are_words else [word]


def _is_shared(
    before: list[str], choice: list[str], after: list[str], marks: Marks, senses: Senses
) -> bool:
    """Whether the words around the choice belong to each of its options."""
    after = [word for word in after if not word.startswith("(")]
    left, right = [*before, choice[0]], [choice[-1], *after]
    if before and after:
        starts_again = marks.leads(left[0]) and marks.leads(right[0])
        if starts_again or word_key(left[0]) == word_key(right[0]):  # give up/give in
            return False
    if not (before or after) or senses(" ".join(left)) & senses(" ".join(right)):
        return False
    if any(map(marks.kind_of, choice)):  # good at/with, but not pick up/collect
        return _are_alike(choice, marks)
    if all(senses(" ".join([*before, one, *after])) for one in choice):  # turn/switch on
        return True
    # Verbs that share an object are all infinitives, and all reflexive or none.
    endings = [marks.infinitive_ending(one) for one in choice]
    if len({(bool(one), one.endswith(tuple(marks.suffixes))) for one in endings}) > 1:
        return False
    if after and not all(map(marks.leads, before)):  # take a big/small step, not ice cream/iced tea
        return len(after) == 1 and marks.kind_of(before[-1]) == "article"
    # In "seek/look for" the preposition is the last verb's own.
    return not after or any(marks.kind_of(word) != "preposition" for word in after)


def _are_alike(words: Sequence[str], marks: Marks) -> bool:
    kinds = set(map(marks.kind_of, words))
    return len(kinds) == 1 and None not in kinds


def _completed(phrase: str, previous: str, marks: Marks) -> str:
    """In `good at sth/with sb`, the small words replace the end of the phrase before them."""
    words, model = phrase.split(), previous.split()
    kinds = [marks.kind_of(word) for word in words]
    if len(words) > 1 and all(kinds) and kinds == [marks.kind_of(w) for w in model[-len(words) :]]:
        return " ".join([*model[: -len(words)], *words])
    # In `go home/to school`, a place replaces the adverb.
    is_place = len(words) > 1 and word_key(words[0]) in marks.place_prepositions
    if is_place and len(model) > 1 and word_key(model[-1]) in marks.place_adverbs:
        verb = model[:-2] if word_key(" ".join(model[-2:])) in marks.place_adverbs else model[:-1]
        return phrase if marks.leads(model[0]) and marks.leads(words[0]) else " ".join(verb + words)
    return phrase

"""Finds the concepts that a question calls by name."""

from dataclasses import dataclass, replace

from lexiloop.tutor.search.cues import Cues
from lexiloop.tutor.search.index import Index, Name, Term

SCATTERED = 0.6  # all of a name's words are there, but not in a row
INSIDE_LONGER = 0.3  # "present perfect" within "present perfect continuous"

# Strengths above which a mention counts at all, and counts as the name itself in some inflection.
NAMED = 0.45
CLEARLY_NAMED = 0.85


@dataclass(frozen=True)
class Mention:
    """A concept named by the question's words at these positions."""

    concept: str
    positions: frozenset[int]
    strength: float


def find_mentions(index: Index, terms: list[Term], cues: Cues) -> list[Mention]:
    """Every name and alias in the question, in any inflection."""
    names = dict.fromkeys(
        name for term in terms for form in term.forms for name in index.names_with.get(form, ())
    )
    found = [mention for name in names for mention in _in_a_row(name, terms)]
    # "Present perfect and past simple" does not mention the past perfect.
    taken = {position for m in found if len(m.positions) > 1 for position in m.positions}
    scattered = (mention for name in names for mention in _scattered(name, terms, cues))
    found += [mention for mention in scattered if not mention.positions <= taken]
    return [_weakened_if_inside(mention, found) for mention in found]


def _in_a_row(name: Name, terms: list[Term]) -> list[Mention]:
    mentions = []
    for start in range(len(terms) - len(name.words) + 1):
        run = terms[start : start + len(name.words)]
        likeness = [term.forms.get(word, 0.0) for term, word in zip(run, name.words, strict=True)]
        if min(likeness) and _can_name(run, terms, exact=min(likeness) == 1):
            positions = frozenset(range(start, start + len(run)))
            mentions.append(Mention(name.concept, positions, sum(likeness) / len(run)))
    return mentions


def _can_name(run: list[Term], terms: list[Term], *, exact: bool) -> bool:
    """A lone "a" or "если" names a topic only when the question has no other."""
    if any(term.topical for term in run):
        return True
    return exact and (len(run) > 1 or not any(term.topical for term in terms))


def _scattered(name: Name, terms: list[Term], cues: Cues) -> list[Mention]:
    words = {word for word in name.words if cues.is_topical(word)}
    best = [
        max((term.forms.get(word, 0.0), position) for position, term in enumerate(terms))
        for word in words
    ]
    positions = frozenset(position for likeness, position in best if likeness)
    if len(words) < 2 or len(positions) < len(words):
        return []
    likeness = sum(likeness for likeness, _ in best) / len(best)
    return [Mention(name.concept, positions, SCATTERED * likeness)]


def _weakened_if_inside(mention: Mention, others: list[Mention]) -> Mention:
    longer = [
        other.strength
        for other in others
        if mention.positions < other.positions and other.concept != mention.concept
    ]
    if not longer:
        return mention
    return replace(mention, strength=mention.strength * max(INSIDE_LONGER, 1 - max(longer) ** 2))

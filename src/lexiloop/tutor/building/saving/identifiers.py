"""Gives concepts ids that stay the same from one build to the next."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import count

from anyascii import anyascii

from lexiloop.tutor.building.draft import DraftConcept

_LONGEST_ID = 60


def slug(name: str) -> str:
    spelled = anyascii(name.replace("++", "pp").replace("#", " sharp")).lower().replace("'", "")
    words = "-".join(re.findall("[a-z0-9]+", spelled))[:_LONGEST_ID].strip("-") or "section"
    # The tutor takes a concept with such an id for an answer that the teacher approved.
    return f"{words}-section" if re.fullmatch(r"answer(-\d+)?", words) else words


def assign_ids(drafts: list[DraftConcept], own: Collection[str], taken: set[str]) -> None:
    """`own` are the ids that this file had last time. The new ones are added to `taken`."""
    numbers: dict[str, count[int]] = {}
    repeats = Counter(slug(draft.name) for draft in drafts)
    for draft in drafts:
        plain = slug(draft.name)
        within = slug(f"{draft.parent.name if draft.parent else draft.source} {draft.name}")
        choices = (within, plain) if repeats[plain] > 1 and draft.parent else (plain, within)
        free = [one for one in choices if one not in taken]
        numbered = (f"{plain}-{number}" for number in numbers.setdefault(plain, count(2)))
        draft.id = (
            next((one for one in free if one in own), None)
            or next(iter(free), None)
            or next(one for one in numbered if one not in taken)
        )
        taken.add(draft.id)

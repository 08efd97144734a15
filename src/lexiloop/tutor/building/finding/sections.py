"""Turns a document's outline into concepts, each with the text under its heading."""

import re
import textwrap
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import groupby

from lexiloop.exchange.documents import Block, Document
from lexiloop.tutor.building.draft import DraftConcept, Excerpt
from lexiloop.tutor.building.finding import wording as words
from lexiloop.tutor.building.finding.pieces import pieces_of
from lexiloop.tutor.building.finding.wording import NotesWording

_LONGEST_NAME = 150
_LONGEST_OUTLINE = 1000
_STOCK_TITLE = 3  # A title that comes back so many times names no topic of its own.
_BRACKETS = re.compile(r"(.+?) \(([^()]+)\)")


def sections_of(document: Document, file: str, wording: NotesWording) -> list[DraftConcept]:
    """The sections that hold any text. What precedes the first heading is named by the title."""
    opening = DraftConcept(_name(document.title) or file, file)
    drafts = [opening]
    above: list[tuple[int, DraftConcept]] = []
    current, pieces, heading = opening, opening.pieces, ""
    unit = wording.slide if document.format == "pptx" else wording.page
    blocks = _readable(document)
    blocks = _with_subslides(blocks) if document.format == "pptx" else blocks
    headings = Counter(block.text for block in blocks if block.kind == "heading")
    beside_examples: set[DraftConcept] = set()
    for block in blocks:
        if block.kind == "heading":
            heading = _short(block.text)
            parents = [draft.name for level, draft in above if level < block.level]
            if headings[block.text] > 1 and parents and not block.page:
                heading = f"{parents[-1]}: {heading}"  # Nothing else tells which one is cited.
        page = f"{unit} {block.page}" if block.page else ""
        source = ", ".join(filter(None, (file, heading, page)))
        if block.kind != "heading":
            pieces += pieces_of(block, source)
            continue
        name = _name(block.text)
        if words.EXAMPLES.fullmatch(name):
            pieces = current.examples if current.pieces else current.pieces
            if above and block.level <= above[-1][0]:
                beside_examples.add(current)
        elif words.CONTENTS.fullmatch(name):
            pieces = []
        elif name == current.name and above:  # A topic goes on over several slides.
            pieces = current.pieces
        else:
            above = [(level, draft) for level, draft in above if level < block.level]
            current = DraftConcept(name, source, above[-1][1] if above else None)
            pieces = current.pieces
            above.append((block.level, current))
            drafts.append(current)
    kept = _with_text(drafts)
    _name_apart(kept, beside_examples)
    return kept


def _readable(document: Document) -> list[Block]:
    """A transcript's cues are too short to answer with, so its sentences are grouped."""
    if any(block.kind == "cue" for block in document.blocks):
        spoken = list(document.paragraphs())
        return [Block("paragraph", " ".join(spoken[n : n + 5])) for n in range(0, len(spoken), 5)]
    return [
        block
        for block in document.blocks
        # The heading of a boxed note opens no section: the one around it goes on.
        if any(map(str.isalnum, block.text))
        and not (block.kind == "heading" and words.ASIDES.fullmatch(block.text.strip(" :!")))
    ]


def _with_subslides(blocks: list[Block]) -> list[Block]:
    """Slides have no outline, but a title such as "How to compute it" serves the topic before."""
    titles = (_name(block.text) for block in blocks if block.kind == "heading")
    runs = groupby(title for title in titles if not words.EXAMPLES.fullmatch(title))
    counts = Counter(title for title, _ in runs)
    return [
        replace(block, level=block.level + 1)
        if block.kind == "heading" and counts[_name(block.text)] >= _STOCK_TITLE
        else block
        for block in blocks
    ]


def _short(text: str) -> str:
    return textwrap.shorten(text, _LONGEST_NAME, placeholder="…")


def _name(heading: str) -> str:
    """A heading without its number."""
    label = words.LABEL.match(heading)
    name = words.CONTINUED.sub("", heading[label.end() if label else 0 :]).replace("`", "")
    return _short(name.strip(" .:") or heading.strip(" .:") or heading)


def _with_text(drafts: list[DraftConcept]) -> list[DraftConcept]:
    """A section that has only subsections is described by their names."""
    children: dict[DraftConcept | None, list[str]] = defaultdict(list)
    for draft in reversed(drafts):
        if not draft.pieces and children[draft]:
            outline = f"{draft.name}: {'; '.join(reversed(children[draft]))}"
            text = textwrap.shorten(outline, _LONGEST_OUTLINE, placeholder="…")
            draft.pieces.append(Excerpt(text, draft.source, is_prose=False))
        if draft.pieces:
            children[draft.parent].append(draft.name)
    return [draft for draft in drafts if draft.pieces]


def _name_apart(drafts: list[DraftConcept], beside_examples: set[DraftConcept]) -> None:
    """Add the parent's name to one that says little alone, and note the names within a heading."""
    counts = Counter(draft.name.casefold() for draft in drafts)
    for draft in drafts:
        is_unclear = counts[draft.name.casefold()] > 1 or words.GENERAL.fullmatch(draft.name)
        if is_unclear and draft.parent and draft.parent.name != draft.name:
            draft.name = _short(f"{draft.parent.name}: {draft.name}")
            if draft in beside_examples:
                # An example that follows "Properties" as its equal illustrates their parent.
                draft.parent.examples += draft.examples
                draft.examples = []
        elif asked := words.WHAT_IS.fullmatch(draft.name):
            draft.add_alias(asked[1])
        elif both := _BRACKETS.fullmatch(draft.name):
            draft.add_alias(both[1])
            if (sum(map(str.isupper, both[2])) > 1 and " " not in both[2]) or (
                both[2].isascii() and both[2][0].isalpha() and re.search("[а-я]", both[1])
            ):
                draft.add_alias(both[2])

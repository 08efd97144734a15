"""Merges what a build makes with what the teacher did to the last one.

Each function takes three versions: `base` is what the last build made, `edited` is what the folder
holds now, and `new` is what this build made. Where the teacher changed something, that wins.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import networkx as nx
from rapidfuzz import fuzz, process

from lexiloop.tutor.building.draft import Fields
from lexiloop.tutor.courses.course import CITED_FIELDS, HIERARCHIES, RELATIONS

_SAME_PASSAGE = 85  # Two texts that are this alike, out of 100, are versions of one passage.


def merge(base: Fields, edited: Fields, new: Fields) -> tuple[Fields, bool]:
    """A concept, and whether the notes have changed a text that the teacher had changed too."""
    merged: Fields = {}
    conflict = False
    base, new = _with_definition_in_place(base, edited, new)
    for key in {**edited, **new}:
        old, own, fresh = base.get(key), edited.get(key), new.get(key)
        if own in (old, fresh):
            value, clash = fresh, False
        elif base and old is None and isinstance(own, dict) and "name" in own:
            value, clash = own, False  # The teacher has translated it into a new language.
        elif isinstance(own or fresh, dict):
            value, clash = merge(old or {}, own or {}, fresh or {})
        elif isinstance(own or fresh, list) and key != "how_to":
            value, clash = _merge_lists(old or [], own or [], fresh or [], key in CITED_FIELDS)
        else:
            value, clash = own, key == "definition" and old is not None and fresh != old
        conflict |= clash
        if value:
            merged[key] = value
    return merged, conflict


def _with_definition_in_place(base: Fields, edited: Fields, new: Fields) -> tuple[Fields, Fields]:
    """If the teacher rewrote the definition, a new first paragraph is kept as a fact."""
    old, fresh = base.get("definition"), new.get("definition")
    if not (old and fresh) or edited.get("definition") in (old, fresh):
        return base, new
    if fuzz.ratio(old, fresh) >= _SAME_PASSAGE:
        return base, new
    facts = [fresh, *(fact for fact in new.get("facts", ()) if fact != old)]
    return base, {**new, "facts": facts}


def _merge_lists(
    base: list[str], edited: list[str], new: list[str], is_text: bool
) -> tuple[list[str], bool]:
    """The teacher's list, less what the notes lost, with what they gained after its neighbour."""
    old, own, fresh = set(base), set(edited), set(new)
    rewritten = list(old - own - fresh) if is_text else []
    gained: dict[str | None, list[str]] = defaultdict(list)
    neighbour, conflict = None, False
    for item in new:
        if item in own:
            neighbour = item
        elif process.extractOne(item, rewritten, scorer=fuzz.ratio, score_cutoff=_SAME_PASSAGE):
            conflict = True
        elif item not in old:
            gained[neighbour].append(item)
    merged = gained.pop(None, [])
    for item in edited:
        if item in fresh or item not in old:
            merged += [item, *gained.pop(item, [])]
    return merged, conflict


def links(concept: Fields) -> Iterator[tuple[str, str]]:
    """Each relation or difference of a concept, with the id that it leads to."""
    for key, value in concept.items():
        if key in RELATIONS:
            yield from ((key, target) for target in value)
        elif isinstance(value, dict):
            yield from (("differences", target) for target in value.get("differences", ()))


def without_bad_links(concepts: dict[str, Fields], before: dict[str, Fields]) -> dict[str, Fields]:
    """Drop links to concepts that are gone, and new links that would close a circle.

    The links in `before` are known to hold no circle, so they are never the ones dropped.
    """
    graphs: dict[str, Any] = {relation: nx.DiGraph() for relation in HIERARCHIES}
    bad: dict[str, set[tuple[str, str]]] = defaultdict(set)
    known = {(one, *link) for one, concept in before.items() for link in links(concept)}
    every = [(one, *link) for one, concept in concepts.items() for link in links(concept)]
    for edge in sorted(every, key=lambda edge: edge not in known):
        source, relation, target = edge
        graph = graphs.get(relation)
        if target not in concepts or target == source:
            bad[source].add((relation, target))
        elif graph is not None:
            graph.add_nodes_from((source, target))
            if edge not in known and nx.has_path(graph, target, source):
                bad[source].add((relation, target))
            else:
                graph.add_edge(source, target)
    return {
        one: without_links(concept, bad[one]) if one in bad else concept
        for one, concept in concepts.items()
    }


def without_links(fields: Fields, bad: set[tuple[str, str]]) -> Fields:
    kept: Fields = {}
    for key, value in fields.items():
        if key in RELATIONS:
            value = [target for target in value if (key, target) not in bad]
        elif key == "differences":
            value = {target: text for target, text in value.items() if (key, target) not in bad}
        elif isinstance(value, dict) and key != "sources":
            value = without_links(value, bad)
        if value:
            kept[key] = value
    return kept

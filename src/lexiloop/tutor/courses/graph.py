"""A course as a graph, and the walks over it that answers need.

They are too simple to be worth the 12 MB that networkx would add to the bot.
"""

from collections import defaultdict

from lexiloop.tutor.courses.course import RELATIONS, Course


class KnowledgeGraph:
    """Concepts joined by relations."""

    def __init__(self, course: Course) -> None:
        # Each edge is a source, a target and a relation.
        self.edges = list(
            dict.fromkeys(
                (concept.id, target, relation)
                for concept in course.concepts.values()
                for relation in RELATIONS
                for target in getattr(concept, relation)
            )
        )
        self._out: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._in: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for source, target, relation in self.edges:
            self._out[source].append((target, relation))
            self._in[target].append((source, relation))

    def targets(self, concept: str, *relations: str) -> list[str]:
        """What a concept points to: what it is, is part of or requires."""
        return [target for target, relation in self._out.get(concept, ()) if relation in relations]

    def sources(self, concept: str, *relations: str) -> list[str]:
        """What points to a concept: its kinds, its parts or what builds on it."""
        return [source for source, relation in self._in.get(concept, ()) if relation in relations]

    def contrasts(self, concept: str) -> list[str]:
        """What a concept is compared with, whichever side states it."""
        return self.targets(concept, "contrasts_with") + self.sources(concept, "contrasts_with")

    def prerequisites(self, concept: str) -> list[str]:
        """All that a concept requires, directly or not, the most basic first."""
        found, seen, path = [], {concept}, [concept]
        while path:
            needed = (one for one in self.targets(path[-1], "requires") if one not in seen)
            if deeper := next(needed, None):
                seen.add(deeper)
                path.append(deeper)
            else:
                found.append(path.pop())
        return found[:-1]

    def read_next(self, concepts: list[str], seen: list[str], limit: int = 3) -> list[str]:
        """Where to go from here: contrasts, then what builds on these, then their wider topics."""
        nearby = [
            *(other for concept in concepts for other in self.contrasts(concept)),
            *(o for c in concepts for o in self.sources(c, "requires", "is_a", "part_of")),
            *(o for c in concepts for o in self.targets(c, "is_a", "part_of", "requires")),
        ]
        return [concept for concept in dict.fromkeys(nearby) if concept not in seen][:limit]

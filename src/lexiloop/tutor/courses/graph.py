"""A course as a networkx graph, and the walks over it that answers need."""

from typing import Any

import networkx as nx

from lexiloop.tutor.courses.course import RELATIONS, Course


class KnowledgeGraph:
    """Concepts joined by edges whose key is the relation."""

    def __init__(self, course: Course) -> None:
        self.network: nx.MultiDiGraph[str, dict[str, Any], dict[str, Any]] = nx.MultiDiGraph()
        self.network.add_nodes_from(course.concepts)
        for concept in course.concepts.values():
            for relation in RELATIONS:
                for target in getattr(concept, relation):
                    self.network.add_edge(concept.id, target, key=relation)

    def targets(self, concept: str, *relations: str) -> list[str]:
        """What a concept points to: what it is, is part of or requires."""
        edges = self.network.out_edges(concept, keys=True)
        return [target for _, target, relation in edges if relation in relations]

    def sources(self, concept: str, *relations: str) -> list[str]:
        """What points to a concept: its kinds, its parts or what builds on it."""
        edges = self.network.in_edges(concept, keys=True)
        return [source for source, _, relation in edges if relation in relations]

    def contrasts(self, concept: str) -> list[str]:
        """What a concept is compared with, whichever side states it."""
        return self.targets(concept, "contrasts_with") + self.sources(concept, "contrasts_with")

    def prerequisites(self, concept: str) -> list[str]:
        """All that a concept requires, directly or not, the most basic first."""
        edges = self.network.edges(keys=True)
        requires = nx.DiGraph([(a, b) for a, b, relation in edges if relation == "requires"])
        if concept not in requires:
            return []
        return list(nx.dfs_postorder_nodes(requires, concept))[:-1]

    def read_next(self, concepts: list[str], seen: list[str], limit: int = 3) -> list[str]:
        """Where to go from here: contrasts, then what builds on these, then their wider topics."""
        nearby = [
            *(other for concept in concepts for other in self.contrasts(concept)),
            *(o for c in concepts for o in self.sources(c, "requires", "is_a", "part_of")),
            *(o for c in concepts for o in self.targets(c, "is_a", "part_of", "requires")),
        ]
        return [concept for concept in dict.fromkeys(nearby) if concept not in seen][:limit]

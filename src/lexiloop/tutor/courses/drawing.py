"""Draws a course's graph, or writes it as GraphML for Neo4j."""

import math
import textwrap
from pathlib import Path
from typing import Any

import networkx as nx
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.courses.graph import KnowledgeGraph

MAX_DRAWN = 200  # A book has thousands of concepts, so only the best linked ones are drawn.

_STYLES = {
    "is_a": ("#0072b2", "solid"),
    "part_of": ("#009e73", "solid"),
    "requires": ("#999999", "dotted"),
    "contrasts_with": ("#d55e00", "dashed"),
}


def export_graphml(course: Course, path: Path) -> None:
    """Nodes have `labels` and edges a `label`, which Neo4j's importer reads as their types."""
    exported: Any = nx.MultiDiGraph()
    for concept in course.concepts.values():
        texts = {
            f"{field}_{language}": getattr(entry, field)
            for language, entry in concept.entries.items()
            for field in ("name", "definition")
        }
        exported.add_node(concept.id, labels=":Concept", **texts)
    edges = KnowledgeGraph(course).edges
    for number, (source, target, relation) in enumerate(edges):
        exported.add_edge(source, target, key=f"e{number}", label=relation.upper())
    nx.write_graphml(exported, path, named_key_ids=True)


def draw_graph(course: Course, path: Path) -> None:
    """A picture in the course's default language, in the format that the path ends with."""
    language = course.languages[0]
    network: Any = nx.MultiDiGraph()
    network.add_nodes_from(course.concepts)
    network.add_edges_from(KnowledgeGraph(course).edges)
    if len(network) > MAX_DRAWN:
        linked = set(sorted(network, key=network.degree, reverse=True)[:MAX_DRAWN])
        network.remove_nodes_from([concept for concept in network if concept not in linked])
    places = _spread(network)
    side = max(6.0, 1.5 * math.sqrt(len(network)))
    figure = Figure(figsize=(1.3 * side, side), layout="tight")
    axes = figure.subplots()
    for source, target, relation in network.edges(keys=True):
        colour, line = _STYLES[relation]
        head = "-" if relation == "contrasts_with" else "-|>"
        arrow = {"arrowstyle": head, "color": colour, "ls": line, "shrinkA": 14, "shrinkB": 22}
        axes.annotate("", places[target], places[source], arrowprops=arrow, zorder=1)
    box = {"boxstyle": "round", "facecolor": "#f3f6fa", "edgecolor": "#8899aa"}
    for concept, (x, y) in places.items():
        name = textwrap.fill(
            course.name_of(concept, language),
            16,
            break_long_words=False,
            max_lines=5,
            placeholder="…",
        )
        axes.text(x, y, name, ha="center", va="center", size=9, bbox=box, parse_math=False)
    axes.update_datalim(list(places.values()))
    axes.autoscale_view()
    samples = [Line2D([], [], color=colour, ls=line) for colour, line in _STYLES.values()]
    axes.legend(samples, list(_STYLES), loc="upper left", bbox_to_anchor=(1, 1))
    axes.set_title(course.titles[language], parse_math=False)
    axes.set_axis_off()
    figure.savefig(path, dpi=110)


def _spread(network: Any) -> dict[str, tuple[float, float]]:
    """A force layout snapped to a brick pattern, so that no two labels overlap."""
    layout: dict[str, Any] = nx.forceatlas2_layout(
        nx.Graph(network), seed=1, max_iter=300, strong_gravity=True
    )
    side = math.ceil(math.sqrt(len(layout)))
    by_height = sorted(layout, key=lambda node: layout[node][1])
    rows = [by_height[start : start + side] for start in range(0, len(layout), side)]
    return {
        node: (column + number % 2 / 2, number + column % 2 / 4)
        for number, row in enumerate(rows)
        for column, node in enumerate(sorted(row, key=lambda node: layout[node][0]))
    }

"""Writes a course's graph as Cypher statements for Neo4j."""

from collections.abc import Iterator
from pathlib import Path

from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.courses.graph import KnowledgeGraph

_ESCAPES = str.maketrans({"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def export_cypher(course: Course, path: Path) -> None:
    """One statement to a line. All are MERGE, so loading the file again changes nothing."""
    path.write_text("".join(f"{statement};\n" for statement in _statements(course)), "utf-8")


def _statements(course: Course) -> Iterator[str]:
    def node(variable: str, concept: str) -> str:
        # The course is part of the key, so that several courses can share a database.
        return f"({variable}:Concept {{course: {_quoted(course.name)}, id: {_quoted(concept)}}})"

    for concept in course.concepts.values():
        values = (
            f"c.{field}_{language.replace('-', '_')} = {_quoted(text)}"
            for language, entry in concept.entries.items()
            for field, text in (
                ("name", entry.name),
                ("definition", entry.definition),
                ("source", entry.source),
            )
            if text
        )
        yield f"MERGE {node('c', concept.id)} SET {', '.join(values)}"
    for source, target, relation in KnowledgeGraph(course).edges:
        ends = f"{node('a', source)}, {node('b', target)}"
        yield f"MATCH {ends} MERGE (a)-[:{relation.upper()}]->(b)"


def _quoted(text: str) -> str:
    return f"'{text.translate(_ESCAPES)}'"

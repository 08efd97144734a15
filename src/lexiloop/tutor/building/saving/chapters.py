"""A course's YAML files as the teacher left them, and how a concept is written into one."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from lexiloop.tutor.building.draft import Fields
from lexiloop.tutor.courses.course import CITED_FIELDS, RELATIONS, lift_sources
from lexiloop.tutor.courses.documents import CourseFile

_HEADER = "# Built from {}\n# Edit freely: building again keeps your changes.\n"
_SOURCE = re.compile(r"^# Built from (.+)$", re.MULTILINE)
_SHORT_LISTS = (*RELATIONS, "aliases")
_WIDTH = 100


@dataclass
class Chapter:
    """A file's concepts by id. Those that do not change keep their comments and layout."""

    name: str
    header: str = ""
    concepts: dict[str, Fields] = field(default_factory=dict)
    typed: dict[str, str] = field(default_factory=dict)

    @classmethod
    def for_notes(cls, name: str, notes: str) -> "Chapter":
        return cls(name, _HEADER.format(notes))

    @property
    def notes(self) -> str | None:
        """The file that its first comment says it was built from."""
        found = _SOURCE.search(self.header)
        return found[1] if found else None

    def text(self, concepts: list[Fields]) -> str:
        """The file with these concepts in place of its own."""
        parts = [self.header]
        for concept in concepts:
            typed = self.typed.get(concept["id"], "")
            is_same = typed and concept == self.concepts[concept["id"]]
            parts.append(typed if is_same else _comments(typed) + dump([_as_written(concept)]))
        return "\n".join(part.strip("\n") + "\n" for part in parts if part.strip())


def read_chapter(path: Path) -> Chapter:
    """The file must be one that loads."""
    document = CourseFile(path)
    concepts: list[Fields] = [
        {
            key: lift_sources(value) if isinstance(value, dict) else value
            for key, value in item.items()
        }
        for item in document.content or []
    ]
    chapter = Chapter(path.name, concepts={concept["id"]: concept for concept in concepts})
    data = path.read_bytes()
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    lines = data.decode(encoding).splitlines()
    starts = [_start(lines, (document.line_of(n) or 1) - 1) for n in range(len(concepts))]
    chapter.header = "\n".join(
        line for line in lines[: min(starts, default=None)] if line[:1] == "#"
    )
    # In any other layout, a concept's lines could not stand beside those that are written here.
    if all(lines[(document.line_of(n) or 1) - 1].startswith("- ") for n in range(len(concepts))):
        for concept, (start, end) in zip(concepts, pairwise([*starts, len(lines)]), strict=False):
            own = (line for line in lines[start:end] if line.rstrip() not in ("---", "..."))
            chapter.typed[concept["id"]] = "\n".join(own)
    return chapter


def _start(lines: list[str], start: int) -> int:
    """Where a concept starts, with the comments just above it."""
    while start > 2 and lines[start - 1].startswith("#"):
        start -= 1
    return start


def _comments(typed: str) -> str:
    """A concept's comments, which are all that lies between the tokens of its YAML."""
    if "#" not in typed:
        return ""
    found, end = [], 0
    for token in yaml.scan(typed, Loader=yaml.BaseLoader):
        found += re.findall("#.*", typed[end : token.start_mark.index])
        end = max(end, token.end_mark.index)
    return "".join(f"{comment}\n" for comment in found)


class _Short(list[str]):
    """A list that is written on one line."""


def _as_written(fields: Fields) -> Fields:
    written: Fields = {}
    sources = fields.get("sources", {})
    for key, value in fields.items():
        if key in _SHORT_LISTS:
            written[key] = _Short(value)
        elif key in CITED_FIELDS:
            written[key] = [
                {"source": sources[text], "text": text} if text in sources else text
                for text in value
            ]
        elif key != "sources":
            is_entry = isinstance(value, dict) and key != "differences"
            written[key] = _as_written(value) if is_entry else value
    return written


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        """Lines are always written as they are. PyYAML would put code with a tab in quotes."""
        return "|" if "\n" in self.event.value else super().choose_scalar_style()  # type: ignore[union-attr]


_Dumper.add_representer(
    _Short, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def dump(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH)

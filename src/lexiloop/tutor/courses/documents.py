"""A teacher's YAML file, read so that every value is text and remembers its line."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from lexiloop.errors import LexiloopError
from lexiloop.tutor.courses.forms import tidy

MAX_FILE_BYTES = 25_000_000  # The longest document that can be read fits into one chapter.
MAX_DEPTH = 10

Place = tuple[str | int, ...]

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class CourseError(LexiloopError):
    """A course cannot be used; the message names each file and line to correct."""


class CourseFile:
    """One parsed file. Unlike plain YAML, `no` and `1958` stay words and empty values vanish."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.content: Any = None
        self._lines: dict[Place, int] = {}
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise CourseError(f"{path}: larger than {MAX_FILE_BYTES:,} bytes; split it")
            self._read(yaml.parse(path.read_bytes(), Loader=_Parser))
        except OSError as error:
            raise CourseError(f"{path}: {error.strerror}") from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise CourseError(
                f"{path}:{line}: {error.problem} (indent with spaces, and put text in quotes "
                "if it holds ': ' or starts with a symbol)"
            ) from error
        except yaml.YAMLError as error:
            raise CourseError(f"{path}: not UTF-8 text; save it as UTF-8") from error

    def mistake(self, place: Sequence[str | int], problem: str) -> str:
        """Word a problem as `file:line: problem`, at the nearest place that the file has."""
        known = tuple(place)
        while known and known not in self._lines:
            known = known[:-1]
        return f"{self.path}:{self._lines.get(known, 1)}: {problem}"

    def line_of(self, *place: str | int) -> int | None:
        return self._lines.get(place)

    def _read(self, events: Iterator[Any]) -> None:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._value(next(events), events, ())
                if value and self.content:
                    raise self._refusal(event, "remove the '---' line: a file holds one list")
                self.content = value or self.content

    def _value(self, event: Any, events: Iterator[Any], place: Place) -> Any:
        if len(place) > MAX_DEPTH:
            raise self._refusal(event, f"nested more than {MAX_DEPTH} levels deep")
        if isinstance(event, yaml.ScalarEvent):
            return tidy(event.value)
        if isinstance(event, yaml.SequenceStartEvent):
            return self._list(events, place)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(events, place)
        raise self._refusal(event, "put text that starts with '*' in quotes")

    def _list(self, events: Iterator[Any], place: Place) -> list[Any]:
        event: Any
        items: list[Any] = []
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            inner = (*place, len(items))
            self._lines[inner] = _line(event)
            if item := self._value(event, events, inner):
                items.append(item)
        return items

    def _mapping(self, events: Iterator[Any], place: Place) -> dict[str, Any]:
        fields = {}
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "put text that starts with a symbol in quotes")
            key = event.value.lower()
            if key in fields:
                raise self._refusal(event, f"'{key}' is given twice")
            inner = (*place, key)
            self._lines[inner] = _line(event)
            fields[key] = self._value(next(events), events, inner)
        return {key: value for key, value in fields.items() if value}

    def _refusal(self, event: Any, problem: str) -> CourseError:
        return CourseError(f"{self.path}:{_line(event)}: {problem}")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1

"""What a build found, kept and could not read."""

import shlex
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from lexiloop.exchange.documents import DocumentError, Unread

_MOST_NAMED = 8
_UNREAD = {
    "scanned pages": "pages that are only a picture, and need text recognition (OCR)",
    "pictures": "pictures",
    "objects": "charts, embedded objects or old-style equations",
    "damaged parts": "damaged or missing parts",
}


@dataclass
class FileReport:
    name: str
    language: str
    counts: Counter[str]  # of sections, terms, and blocks by their kind
    unread: tuple[Unread, ...]


@dataclass
class BuildReport:
    folder: Path
    language: str = ""
    files: list[FileReport] = field(default_factory=list)
    refused: dict[str, DocumentError] = field(default_factory=dict)
    concepts: int = 0
    aliases: int = 0
    relations: int = 0
    # These four hold the ids of concepts.
    edited: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    orphans: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    untouched: list[str] = field(default_factory=list)  # Chapters of notes that were not given.
    advised: int = 0
    model_failure: str = ""

    def text(self) -> str:
        lines = [line for file in self.files for line in self._file_lines(file)]
        lines += [f"{name}: could not read it. {error}" for name, error in self.refused.items()]
        for label, names in (
            ("Kept your edits to", self.edited),
            ("Check these, where your wording was kept though the notes changed", self.conflicts),
            ("No longer in the notes, but kept since you edited or linked to them", self.orphans),
            ("Removed, since they are no longer in the notes", self.removed),
            ("Left as they were, since their notes were not given", self.untouched),
        ):
            if names:
                lines.append(f"{label}: {_some(names)}.")
        if self.advised:
            lines.append(f"The model added {self.advised} aliases and relations.")
        if self.model_failure:
            lines.append(
                f"The model missed some concepts ({self.model_failure}). Build again later."
            )
        totals = {"concept": self.concepts, "other name": self.aliases, "relation": self.relations}
        lines.append(f"The course in {self.folder} has {_counted(totals)}.")
        folder = shlex.quote(str(self.folder))
        return "\n".join([*lines, f'Try it: lexiloop tutor ask --course {folder} "QUESTION"'])

    def _file_lines(self, file: FileReport) -> list[str]:
        kinds = ("section", "defined term", "paragraph", "list", "table", "formula")
        counts = {kind: file.counts[kind] for kind in kinds} | {"code example": file.counts["code"]}
        lines = [f"{file.name}: {_counted(counts)}."]
        for part in file.unread:
            pages = f" (on {_some(_ranges(part.pages))})" if part.pages else ""
            lines.append(f"  Could not read {_UNREAD[part.what]}: {part.count}{pages}.")
        if not file.counts["heading"]:
            lines.append("  It has no headings, so all its text is one section.")
        if file.language != self.language:
            lines.append(
                f"  It seems to be in '{file.language}', but the course is in '{self.language}'. "
                "A course of its own would answer better."
            )
        return lines


def _counted(counts: dict[str, int]) -> str:
    return ", ".join(f"{n} {noun}{'s' * (n != 1)}" for noun, n in counts.items() if n)


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _ranges(pages: tuple[int, ...]) -> list[str]:
    runs = (list(run) for _, run in groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0]))
    return [f"p. {run[0][1]}" + (f"–{run[-1][1]}" if len(run) > 1 else "") for run in runs]

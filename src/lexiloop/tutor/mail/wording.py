"""The mailbox's own words, in English where a course's language has none."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from lexiloop.languages.texts import texts_in
from lexiloop.tutor.courses.course import Course

TEXTS = Path(__file__).parent / "texts"


@dataclass(frozen=True)
class Wording:
    """The phrases of one course in one language."""

    title: str
    language: str

    @staticmethod
    def of(course: Course, language: str | None = None) -> "Wording":
        """The default is the course's first language."""
        language = language or course.languages[0]
        return Wording(course.title(language), language)

    def __call__(self, key: str, **values: str | int) -> str:
        return texts_in(TEXTS, self.language).plain(key, course=self.title, **values)

    def day(self, day: date) -> str:
        return texts_in(TEXTS, self.language).day(day)

    def naming(self, key: str, files: Sequence[str], **values: str | int) -> str | None:
        """A phrase about these files, or None if there are none."""
        return self(key, files=", ".join(files), **values) if files else None

    def quoting(self, key: str, text: str, **values: str | int) -> str | None:
        """A phrase with someone else's words set apart below it, or None if there are none."""
        lines = [f"> {line}".rstrip() for line in text.splitlines()]
        return "\n".join([self(key, **values), *lines]) if text.strip() else None

    def signed(self, *paragraphs: str | None) -> str:
        """A letter's body: the paragraphs that are not empty, then the signature."""
        return "\n\n".join([*filter(None, paragraphs), f"-- \n{self('signature')}"])

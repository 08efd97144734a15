"""The mailbox's own words, in English where a course's language has none."""

from pathlib import Path

from lexiloop.languages.texts import texts_in
from lexiloop.tutor.courses.course import Course

TEXTS = Path(__file__).parent / "texts"


class Wording:
    """The phrases of one course in one language, by default the course's first."""

    def __init__(self, course: Course, language: str | None = None) -> None:
        self.language = language or course.languages[0]
        self._title = course.titles.get(self.language, course.titles[course.languages[0]])

    def __call__(self, key: str, **values: str) -> str:
        return texts_in(TEXTS, self.language).plain(key, course=self._title, **values)

    def signed(self, *paragraphs: str | None) -> str:
        """A letter's body: the paragraphs that are not empty, then the signature."""
        return "\n\n".join([*filter(None, paragraphs), f"-- \n{self('signature')}"])


def quoted(text: str) -> str:
    """Set someone else's words apart from the tutor's."""
    return "\n".join(f"> {line}" for line in text.splitlines())

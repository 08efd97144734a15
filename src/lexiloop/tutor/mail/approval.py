"""Puts a teacher's kept answer into a course, as a concept in a file of its own."""

from itertools import count
from pathlib import Path

import yaml

from lexiloop.errors import LexiloopError
from lexiloop.languages.texts import FALLBACK
from lexiloop.storage.mailbox import KeptAnswer
from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.courses.loading import BUILT_IN, course_folder, load_course
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.index import Index
from lexiloop.tutor.search.questions import StudentQuestion, detect_language, split_lead_in
from lexiloop.tutor.search.words import split_words


def add_to_course(kept: KeptAnswer, course: str, name: str | None = None) -> Path:
    """Write the answer under `name`, or under its question. The course is left valid."""
    folder = course_folder(course)
    if folder.resolve().is_relative_to(BUILT_IN.resolve()):
        raise LexiloopError(
            f"An upgrade would overwrite a built-in course. Copy {folder} to a folder of your own, "
            "and give that as --course here and to `tutor mail`."
        )
    loaded = load_course(course)
    concept = next(
        concept
        for concept in (f"answer-{number}" for number in count(kept.number))
        if concept not in loaded.concepts and not (folder / f"{concept}.yaml").exists()
    )
    # Only a person can translate it, so every language starts with the same words.
    blocks = {language: _entry(kept, name) for language in loaded.languages}
    path = folder / f"{concept}.yaml"
    text = yaml.safe_dump([{"id": concept, **blocks}], allow_unicode=True, sort_keys=False)
    try:
        path.write_text(text, "utf-8")
        load_course(course)
    except (OSError, LexiloopError) as error:
        if path.exists():
            path.unlink()
        raise LexiloopError(
            f"Answer {kept.number} is still kept, but not added: {error}"
        ) from error
    return path


def is_found(kept: KeptAnswer, course: str, path: Path) -> bool:
    """Whether the question now leads to the concept in `path`."""
    reply = Tutor(Index(load_course(course))).answer(kept.question)
    return any(path.stem in part.concepts for part in reply.parts)


def _as_name(question: str) -> str:
    """The question without a "Hi," or an "And" before it, which the next asker will not write."""
    language = detect_language(question, LANGUAGES) or FALLBACK
    lead_in, asked = split_lead_in(StudentQuestion(question, language))
    cues = cues_for(language)
    if any(cues.is_topical(word) for word in split_words(lead_in)):
        asked = question
    first, _, rest = asked.strip("¿?!. ").partition(" ")
    name = rest if cues.starts("conjunction", first) else f"{first} {rest}".strip()
    return name[:1].upper() + name[1:] or question


def _entry(kept: KeptAnswer, name: str | None) -> dict[str, object]:
    questions = [_as_name(question) for question in kept.question.splitlines()]
    title, *aliases = [name, *questions] if name else questions
    return {"name": title, "aliases": aliases, "definition": " ".join(kept.answer.split())}

"""Puts a teacher's answers to use: from the store, or as files in the course's folder."""

from itertools import count
from pathlib import Path
from weakref import WeakKeyDictionary

import yaml

from lexiloop.errors import LexiloopError
from lexiloop.languages.texts import FALLBACK
from lexiloop.storage.mailbox import Mailbox
from lexiloop.storage.mailbox.questions import TeacherAnswer
from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.courses.loading import BUILT_IN, course_folder, load_course
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.approved import ApprovedAnswer
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.index import Index
from lexiloop.tutor.search.questions import StudentQuestion, detect_language, split_lead_in
from lexiloop.tutor.search.words import split_words

MAX_ANSWER = 4000  # characters, as in a course's file

# Added to a stored answer's number, it keeps its id apart from those in the course's files.
_STORED_IDS = 1_000_000

_extended: WeakKeyDictionary[Tutor, tuple[list[TeacherAnswer], Tutor]] = WeakKeyDictionary()


def with_answers(tutor: Tutor, mailbox: Mailbox) -> Tutor:
    """The tutor with its course's approved answers. It is made anew only when they change."""
    answers = mailbox.approved_answers(tutor.course.name)
    if not answers:
        return tutor
    known, extended = _extended.get(tutor, ([], tutor))
    if known != answers:
        extended = tutor.with_answers(map(_as_approved, answers))
        _extended[tutor] = answers, extended
    return extended


def _as_approved(kept: TeacherAnswer) -> ApprovedAnswer:
    wordings = "\n".join(_wordings(kept))
    return ApprovedAnswer(f"answer-{_STORED_IDS + kept.number}", wordings, kept.answer)


def _wordings(kept: TeacherAnswer) -> list[str]:
    return [_as_name(question) for question in kept.question.splitlines() if question.strip()]


def add_to_course(kept: TeacherAnswer, course: str, name: str | None = None) -> Path:
    """Write the answer under `name`, or under its question. The course is left valid."""
    folder = course_folder(course)
    if folder.resolve().is_relative_to(BUILT_IN.resolve()):
        raise LexiloopError(
            f"An upgrade would overwrite a built-in course. Copy {folder} to a folder of your own, "
            "and give that as --course here and to `tutor mail`. "
            "Or approve the answer by replying to its letter."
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


def is_found(kept: TeacherAnswer, course: str, path: Path) -> bool:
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


def _entry(kept: TeacherAnswer, name: str | None) -> dict[str, object]:
    questions = _wordings(kept)
    title, *aliases = [name, *questions] if name else questions
    return {"name": title, "aliases": aliases, "definition": kept.answer}

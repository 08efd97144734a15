"""Answers from the notes and the kept answers of a learner's classes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from lexiloop.services.ask import notebooks
from lexiloop.services.ask.exchanges import Asker
from lexiloop.services.ask.explanations import Explanation, TutorAnswer, TutorQuery, consult
from lexiloop.services.ask.notebooks import Notebook, TutorCache
from lexiloop.services.ask.threads import one_at_a_time, quickly
from lexiloop.services.classes.notes.work import concept_prefix
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.worker import JobKind, Limits, WorkerError
from lexiloop.storage.classes import kept_answers, notes_files
from lexiloop.storage.tables.class_notes import NotesFile
from lexiloop.tutor.kept import Key, best_match, gists_of

_BIG_NOTES = JobKind("notes-answer", at_once=2)
_LIMITS = Limits(cpu_seconds=30, seconds=300, megabytes=500)

_cache = TutorCache(notebooks.CACHE_SIZE)


@dataclass(frozen=True)
class _Kept:
    class_id: int
    keys: list[Key]
    answer: str


async def consult_all(context: AppContext, who: Asker, query: TutorQuery) -> list[Explanation]:
    """What each of the learner's classes has to say. `who` is the only way to a class's text."""
    class_ids = [one.class_id for one in who.classes]
    if not class_ids:
        return []
    found: list[Explanation | None] = []
    for notebook in await context.database.read(
        lambda db: _notebooks(notes_files.of_classes(db, class_ids))
    ):
        prefixes = tuple(map(concept_prefix, notebook.file_ids))
        if query.concept is None or query.concept.startswith(prefixes):
            found.append(await _consult(context, notebook, query))
    if query.concept is None:
        kept = await context.database.read(
            lambda db: [
                _Kept(row.class_id, [Key(*key) for key in row.question_keys], row.answer)
                for row in kept_answers.of_classes(db, class_ids)
            ]
        )
        earlier = who.opening_question
        found.append(await quickly(partial(_from_kept, kept, query, earlier)) if kept else None)
    return [one for one in found if one]


def _notebooks(files: Sequence[NotesFile]) -> list[Notebook]:
    groups: dict[tuple[int, str], list[tuple[int, str, int]]] = defaultdict(list)
    for file in files:
        if (found := file.findings) and file.language and file.digest:
            size = found.characters + notebooks.CONCEPT_SIZE * (found.sections + found.terms)
            groups[file.class_id, file.language].append((file.file_id, file.digest, size))
    return [
        Notebook(class_id, language, file_ids, digests, sum(sizes))
        for (class_id, language), group in groups.items()
        for file_ids, digests, sizes in [zip(*group, strict=True)]
    ]


async def _consult(
    context: AppContext, notebook: Notebook, query: TutorQuery
) -> Explanation | None:
    if notebook.size > notebooks.LARGEST_CACHED:
        work = partial(notebooks.consult_once, context.database.url, notebook, query)
        try:
            # A class has one slot, so that its students cannot fill the queue.
            slot = f"class {notebook.class_id}"
            return await context.workers.run(_BIG_NOTES, slot, _LIMITS, work)
        except WorkerError:
            return None  # It has been logged. The other courses or the teacher can still answer.

    def load() -> Explanation | None:
        tutor = _cache.get(notebook) or notebooks.open_notebook(context.database, notebook)
        _cache.put(notebook, tutor)
        return consult(tutor, query, notebook.class_id)

    def reuse() -> tuple[bool, Explanation | None]:
        # The tutor is taken only here, so a question that waits keeps no evicted one alive.
        tutor = _cache.get(notebook)
        return (True, consult(tutor, query, notebook.class_id)) if tutor else (False, None)

    is_cached, explanation = await quickly(reuse)
    return explanation if is_cached else await one_at_a_time(load)


def _from_kept(kept: list[_Kept], query: TutorQuery, earlier: str) -> Explanation | None:
    candidates, answers = [(one.keys, one.answer) for one in kept], []
    for question, gist in gists_of(query.text, query.languages[0], earlier).items():
        if (place := best_match(gist, candidates)) is None:
            answers.append(TutorAnswer(question, None, None))
        else:
            one = kept[place]
            answers.append(
                TutorAnswer(question, one.answer, None, class_id=one.class_id, is_kept=True)
            )
    if not any(answer.text for answer in answers):
        return None
    after = query.conversation.turned_to((), answers[-1].question)
    return Explanation(query.target, query.languages[0], tuple(answers), {}, None, after)

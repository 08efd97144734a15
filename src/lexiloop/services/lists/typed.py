"""Reading typed lines or a file as a list's words, the way an import reads them."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

from lexiloop.exchange.columns import WhichColumnError
from lexiloop.exchange.limits import check_file_size
from lexiloop.exchange.listing import Languages, Reason, Skipped
from lexiloop.services.importing.incoming import INCOMING, UNTRANSLATED, Incoming
from lexiloop.services.importing.limits import (
    IMPORT,
    limits_for,
    needs_worker,
    refusing_when_stopped,
)
from lexiloop.services.importing.match.file import plan_file
from lexiloop.services.importing.match.plan import ImportSetup, Plan
from lexiloop.services.lists import entries
from lexiloop.services.lists.limits import check_size
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.words.sources import Sources
from lexiloop.storage.tables.imports import PartKind
from lexiloop.storage.tables.lists import ListWord

# The file is compared with an empty dictionary, so that the plan has every one of its words.
_NOBODY = 0


@dataclass(frozen=True)
class TypedWords:
    words: list[ListWord]
    # Words that came with no translation, and that neither the word list nor a dictionary has.
    unknown: list[str]
    # Lines that hold no word.
    skipped: list[Skipped]
    # A first line that was taken for a heading.
    title: str = ""


async def read(
    learner: Learner, language: str, native: str, data: bytes, name: str = ""
) -> TypedWords:
    """Raises `RefusedError` for a file that cannot be read, and `LimitError` for too long a one."""
    check_file_size(len(data))
    context = learner.context
    setup = ImportSetup(
        _NOBODY,
        Languages(
            context.language(language), context.language(native), tuple(context.languages.values())
        ),
        has_word_list=context.pair(language, native).built_in,
        has_model=True,  # This keeps the untranslated words in the plan. No model is asked.
        now=context.clock(),
        retention=context.rules.desired_retention,
    )
    try:
        plan = await _plan(learner, setup, data, name, answer=None)
    except WhichColumnError:
        plan = await _plan(learner, setup, data, name, answer=0)  # The word comes first.
    check_size(plan.preview.new + plan.preview.to_look_up)
    return await asyncio.to_thread(_found, context, plan, language, native)


async def _plan(
    learner: Learner, setup: ImportSetup, data: bytes, name: str, answer: int | None
) -> Plan:
    work = partial(plan_file, learner.context.database.url, setup, data, name, answer)
    if not needs_worker(data, name):
        return await asyncio.to_thread(work)
    with refusing_when_stopped():
        return await learner.context.workers.run(IMPORT, learner.user_id, limits_for(data), work)


def _found(context: AppContext, plan: Plan, language: str, native: str) -> TypedWords:
    spellings = context.spelling(language), context.spelling(native)
    sources = Sources(context.lexicon, context.dictionaries, *spellings)
    built_in = {sense.id: sense for sense in context.lexicon.senses}
    words, unknown = [], []

    def list_word(one: Incoming) -> ListWord:
        word = entries.from_sense(one.sense or built_in[one.sense_id], language)
        return replace(word, sentence=one.example or word.sentence, answers=one.own_answers)

    for kind, content in plan.parts:
        if kind is PartKind.WORDS:
            incoming = INCOMING.validate_json(content)
            words += [list_word(one) for one in incoming if one.language == language]
        elif kind is PartKind.LOOK_UPS:
            for bare in UNTRANSLATED.validate_json(content):
                if senses := sources.entries(bare.text, *spellings):
                    words.append(entries.from_sense(senses[0].sense, language, senses[0].source))
                else:
                    unknown.append(bare.text)
    skipped = [one for one in plan.preview.skipped if one.reason is not Reason.REPEATED]
    return TypedWords(words, unknown, skipped, plan.preview.title)

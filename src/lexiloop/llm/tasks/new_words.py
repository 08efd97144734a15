"""The task of writing more words for a level."""

from collections.abc import Sequence

from pydantic import BaseModel

from lexiloop.languages.catalog import Language
from lexiloop.llm.client import ModelClient
from lexiloop.llm.tasks import entries
from lexiloop.llm.tasks.entries import DraftSense, Written, WrittenWithForms

TASK = "top_up"
BATCH = 20
DEADLINE = 180.0

_INSTRUCTIONS = """\
You compile a {foreign} word list for speakers of {native}. The user message is JSON.
Give the `count` most frequent {foreign} words that belong to the CEFR level `level` and are not \
in `known`, the most frequent first. If `topic` is not null, keep to that topic. Give each word \
once, in its commonest meaning. Leave out names, articles and vulgar words. Give fewer words \
rather than ones of another level.
Reply with one JSON object that has `senses`.
{fields}"""


class _Batch(BaseModel):
    senses: Sequence[Written]


class _BatchWithForms(_Batch):
    senses: Sequence[WrittenWithForms]


async def new_words(
    client: ModelClient,
    foreign: Language,
    native: Language,
    level: str,
    topic: str | None,
    known: Sequence[str],
) -> list[DraftSense]:
    """Models repeat `known` words all the same, so the caller must still check for duplicates."""
    instructions = _INSTRUCTIONS.format(
        foreign=foreign.english_name,
        native=native.english_name,
        fields=entries.describe_fields(foreign, native),
    )
    schema = _BatchWithForms if entries.needs_forms(foreign) else _Batch
    data = {"level": level, "topic": topic, "count": BATCH, "known": list(known)}
    batch = await client.ask(TASK, instructions, data, schema, DEADLINE, max_tokens=8000)
    at_level = [written.model_copy(update={"level": level}) for written in batch.senses]
    return entries.drafts(at_level, foreign, native)[:BATCH]

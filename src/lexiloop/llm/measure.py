"""Measuring a model on the bundled sample, which is model-written and model-labelled."""

import csv
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from time import monotonic

from lexiloop.languages.catalog import Language
from lexiloop.languages.spelling import search_key
from lexiloop.llm.client import ModelClient
from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.llm.tasks.judge import AnswerToJudge, judge
from lexiloop.llm.tasks.look_up import look_up

REQUIRED_ACCURACY = 0.95
# Far above a lesson's deadline, so that a slow model's accuracy and speed are told apart.
VERDICT_DEADLINE = 45.0

_SAMPLE_DIR = Path(__file__).parent / "sample"

Row = Mapping[str, str]
Languages = Mapping[str, Language]


@dataclass(frozen=True)
class Trial:
    is_right: bool
    description: str
    # None when the model gave no usable reply.
    seconds: float | None = None


@dataclass(frozen=True)
class Sample:
    name: str
    allowed_seconds: int
    attempt: Callable[[ModelClient, Languages, Row], Awaitable[tuple[bool, str]]]
    asked_column: str

    @property
    def rows(self) -> list[dict[str, str]]:
        path = _SAMPLE_DIR / f"{self.name.replace('-', '_')}.tsv"
        with path.open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    async def run(self, client: ModelClient, languages: Languages, row: Row) -> Trial:
        started, asked = monotonic(), row[self.asked_column]
        try:
            is_right, description = await self.attempt(client, languages, row)
        except ModelUnavailableError as error:
            return Trial(False, f"{asked}: no reply ({error.cause.value})")
        return Trial(is_right, f"{asked}: {description}", monotonic() - started)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]


async def _look_up(client: ModelClient, languages: Languages, row: Row) -> tuple[bool, str]:
    """Right if some sense's lemma is a listed translation, or if nonsense gets no sense."""
    drafts = await look_up(client, row["text"], languages[row["foreign"]], languages[row["native"]])
    other = row["foreign"] if row["typed_in"] == row["native"] else row["native"]
    given = [draft.sense[other].lemma for draft in drafts]
    wanted = set(map(search_key, row["translations"].split("|")))
    is_right = any(search_key(lemma) in wanted for lemma in given) if row["typed_in"] else not given
    nothing = "no such word"
    return is_right, f"got {'|'.join(given) or nothing}, wanted {row['translations'] or nothing}"


async def _verdict(client: ModelClient, languages: Languages, row: Row) -> tuple[bool, str]:
    source, target = languages[row["source"]], languages[row["target"]]
    case = AnswerToJudge(source, target, row["word"], row["expected"], row["answer"], row["pos"])
    opinion = await judge(client, case, source, VERDICT_DEADLINE)
    given = "accept" if opinion.accept else "reject"
    return given == row["verdict"], f"got {given} for {row['word']}, wanted {row['verdict']}"


SAMPLES = (Sample("look-ups", 5, _look_up, "text"), Sample("verdicts", 3, _verdict, "answer"))

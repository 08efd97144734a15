"""The paper's experiment on any table of questions."""

import csv
import math
import statistics
import unicodedata
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from lexiloop.errors import LexiloopError
from lexiloop.exchange.tables import Row, read_table
from lexiloop.tutor.adequacy.score import Adequacy, Scorer
from lexiloop.tutor.answering import MAX_CHARACTERS, Tutor
from lexiloop.tutor.search.questions import detect_language

# The paper's table names its types in Russian, or by their first letters.
_TYPES = {
    "т": "theoretical",
    "теоретический": "theoretical",
    "у": "clarifying",
    "уточняющий": "clarifying",
    "п": "applied",
    "прикладной": "applied",
}


@dataclass(frozen=True)
class EvaluationCase:
    """A row of the table. An answer given there is scored instead of the tutor's."""

    question: str
    type: str = ""
    answer: str = ""
    rating: float | None = None


@dataclass(frozen=True)
class Result:
    """A question with its answer; a declined one has no scores."""

    question: str
    type: str
    answer: str
    adequacy: Adequacy | None
    rating: float | None = None


@dataclass(frozen=True)
class MeanScores:
    """Mean scores over the answered questions of one type, or of all."""

    type: str
    questions: int
    answered: int
    means: Adequacy | None


def read_cases(path: Path) -> list[EvaluationCase]:
    """The rows of a table with a `question` column and optional `type`, `answer` and `rating`."""
    cases = [_case(path, row) for row in read_table(path, ["question"]).rows]
    if not cases:
        raise LexiloopError(f"{path} has no questions under its header.")
    return cases


def _case(path: Path, row: Row) -> EvaluationCase:
    question, kind, answer, mark = (
        unicodedata.normalize("NFC", row.cells.get(column, ""))
        .replace("\N{NO-BREAK SPACE}", " ")
        .strip()
        for column in ("question", "type", "answer", "rating")
    )
    place = f"{path}, line {row.line}"
    if not question:
        raise LexiloopError(f"{place}: the question is empty.")
    if max(len(question), len(answer)) > MAX_CHARACTERS:
        raise LexiloopError(f"{place}: a cell is longer than {MAX_CHARACTERS} characters.")
    try:
        rating = float(mark.replace(",", ".")) if mark else None
    except ValueError:
        rating = math.nan
    if rating is not None and not math.isfinite(rating):
        raise LexiloopError(f"{place}: the rating '{mark}' is not a number.")
    return EvaluationCase(question, _type_of(kind), answer, rating)


def _type_of(cell: str) -> str:
    """One spelling for a type, whatever its case, spacing, invisible signs or Unicode form."""
    visible = "".join(sign for sign in cell if unicodedata.category(sign) != "Cf")
    kind = " ".join(unicodedata.normalize("NFKC", visible).lower().split())
    return _TYPES.get(kind, kind)


def evaluate(case: EvaluationCase, tutor: Tutor, scorer: Scorer) -> Result:
    """Answer and score one question. The lists of concepts after an answer are not scored."""
    reply = tutor.answer(case.question)
    kind = case.type or (reply.parts[0].type if reply.parts else "theoretical")
    offered = tutor.course.languages
    if case.answer:
        answer = case.answer
        written_in = detect_language(answer, offered)
        language = written_in if written_in and written_in in offered else offered[0]
    elif reply.answered:
        answer = "\n".join(part.answer for part in reply.parts if part.answered)
        language = reply.language
    else:
        return Result(case.question, kind, reply.text, None, case.rating)
    adequacy = scorer.score(case.question, answer, language)
    return Result(case.question, kind, answer, adequacy, case.rating)


def summarise(results: Sequence[Result]) -> list[MeanScores]:
    """Means for each type, then for all."""
    kinds = dict.fromkeys(result.type for result in results)
    groups = [(kind, [result for result in results if result.type == kind]) for kind in kinds]
    summaries = []
    for kind, group in [*groups, ("all", list(results))]:
        scores = [astuple(result.adequacy) for result in group if result.adequacy]
        means = Adequacy(*map(statistics.fmean, zip(*scores, strict=True))) if scores else None
        summaries.append(MeanScores(kind, len(group), len(scores), means))
    return summaries


def rated(results: Sequence[Result]) -> list[tuple[float, float]]:
    """The teacher's mark and K, for each answer that has both."""
    return [(r.rating, r.adequacy.total) for r in results if r.adequacy and r.rating is not None]


def correlations(results: Sequence[Result]) -> dict[str, float]:
    """How K follows the teacher's marks; empty unless three or more answers differ in both."""
    from scipy import stats

    pairs = rated(results)
    marks, totals = [mark for mark, _ in pairs], [total for _, total in pairs]
    if len(pairs) < 3 or len(set(marks)) < 2 or len(set(totals)) < 2:
        return {}
    measures = {"Kendall": stats.kendalltau, "Spearman": stats.spearmanr, "Pearson": stats.pearsonr}
    return {name: float(measure(marks, totals).statistic) for name, measure in measures.items()}


def summary_rows(summaries: Sequence[MeanScores]) -> list[list[str]]:
    """The means as a table with its header."""
    rows = [[s.type, str(s.questions), str(s.answered), *_scores(s.means)] for s in summaries]
    return [["type", "questions", "answered", *"SCRK"], *rows]


def write_tables(results: Sequence[Result], folder: Path) -> None:
    """Write `results.csv` and `summary.csv`."""
    rows = [
        [r.question, r.type, r.answer, "1" if r.adequacy else "0", *_scores(r.adequacy)]
        for r in results
    ]
    _write(folder / "results.csv", [["question", "type", "answer", "answered", *"SCRK"], *rows])
    _write(folder / "summary.csv", summary_rows(summarise(results)))


def _scores(adequacy: Adequacy | None) -> list[str]:
    return [f"{score:.3f}" for score in astuple(adequacy)] if adequacy else [""] * 4


def _write(path: Path, rows: list[list[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([*map(_as_text, row[:3]), *row[3:]] for row in rows)


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from running a student's words as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell

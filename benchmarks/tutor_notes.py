"""How well the tutor answers from a course that `lexiloop tutor build` made of notes.

    python benchmarks/tutor_notes.py benchmarks/data/notes --misses

The folder holds LANG.md, and LANG.csv with the columns `question` and `must_hold`. A question with
nothing in `must_hold` is one to decline. For `--half`, each `# ` heading starts an article, and the
questions follow the articles' order. TUTOR_EMBEDDINGS applies as it does in the bot.
"""

import argparse
import re
import statistics
import tempfile
import time
from pathlib import Path

from lexiloop.exchange.tables import read_table
from lexiloop.settings import load_settings
from lexiloop.tutor.answering import Tutor, open_tutor
from lexiloop.tutor.building import build_course

FIRST_SCREEN = 900  # characters
LOOK_AHEAD = 6  # questions

Row = dict[str, str]


def half_of(rows: list[Row], notes: str, half: str) -> list[Row]:
    """Every other article's questions, and the first or second half of those to decline."""
    if half == "both":
        return rows
    answerable = [row for row in rows if row["must_hold"]]
    others = [row for row in rows if not row["must_hold"]]
    articles = _articles_of(answerable, re.split(r"(?m)^# ", notes)[1:])
    parity, middle = int(half == "held-out"), len(others) // 2
    own = [row for row, number in zip(answerable, articles, strict=True) if number % 2 == parity]
    return own + (others[middle:] if parity else others[:middle])


def _articles_of(rows: list[Row], articles: list[str]) -> list[int]:
    """The table names no articles, so the next one starts where its facts start to be asked."""
    numbers, current = [], 0
    for place, row in enumerate(rows):
        here, following = [*articles, ""][current : current + 2]
        coming = [later["must_hold"] for later in rows[place : place + LOOK_AHEAD]]
        fits = sum(fact in following for fact in coming) >= sum(fact in here for fact in coming)
        current += fits and row["must_hold"] in following and row["must_hold"] not in here
        numbers.append(current)
    return numbers


def is_right(tutor: Tutor, row: Row) -> bool:
    """Whether the reply holds the fact early, or declines. An echo of the question is left out."""
    reply = tutor.answer(row["question"])
    if not row["must_hold"]:
        return not reply.answered
    start = reply.text[:FIRST_SCREEN]
    for part in reply.parts if len(reply.parts) > 1 else ():
        start = start.replace(part.question, "", 1)
    return reply.answered and _plain(row["must_hold"]) in _plain(start)


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def measure(notes: Path, arguments: argparse.Namespace) -> None:
    """Build one language's course, ask its questions and print a line."""
    table = read_table(notes.with_suffix(".csv"), ["question", "must_hold"])
    rows = [{"must_hold": "", **row.cells} for row in table.rows]
    if arguments.asked_in:
        translated = read_table(notes.with_name(f"{arguments.asked_in}.csv"), ["question"]).rows
        rows = [
            {**row, "question": other.cells["question"]}
            for row, other in zip(rows, translated, strict=True)
        ]
    files = [(path.name, path.read_bytes()) for path in (notes, *arguments.beside)]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary) / f"notes-{notes.stem}"
        build_course(files, folder, progress=lambda _: None)
        started = time.process_time()
        tutor = open_tutor(str(folder), load_settings())
    opening, seconds = time.process_time() - started, []
    verdicts: dict[bool, list[bool]] = {True: [], False: []}
    for row in half_of(rows, notes.read_text("utf-8"), arguments.half):
        started = time.process_time()
        right = is_right(tutor, row)
        seconds.append(time.process_time() - started)
        verdicts[bool(row["must_hold"])].append(right)
        if arguments.misses and not right:
            print(f"  missed: {row['question']} [{row['must_hold']}]")
    held, declined = (f"{sum(v)}/{len(v)} = {statistics.fmean(v):.1%}" for v in verdicts.values())
    print(
        f"{notes.stem}\tfact {held}\tdeclined {declined}\tCPU: opened in {opening:.2f} s, "
        f"median answer {statistics.median(seconds):.3f} s, slowest {max(seconds):.2f} s"
    )


def main() -> None:
    """Measure each language of the folder."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["tuning", "held-out", "both"], default="both")
    parser.add_argument("--language", default="*", help="measure only this one")
    parser.add_argument("--asked-in", help="ask this language's translation of each question")
    parser.add_argument("--beside", type=Path, nargs="*", default=[], help="more files to build in")
    parser.add_argument("--misses", action="store_true", help="list the questions missed")
    arguments = parser.parse_args()
    for table in sorted(arguments.folder.glob(f"{arguments.language}.csv")):
        measure(table.with_suffix(".md"), arguments)


if __name__ == "__main__":
    main()

"""How often the tutor gives the key fact, and how often it declines what the course lacks.

    python benchmarks/tutor_accuracy.py benchmarks/data/tutor_development.csv --misses

TUTOR_EMBEDDINGS and TUTOR_GENERATOR apply as they do in the bot.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path

from lexiloop.exchange.tables import read_table
from lexiloop.settings import load_settings
from lexiloop.tutor.answering import TutorReply, open_tutor
from lexiloop.tutor.search.words import split_words

COLUMNS = ("course", "question", "type", "on_course", "concept", "key_terms")


def read_questions(path: Path) -> list[dict[str, str]]:
    """The labelled questions of a file."""
    return [row.cells for row in read_table(path, COLUMNS).rows]


def holds_key_term(answer: str, row: dict[str, str]) -> bool:
    """Whether the answer has one of the stems that its key fact cannot do without."""
    terms = _folded(row["key_terms"]).split("|")
    return any(term.strip() in _folded(answer) for term in terms if term.strip())


def judge(row: dict[str, str], reply: TutorReply) -> dict[str, bool]:
    """The measures that apply to this question. The echo of it in a reply does not count."""
    if row["on_course"] == "0":
        return {"declined": not reply.answered}
    answer = "\n".join(part.answer for part in reply.parts if part.answered)
    used = {concept for part in reply.parts for concept in part.concepts}
    on_topic = bool(used & set(row["concept"].split("|")))
    return {
        "key fact": on_topic and holds_key_term(answer, row),
        "key term": holds_key_term(answer, row),
        "concept": on_topic,
        "answered": reply.answered,
        "type": bool(reply.parts) and reply.parts[0].type == row["type"],
    }


def _identity(row: dict[str, str]) -> tuple[str, ...]:
    return (row["course"], *split_words(row["question"]))


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е").replace("\u0301", "")


def main() -> None:
    """Print each measure by course."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the questions missed")
    parser.add_argument("--without", type=Path, help="skip questions that this file has too")
    arguments = parser.parse_args()
    seen = set(map(_identity, read_questions(arguments.without))) if arguments.without else set()
    rows = [row for row in read_questions(arguments.questions) if _identity(row) not in seen]
    tallies: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for course in dict.fromkeys(row["course"] for row in rows):
        started = time.perf_counter()
        tutor = open_tutor(course, load_settings())
        opening, seconds = time.perf_counter() - started, []
        for row in (row for row in rows if row["course"] == course):
            started = time.perf_counter()
            reply = tutor.answer(row["question"])
            seconds.append(time.perf_counter() - started)
            verdicts = judge(row, reply)
            for measure, passed in verdicts.items():
                tallies[measure][course].append(passed)
            if arguments.misses and not verdicts.get("key fact", verdicts.get("declined")):
                used = [part.concepts for part in reply.parts]
                print(f"  missed: {row['question']} [{row['concept']}] got {used}")
        print(
            f"{course}: opened in {opening:.2f} s, median answer "
            f"{sorted(seconds)[len(seconds) // 2]:.3f} s, slowest {max(seconds):.2f} s"
        )
    for measure, by_course in tallies.items():
        total = [passed for verdicts in by_course.values() for passed in verdicts]
        cells = [f"{course} {sum(v)}/{len(v)}" for course, v in by_course.items()]
        print(
            measure, f"{sum(total)}/{len(total)} = {sum(total) / len(total):.1%}", *cells, sep="\t"
        )


if __name__ == "__main__":
    main()

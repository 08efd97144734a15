"""Compares the generators, before and after the gate.

    python benchmarks/tutor_generators.py benchmarks/data/tutor_paper.csv course recurrent model

`recurrent` needs `lexiloop tutor train` for each course, and `model` the LLM_* settings.
"""

import argparse
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from tutor_accuracy import holds_key_term

from lexiloop.exchange.tables import read_table
from lexiloop.settings import load_settings
from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.assembly import Assembly
from lexiloop.tutor.generators.model import ModelGenerator

DEADLINE = 300  # seconds: the model's words are measured here, not the speed of its server
MAX_TOKENS = 250  # enough for four sentences; a small model that loops is stopped early


def measure(parts: Assembly, choice: str, rows: list[dict[str, str]]) -> list[dict[str, float]]:
    """Figures for each question that retrieval answers. A missing draft has K = 0."""
    tutor = Tutor(parts.index, similarities=parts.similarities())
    drafter = (
        ModelGenerator(load_settings(), DEADLINE, MAX_TOKENS)
        if choice == "model"
        else parts.drafter(choice)
    )
    measured = []
    for row in rows:
        reply = tutor.answer(row["question"])
        drafts, sent, passed = [], [], []
        started = time.perf_counter()
        for part in reply.parts:
            if part.evidence:
                drafts.append(drafter.generate(part.question, part.evidence))
                passed.append(not parts.gate.objection(part.question, drafts[-1], part.evidence))
                sent.append(drafts[-1] if passed[-1] else part.answer)
        if not drafts:
            continue
        figures = {"seconds": time.perf_counter() - started, "passes gate": float(all(passed))}
        for stage, text in {"draft": "\n".join(drafts).strip(), "sent": "\n".join(sent)}.items():
            total = parts.scorer.score(row["question"], text, reply.language).total if text else 0
            figures |= {f"{stage} K": total, f"{stage} K, {row['type']}": total}
            if "key_terms" in row:
                figures[f"{stage} key term"] = holds_key_term(text, row)
        measured.append(figures | {"gave a draft": float(all(drafts))})
        print(choice, f"K {figures['draft K']:.2f}", f"passed {all(passed)}", file=sys.stderr)
    return measured


def main() -> None:
    """Print each figure's mean for each generator."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("generators", nargs="+", choices=["course", "recurrent", "model"])
    parser.add_argument("--every", type=int, default=1, help="take only every n-th question")
    arguments = parser.parse_args()
    by_course = defaultdict(list)
    for row in read_table(arguments.questions, ["question", "type"]).rows:
        if row.cells.get("on_course") != "0":
            by_course[row.cells.get("course", "neural-fuzzy")].append(row.cells)
    results: dict[str, list[dict[str, float]]] = defaultdict(list)
    for course, rows in by_course.items():
        parts = Assembly(course, load_settings())
        for choice in arguments.generators:
            results[choice] += measure(parts, choice, rows[:: arguments.every])
    print("figure", *results, sep="\t")
    print("questions answered", *map(len, results.values()), sep="\t")
    for name in sorted({name for runs in results.values() for run in runs for name in run}):
        means = (fmean(run[name] for run in runs if name in run) for runs in results.values())
        print(name, *(f"{mean:.3f}" for mean in means), sep="\t")


if __name__ == "__main__":
    main()

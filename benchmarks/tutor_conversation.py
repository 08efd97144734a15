"""How often a follow-up stays on its topic, and a new question leaves the topic before it.

    python benchmarks/tutor_conversation.py benchmarks/data/tutor_questions.csv --misses

Each question of the file is asked once by itself, and once after the one before it.
"""

import argparse
from collections import defaultdict
from functools import cache
from pathlib import Path

from lexiloop.exchange.tables import read_table
from lexiloop.settings import load_settings
from lexiloop.tutor.answering import Tutor, open_tutor
from lexiloop.tutor.conversation import Conversation

FOLLOW_UPS = Path(__file__).parent / "data" / "tutor_follow_ups.csv"

Verdicts = dict[str, list[tuple[str, bool]]]


@cache
def tutor_of(course: str) -> Tutor:
    """A course's tutor, opened once."""
    return open_tutor(course, load_settings())


def judge_follow_ups(verdicts: Verdicts) -> None:
    """A follow-up must be answered from its topic, and a question off the course declined."""
    for row in read_table(FOLLOW_UPS, ["course", "opening", "message", "expected"]).rows:
        tutor, message = tutor_of(row.cells["course"]), row.cells["message"]
        before = tutor.answer(row.cells["opening"]).conversation
        reply = tutor.answer(message, conversation=before)
        if row.cells["expected"] == "decline":
            verdicts["off the course, declined"].append((message, not reply.answered))
            continue
        stays = bool(reply.parts and before.topic) and all(
            part.topic == before.topic for part in reply.parts
        )
        verdicts["follow-up, kept to its topic"].append((message, stays))
        verdicts["follow-up, answered from it"].append((message, stays and reply.answered))


def judge_new_questions(path: Path, verdicts: Verdicts) -> None:
    """A question that stands by itself must get the concepts that it gets with no talk before."""
    last: dict[str, Conversation] = {}
    for row in read_table(path, ["course", "question"]).rows:
        course, question = row.cells["course"], row.cells["question"]
        alone = tutor_of(course).answer(question)
        after = tutor_of(course).answer(question, conversation=last.get(course))
        same = [p.concepts[:1] for p in alone.parts] == [p.concepts[:1] for p in after.parts]
        verdicts["new question, same topic as alone"].append((question, same))
        if alone.answered:
            last[course] = alone.conversation


def main() -> None:
    """Print each measure."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the messages missed")
    arguments = parser.parse_args()
    verdicts: Verdicts = defaultdict(list)
    judge_follow_ups(verdicts)
    judge_new_questions(arguments.questions, verdicts)
    for measure, results in verdicts.items():
        print(f"{measure}\t{sum(passed for _, passed in results)}/{len(results)}")
        for message, passed in results:
            if arguments.misses and not passed:
                print(f"  missed: {message}")


if __name__ == "__main__":
    main()

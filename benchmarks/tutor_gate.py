"""What K alone and the whole gate make of right, wrong, shuffled and echoed answers.

    python benchmarks/tutor_gate.py

Then how well C tells each course's sentences from the same words shuffled.
"""

import random
import statistics
from pathlib import Path

from lexiloop.exchange.tables import read_table
from lexiloop.settings import load_settings
from lexiloop.tutor.adequacy.coherence import Coherence
from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.assembly import Assembly
from lexiloop.tutor.courses.loading import built_in_courses, load_course
from lexiloop.tutor.search.words import split_sentences

ANSWERS = Path(__file__).parent / "data" / "tutor_answers.csv"


def shuffled(text: str, rng: random.Random) -> str:
    """Each sentence's words in random order, still with a capital and a full stop."""
    sentences = [sentence.rstrip(".").split() for sentence in split_sentences(text)]
    mixed = (" ".join(rng.sample(words, len(words))) for words in sentences)
    return " ".join(f"{sentence.capitalize()}." for sentence in mixed)


def measure_gate(rng: random.Random) -> None:
    """Print, for each kind of answer, its mean K and how many pass."""
    settings = load_settings()
    parts = Assembly("neural-fuzzy", settings)
    tutor = Tutor(parts.index)
    outcomes: dict[str, list[tuple[float, bool]]] = {}
    for row in read_table(ANSWERS, ["question"]).rows:
        answers = dict(row.cells)
        question = answers.pop("question")
        [part] = tutor.answer(question).parts
        assert part.evidence
        answers |= {"shuffled": shuffled(answers["abridged"], rng), "echoed": question}
        for kind, answer in {"course text": part.answer, **answers}.items():
            total = parts.scorer.score(question, answer, "ru").total
            passed = parts.gate.objection(question, answer, part.evidence) is None
            outcomes.setdefault(kind, []).append((total, passed))
    print("answers", "count", "mean K", "K passes", "gate passes", sep="\t")
    for kind, pairs in outcomes.items():
        totals, verdicts = zip(*pairs, strict=True)
        by_k = sum(total >= settings.tutor_threshold for total in totals)
        print(kind, len(pairs), f"{statistics.fmean(totals):.2f}", by_k, sum(verdicts), sep="\t")


def measure_coherence(rng: random.Random) -> None:
    """Print C of each course's definitions and facts, as written and shuffled."""
    print("course", "language", "C", "C shuffled", sep="\t")
    for course in map(load_course, built_in_courses()):
        coherence = Coherence(course)
        for language in course.languages:
            text = "\n".join(
                passage.text
                for passage in course.passages()
                if passage.language == language and passage.kind in {"definition", "fact"}
            )
            shares = (coherence.share(each, language) for each in (text, shuffled(text, rng)))
            print(course.name, language, *(f"{share:.2f}" for share in shares), sep="\t")


if __name__ == "__main__":
    measure_gate(random.Random(1))
    measure_coherence(random.Random(1))

"""How well, and how fast, the words of a learner's text are found.

    python -m benchmarks.reading accuracy LANG FILE.conllu
    python -m benchmarks.reading sample LANG FILE.txt
    python -m benchmarks.reading senses LANG FILE.txt OTHER_LANG TRANSLATION.txt
    python -m benchmarks.reading speed LANG FILE.txt [WORDS...]

`reading.md` has the method and the results.
"""

import asyncio
import random
import re
import resource
import sys
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from lexiloop.languages.letters import search_key
from lexiloop.services.reading.analysis.analyse import analyse, reader_of
from lexiloop.services.reading.analysis.results import Analysis
from lexiloop.services.reading.analysis.word_list import names_of, word_list

CONTENT = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}
SAMPLE = 50


class Gold(NamedTuple):
    form: str
    lemma: str
    tag: str


def read_conllu(file: str) -> Iterator[tuple[str, list[Gold]]]:
    for block in Path(file).read_text("utf-8").strip().split("\n\n"):
        text = re.search("^# text = (.*)", block, re.MULTILINE)
        rows = (line.split("\t") for line in block.splitlines() if re.match(r"\d+\t", line))
        yield text[1], [Gold(*row[1:4]) for row in rows]


def accuracy(language: str, file: str) -> None:
    """Compares each sentence's words with the corpus's lemmas."""
    corpus = list(read_conllu(file))
    listings = word_list(language).listings
    found = {text: uses for text, _, uses in reader_of(language).uses([one for one, _ in corpus])}
    counts, misses, leaks = Counter[str](), Counter[str](), Counter[str]()
    for text, words in corpus:
        uses = [(search_key(one[0]), one[1]) for one in found.get(text, ()) if one[0] in listings]
        alone = {form: pos for lemma, pos in uses for form in _plain_forms(lemma)}
        in_phrases = {
            form for lemma, _ in uses for word in lemma.split() for form in _plain_forms(word)
        }
        every = {search_key(one[0]) for one in found.get(text, ())}
        for word in words:
            lemma, form = search_key(word.lemma), search_key(word.form)
            if word.tag == "PROPN" and form.isalpha():
                counts["names"] += 1
                is_word = any(one.tag != "PROPN" and search_key(one.lemma) == form for one in words)
                leaks[form] += form in every and not is_word
            elif word.tag in CONTENT and form.isalpha():
                counts["content"] += 1
                counts["alone"] += lemma in alone
                counts["same pos"] += alone.get(lemma) == CONTENT[word.tag]
                is_found = lemma in in_phrases or (form in in_phrases and form not in alone)
                misses[f"{form}>{lemma}"] += not is_found
    content = counts["content"]
    print(f"{content:,} content words")
    print(f"{1 - misses.total() / content:.1%} translated in their dictionary form or in a phrase")
    print(f"{counts['alone'] / content:.1%} as a word of their own")
    print(f"{counts['same pos'] / counts['alone']:.1%} of those with the right part of speech")
    print(f"{1 - leaks.total() / counts['names']:.1%} of {counts['names']:,} names left out")
    print("Missed:", *(word for word, _ in misses.most_common(60)))
    print("Names let in:", *(word for word, _ in (+leaks).most_common(20)))


def _plain_forms(lemma: str) -> set[str]:
    """Corpora file a Spanish reflexive verb under its plain infinitive."""
    return {lemma, re.sub("(?<=[aeií]r)se$", "", lemma)}


def sample(language: str, file: str) -> None:
    """Prints random phrases, and words with several senses, for someone to judge."""
    words = analyse(Path(file).read_text("utf-8"), language).words
    native = "en" if language == "ru" else "ru"
    phrases = [one for one in words if " " in one.word]
    ambiguous = [one for one in words if " " not in one.word and len(one.senses) > 1]
    for title, group in (("Phrases", phrases), ("Senses", ambiguous)):
        print(title)
        for one in random.Random(1).sample(group, min(SAMPLE, len(group))):
            before, after = re.split(rf"\b{re.escape(one.written)}\b", one.sentence, maxsplit=1)
            context = f"{before[-40:]}[{one.written}]{after[:35]}"
            print(one.word, names_of(one.senses[0], native)[0], context, sep="\t")


def senses(language: str, file: str, other: str, translation: str) -> None:
    """Checks the chosen senses against a translation with the same paragraphs."""
    texts = (Path(one).read_text("utf-8").strip().split("\n\n") for one in (file, translation))
    right, by_chance = [], []
    for paragraph, translated in zip(*texts, strict=True):
        used = {one.word for one in analyse(translated, other).words}
        for word in analyse(paragraph, language).words:
            fits = [names_of(sense, other)[0] in used for sense in word.senses]
            if word.pos in CONTENT.values() and any(fits) and not all(fits):
                right.append(fits[0])
                by_chance.append(mean(fits))
    print(f"{mean(right):.0%} of {len(right)} senses confirmed; {mean(by_chance):.0%} by chance")


def speed(language: str, file: str, *sizes: str) -> None:
    """Runs the start of a long text in the worker process, at several lengths."""
    # The worker cannot import a function from `__main__`.
    from benchmarks.reading import timed
    from lexiloop.services.runtime.worker import Limits, run_limited

    pieces = Path(file).read_text("utf-8").split(" ")
    for size in map(int, sizes or (100, 50_000, 100_000, 200_000)):
        if size <= len(pieces):
            work = partial(timed, " ".join(pieces[:size]), language)
            result, seconds, megabytes = asyncio.run(run_limited(Limits(120, 600, 1000), work))
            print(
                f"{size:,} words, {len(result.words):,} distinct: {seconds:.1f} s, {megabytes} MB"
            )


def timed(text: str, language: str) -> tuple[Analysis, float, int]:
    """The result, and all the processor time and memory that this process has used."""
    result = analyse(text, language)
    return result, time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


if __name__ == "__main__":
    measures = {one.__name__: one for one in (accuracy, sample, senses, speed)}
    measures[sys.argv[1]](*sys.argv[2:])

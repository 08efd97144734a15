"""Indexing time, look-up time, memory and order of senses with the files in DICTIONARIES_DIR."""

import resource
from collections import defaultdict
from itertools import permutations
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from lexiloop.dictionaries.installed import open_dictionaries
from lexiloop.languages.catalog import BUILT_IN
from lexiloop.languages.letters import search_key
from lexiloop.lexicon.files import read_senses
from lexiloop.settings import load_settings

WORDS_PER_DIRECTION = 1000


def sample() -> list[tuple[str, str, str, set[str]]]:
    """Random words of the built-in list, each with its languages and the list's translations."""
    senses, words = list(read_senses()), []
    for language, into in permutations(BUILT_IN, 2):
        known = defaultdict(set)
        for sense in senses:
            known[sense[language].lemma].update(map(search_key, sense[into].names))
        chosen = Random(0).sample(sorted(known), WORDS_PER_DIRECTION)
        words += [(word, language, into, known[word]) for word in chosen]
    return words


def main(data_dir: str) -> None:
    settings = load_settings(
        data_dir=data_dir, dictionaries_dir=load_settings().dictionaries_folder
    )
    words, process = sample(), psutil.Process()
    memory, start = process.memory_info().rss, perf_counter()
    with open_dictionaries(settings) as dictionaries:
        if not dictionaries.sources:
            raise SystemExit("DICTIONARIES_DIR holds no dictionaries.")
        child = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"Indexing: {perf_counter() - start:.1f} s, {child.ru_utime:.1f} s of processor time")
    start = perf_counter()
    with open_dictionaries(settings) as dictionaries:
        print(f"Unchanged start: {(perf_counter() - start) * 1000:.0f} ms")
        times, found, agreed = [], 0, 0
        for word, language, into, translations in words:
            start = perf_counter()
            entries = dictionaries.look_up(word, language, into)
            times.append((perf_counter() - start) * 1000)
            if entries:
                found += 1
                agreed += search_key(entries[0].sense[into].lemma) in translations
        print(f"Memory added: {(process.memory_info().rss - memory) / 1e6:.1f} MB")
    slow = sorted(times)[len(times) * 99 // 100]
    print(f"Look-up: median {median(times):.2f} ms, 99th percentile {slow:.1f} ms")
    print(f"Found {found} of {len(words)}; the list has the first translation of {agreed}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(folder)

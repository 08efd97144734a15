"""Write the tutor's lists of the commonest stems, from wordfreq.

python scripts/common_stems.py
"""

from collections import defaultdict
from itertools import islice

from wordfreq import get_frequency_dict

from lexiloop.tutor.phrases import LANGUAGES, TEXTS
from lexiloop.tutor.search.notes.rarity import LISTED
from lexiloop.tutor.search.words import is_cyrillic, split_words, stem

FORMS = 40_000


def commonest_stems(language: str) -> list[str]:
    """The stems of a language, ordered by the summed frequency of their forms."""
    frequencies: dict[str, float] = defaultdict(float)
    for form, frequency in islice(get_frequency_dict(language).items(), FORMS):
        if form.isalpha() and is_cyrillic(form) == (language == "ru"):
            frequencies[stem("".join(split_words(form)), language)] += frequency
    return sorted(frequencies, key=lambda each: -frequencies[each])[:LISTED]


if __name__ == "__main__":
    for code in LANGUAGES:
        (TEXTS / code / "stems.txt").write_text(" ".join(commonest_stems(code)) + "\n", "utf-8")

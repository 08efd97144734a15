"""Fill the word list's `rank` column from wordfreq. Run it after editing the list.

A lemma's frequency is the sum over its forms, or *ser* would rank as rarely as its infinitive.
"""

from bisect import bisect_left
from functools import cache
from itertools import groupby

from wordfreq import get_frequency_dict, word_frequency

from lexiloop.languages.inflection import inflect
from lexiloop.languages.spelling import bare
from lexiloop.lexicon.files import DATA_DIR

# wordfreq rates a phrase by its rarest word, which flatters "take off" and "por favor".
PHRASE_DISCOUNT = 0.02
# A word far commoner than both its translations owes that to another sense: "sobre", an envelope.
MOST_TIMES_ITS_TRANSLATIONS = 4
# These forms are rare, or spelt like other words: быстро is mostly an adverb, and sal is salt.
UNCOUNTED_ROWS = {"es": ("conditional", "imperfect-subjunctive", "imperative"), "ru": ("short",)}


@cache
def descending_frequencies(language: str) -> list[float]:
    return sorted(-frequency for frequency in get_frequency_dict(language).values())


@cache
def frequency(language: str, lemma: str, pos: str, grammar: str) -> float:
    own = word_frequency(bare(lemma), language)
    if " " in lemma:
        return own * PHRASE_DISCOUNT
    inflected = inflect(language, lemma, pos, frozenset(grammar.split()))
    counted = (
        form for form in inflected if form.label.split()[0] not in UNCOUNTED_ROWS.get(language, ())
    )
    forms = sorted({form.text for form in counted if " " not in form.text})
    # A form far commoner than its lemma is another word's: "como" is seldom "I eat".
    return sum(min(word_frequency(form, language), 5 * own) for form in forms)


def rank_sense(rows: list[dict[str, str]]) -> None:
    frequencies = {
        row["language"]: frequency(row["language"], row["lemma"], row["pos"], row["grammar"])
        for row in rows
    }
    has_phrase = any(" " in row["lemma"] for row in rows)  # Its frequency is only a guess.
    for row in rows:
        language = row["language"]
        likely = frequencies[language]
        if not has_phrase:
            translated = max(one for other, one in frequencies.items() if other != language)
            likely = min(likely, MOST_TIMES_ITS_TRANSLATIONS * translated)
        row["rank"] = str(bisect_left(descending_frequencies(language), -likely) + 1)


def main() -> None:
    for path in sorted(DATA_DIR.glob("*/*.tsv")):
        header, *lines = path.read_text("utf-8").splitlines()
        rows = [dict(zip(header.split("\t"), line.split("\t"), strict=True)) for line in lines]
        for _, sense in groupby(rows, lambda row: row["sense"]):
            rank_sense(list(sense))
        ranked = [header, *("\t".join(row.values()) for row in rows)]
        path.write_text("\n".join(ranked) + "\n", "utf-8")


if __name__ == "__main__":
    main()

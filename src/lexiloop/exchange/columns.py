"""Working out from the words which column is which language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from lexiloop.exchange import headings
from lexiloop.exchange.cells import has_letters, is_sentence, without_transcription
from lexiloop.exchange.limits import Problem, RefusedError
from lexiloop.exchange.listing import Languages, Line
from lexiloop.languages.catalog import Language
from lexiloop.languages.shorthand.marks import marks_of
from lexiloop.languages.spelling import spelling_of
from lexiloop.lexicon.written_names import listed_senses

# What `side_of` says of a text.
FOREIGN, NATIVE = 1, -1

_SAMPLE_LINES = 100
_WORDS_JUDGED = 4
_RIGHT_SCRIPT = 0.4
# A column further right must be clearly better, or notes and tags would win by chance.
_COST_OF_A_COLUMN = 0.04
# This is added for a field that cards ask for or answer with, and taken off for a hint or a note.
_WORTH_OF_A_LEANING = 0.2
# Among pairs of columns that score this close to the best, the word list has its say.
_CLOSE_SCORE = 0.6
_CLEAR_LEAN = 0.3
_FEWEST_TO_NAME_A_LANGUAGE = 5
_MORE_THAN_WORDS = re.compile(r"[(\[\n]")
_NOTE = re.compile(r"\([^()]*\)")


class WhichColumnError(Exception):
    """The words do not show which of two columns is in the foreign language."""

    def __init__(self, first: list[str], second: list[str]) -> None:
        super().__init__(first, second)
        self.first, self.second = first, second


@dataclass(frozen=True)
class Columns:
    foreign: int
    native: int | None = None
    example: int | None = None
    translated_example: int | None = None


def choose_columns(
    lines: Sequence[Line],
    named: Mapping[str, int],
    languages: Languages,
    answer: int | None,
    leanings: Mapping[int, int] | None = None,
) -> Columns:
    """`named` is what the header says. `answer`, 0 or 1, settles a `WhichColumnError`.

    `leanings` has 1 for a column that is likely to hold the words, and -1 for an unlikely one.
    """
    sample = _sample(lines)
    foreign, native = named.get(languages.foreign.code), named.get(languages.native.code)
    if foreign is not None and native is not None:
        columns = Columns(foreign, native)
    else:
        pair = _word_columns(sample, named, languages, leanings or {})
        if len(pair) == 1:
            columns = Columns(pair[0])
        else:
            hinted = foreign if foreign is not None else named.get(headings.WORD)
            if native in pair:
                hinted = pair[1 - pair.index(native)]
            columns = _orient(sample, pair, languages, hinted, answer)
        _check_language(sample, columns, languages)
    return with_examples(columns, lines, named, languages)


def with_examples(
    columns: Columns, lines: Sequence[Line], named: Mapping[str, int], languages: Languages
) -> Columns:
    taken = (columns.foreign, columns.native)
    example, translated = named.get(headings.EXAMPLE), named.get(headings.TRANSLATED_EXAMPLE)
    if example is None or example in taken:
        example = _sentences(_sample(lines), columns, languages.foreign)
    return replace(
        columns, example=example, translated_example=None if translated in taken else translated
    )


def side_of(text: str, languages: Languages) -> int:
    """FOREIGN or NATIVE, by the text's script or else by its words; 0 if they do not tell."""
    text = _NOTE.sub("", without_transcription(text[:200].partition("\n")[0]))
    measure = likeness if languages.share_a_script else _script_share
    lean = measure(text, languages.foreign) - measure(text, languages.native)
    return (lean > 0) - (lean < 0)


def is_reversed(foreign: str, native: str, languages: Languages) -> bool:
    """Whether one line is plainly the other way round from its columns."""
    ours, theirs = languages.foreign, languages.native
    if not set(ours.alphabet) & set(theirs.alphabet):
        # An example or a note may be in the other language, so the words alone count first.
        has_more = _MORE_THAN_WORDS.search(foreign + native)
        if has_more and (side := side_of(foreign, languages)) == -side_of(native, languages) != 0:
            return side == NATIVE
        return _script_share(foreign, ours) < _script_share(native, ours)
    fits_as_it_is = likeness(foreign, ours) == likeness(native, theirs) == 1
    return not fits_as_it_is and likeness(foreign, theirs) == likeness(native, ours) == 1


def in_script(text: str, language: Language) -> bool:
    return _script_share(text, language) > 0


@lru_cache(maxsize=4096)
def likeness(text: str, language: Language) -> float:
    """0 in another script, rising to 1 when the language's dictionary has every word."""
    if not in_script(text, language):
        return 0
    spelling = spelling_of(language)
    words = spelling.clean(text[:100].partition("\n")[0].partition("[")[0]).split()[:_WORDS_JUDGED]
    known = sum(map(spelling.is_word, words)) / max(1, len(words))
    return 1 if known == 1 else _RIGHT_SCRIPT + (1 - _RIGHT_SCRIPT) * known


def _sample(lines: Sequence[Line]) -> Sequence[Line]:
    return lines[:: max(1, len(lines) // _SAMPLE_LINES)]


def _script_share(text: str, language: Language) -> float:
    letters = [letter for letter in text[:100].lower() if letter.isalpha()]
    if not language.alphabet:
        return float(bool(letters))
    # An accented letter may be missing from the alphabet, as in "él".
    own = sum(letter in language.alphabet for letter in letters)
    return own / max(1, len(letters))


def _word_columns(
    sample: Sequence[Line],
    named: Mapping[str, int],
    languages: Languages,
    leanings: Mapping[int, int],
) -> list[int]:
    """The one or two columns that hold the words, from left to right."""
    kinds = (languages.foreign.code, languages.native.code, headings.WORD, headings.TRANSLATION)
    of_words = [named[kind] for kind in (*kinds, headings.FRONT, headings.BACK) if kind in named]
    if len(of_words) > 1:
        if not _in_one_language(sample, of_words[:2], languages):
            return sorted(of_words[:2])
        of_words = of_words[:1]  # The second is a definition, so the translation is elsewhere.
        named = {kind: column for kind, column in named.items() if kind == headings.EXAMPLE}
    width = max(len(line.cells) for line in sample)
    usable = [
        column
        for column in range(width)
        if column in of_words
        or (column not in named.values() and any(has_letters(line[column]) for line in sample))
    ]
    if len(usable) <= 2:
        return usable or [0]
    weights = {column: _weight(sample, column) for column in usable}

    def fit(line: Line, foreign: int, native: int) -> float:
        return weights[foreign] * likeness(line[foreign], languages.foreign) + weights[
            native
        ] * likeness(line[native], languages.native)

    def score(pair: tuple[int, int]) -> float:
        mean = sum(max(fit(line, *pair), fit(line, *pair[::-1])) for line in sample) / len(sample)
        mean += _WORTH_OF_A_LEANING * sum(leanings.get(column, 0) for column in pair)
        return mean - _COST_OF_A_COLUMN * sum(map(usable.index, pair))

    pairs = [pair for pair in combinations(usable[:12], 2) if set(of_words) <= set(pair)]
    scores = {pair: score(pair) for pair in pairs}
    close = [pair for pair in pairs if scores[pair] > max(scores.values()) - _CLOSE_SCORE]
    if len(close) > 1:
        scores = {pair: scores[pair] + _agreement(sample, pair, languages) for pair in close}
    return list(max(close, key=scores.__getitem__, default=usable[:2]))


def _in_one_language(sample: Sequence[Line], pair: Sequence[int], languages: Languages) -> bool:
    leans = [
        sum(side_of(line[column], languages) for line in sample) / len(sample) for column in pair
    ]
    return min(leans) > _CLEAR_LEAN or max(leans) < -_CLEAR_LEAN


def _agreement(sample: Sequence[Line], pair: tuple[int, int], languages: Languages) -> float:
    """The share of lines whose two cells the word list gives as translations of each other."""

    def senses(cell: str, language: Language) -> set[object]:
        names = re.split("[,;/\n]", without_transcription(cell[:200]))[:3]
        return {one for name in names for one in listed_senses(name, marks_of(language))}

    def agree(foreign: str, native: str) -> bool:
        # A hint or a note may repeat the word, and the list has "hotel" for "hotel".
        return foreign != native and bool(
            senses(foreign, languages.foreign) & senses(native, languages.native)
        )

    cells = [(line[pair[0]], line[pair[1]]) for line in sample]
    return sum(agree(one, other) or agree(other, one) for one, other in cells) / len(sample)


def _weight(sample: Sequence[Line], column: int) -> float:
    """Words are short and differ from line to line, unlike examples and tags."""
    cells = [line[column] for line in sample if line[column]] or [""]
    sentences = sum(is_sentence(cell.partition("\n")[0]) for cell in cells)
    return len(set(cells)) / len(cells) * (1 - sentences / len(cells) / 2)


def _orient(
    sample: Sequence[Line],
    pair: list[int],
    languages: Languages,
    hinted: int | None,
    answer: int | None,
) -> Columns:
    first, second = pair

    def lean(cell: str) -> float:
        return likeness(cell, languages.foreign) - likeness(cell, languages.native)

    leans = [lean(line[first]) - lean(line[second]) for line in sample]
    forward, backward = sum(one > 0 for one in leans), sum(one < 0 for one in leans)
    undecided = len(leans) - forward - backward
    is_foreign_first = forward >= backward
    fits = any(in_script(line[column], languages.foreign) for line in sample for column in pair)
    if fits and abs(forward - backward) * 4 < undecided:
        if answer is None and hinted not in pair:
            shown = [line for line in sample if line[first] and line[second]][:3]
            raise WhichColumnError(*([line[column] for line in shown] for column in pair))
        is_foreign_first = hinted == first if answer is None else answer == 0
    return Columns(first, second) if is_foreign_first else Columns(second, first)


def _check_language(sample: Sequence[Line], columns: Columns, languages: Languages) -> None:
    """Refuse a list that is plainly for another of the languages on offer."""
    ours = (languages.foreign, languages.native)
    for column in {columns.foreign, columns.native}:
        cells = [line[column] for line in sample if has_letters(line[column])]

        def share(*among: Language, cells: list[str] = cells) -> float:
            return sum(any(likeness(cell, one) == 1 for one in among) for cell in cells) / len(
                cells
            )

        if len(cells) >= _FEWEST_TO_NAME_A_LANGUAGE and (known := share(*ours)) < 0.6:
            for other in languages.on_offer:
                if other not in ours and share(other) >= max(0.8, known + 0.4):
                    raise RefusedError(Problem.OTHER_LANGUAGE, {"language": other.name})


def _sentences(sample: Sequence[Line], columns: Columns, language: Language) -> int | None:
    """The first other column that mostly holds sentences in the language."""
    for column in range(max(len(line.cells) for line in sample)):
        cells = [line[column] for line in sample if line[column]]
        if cells and column not in (columns.foreign, columns.native):
            fitting = sum(is_sentence(cell) and likeness(cell, language) > 0.8 for cell in cells)
            if fitting * 2 > len(cells):
                return column
    return None

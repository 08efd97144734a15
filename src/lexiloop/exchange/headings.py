"""Telling a title and a header from the words below them."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from babel import Locale, localedata

from lexiloop.exchange.cells import has_letters
from lexiloop.exchange.listing import Languages, Line
from lexiloop.languages.catalog import BUILT_IN
from lexiloop.languages.letters import search_key, without_accents

# What a column holds: one of these, or the language of that code.
WORD, TRANSLATION, FRONT, BACK = "word", "translation", "front", "back"
EXAMPLE, TRANSLATED_EXAMPLE, OTHER = "example", "translated example", "other"

_HEADERS = {
    WORD: "word, words, term, terms, phrase, expression, vocabulary, vocab, lemma, headword, "
    "foreign, source, original, search text, слово, слова, термин, фраза, выражение, оригинал, "
    "palabra, palabras, término, expresión, vocabulario, frase, wort, vokabel, mot, mots",
    TRANSLATION: "translation, translations, meaning, meanings, definition, gloss, native, "
    "перевод, переводы, значение, определение, traducción, traducciones, significado, definición, "
    "übersetzung, bedeutung, traduction",
    FRONT: "front, question, лицевая сторона, вопрос, anverso, frente, pregunta",
    BACK: "back, answer, оборотная сторона, обратная сторона, ответ, reverso, dorso, respuesta",
    EXAMPLE: "example, examples, sentence, sentences, context, usage, пример, примеры, "
    "предложение, контекст, ejemplo, ejemplos, oración, contexto, beispiel, exemple",
    TRANSLATED_EXAMPLE: "example translation, перевод примера, traducción del ejemplo, "
    "übersetzung des beispiels, traduction de l’exemple",
    OTHER: "id, no, tag, tags, notes, note, comment, comments, level, topic, category, status, "
    "date, transcription, pronunciation, ipa, part of speech, pos, hint, mnemonic, extra, audio, "
    "image, picture, gender, synonym, synonyms, antonym, antonyms, meaninglanguage, метки, теги, "
    "заметки, примечание, комментарий, уровень, тема, категория, статус, дата, транскрипция, "
    "произношение, часть речи, подсказка, синоним, синонимы, etiquetas, notas, comentario, nivel, "
    "tema, categoría, estado, fecha, pronunciación, pista, imagen, género, sinónimo, sinónimos",
}
# Beside a column of words or of translations, these hold the examples and the definitions.
_PHRASES = ("phrase", "фраза", "frase")
_DEFINITIONS = ("definition", "определение", "definicion")
# "Source language" holds no words, though "English language" does.
_LANGUAGE = ("language", "lang", "язык", "idioma")
# These head the words only beside a column of translations, since they also fill one of their own.
_PARTS_OF_SPEECH = (
    "verb", "verbs", "noun", "nouns", "adjective", "idiom", "infinitive", "phrasal verb", "глагол",
    "существительное", "прилагательное", "идиома", "verbo", "sustantivo", "adjetivo", "infinitivo",
)  # fmt: skip
_MOST_TITLE_LINES = 10
_MOST_GUESSED_LINES = 3
_MOST_WORDS_IN_A_HEADER = 3
_TITLE_MARK = re.compile(r"^#|:$| \d")


def language_named(text: str, languages: Languages) -> str | None:
    """The code of the language that the text names, in any interface language."""
    key = _key(text.partition("(")[0])
    return _language_names(languages.foreign.code, languages.native.code).get(key)


def find_header(lines: Sequence[Line], languages: Languages) -> tuple[int, dict[str, int]] | None:
    """The header's index, and the first column of each kind that it names."""
    is_single_column = all(len(line.filled) == 1 for line in lines[: 2 * _MOST_TITLE_LINES])
    for index, line in enumerate(lines[:_MOST_TITLE_LINES]):
        # Below what may be words, only a header that is beyond doubt counts.
        below_words = any(sum(map(has_letters, above.cells)) > 1 for above in lines[:index])
        kinds = _kinds(line.cells, languages, loosely=not below_words)
        named = _first_of_each(kinds)
        # In "word, слово" both cells are of one kind: that is a word and its translation.
        has_other = any(_kind(cell, languages, loosely=False) == OTHER for cell in line.cells)
        if len(named) > 1 or (named and has_other and not below_words):
            return index, named
        heads_a_list = {WORD, languages.foreign.code, languages.native.code}
        if _stands_out(lines, index):  # Otherwise "meaning" is one of the words.
            heads_a_list.add(TRANSLATION)
        if is_single_column and named.keys() & heads_a_list:
            is_first = index == 0 or count_title_lines(lines) >= index
            return (index, named) if is_first and len(lines) > index + 1 else None
    return None


def name_columns(header: Sequence[str], languages: Languages) -> tuple[dict[str, int], list[int]]:
    """The first column of each kind, and the columns that hold neither words nor examples."""
    # Anki's fields are often named like "ExampleSentence".
    spaced = [re.sub("(?<=[a-z])(?=[A-Z])", " ", name) for name in header]
    kinds = _kinds(spaced, languages, loosely=True)
    return _first_of_each(kinds), [column for column, kind in enumerate(kinds) if kind == OTHER]


def count_title_lines(lines: Sequence[Line]) -> int:
    """How many lines of a list without a header are its title, and not its first words."""
    sample = lines[: 2 * _MOST_TITLE_LINES]
    are_pairs = [sum(map(has_letters, line.cells)) > 1 for line in sample]
    gaps = [n for n in range(1, len(sample)) if sample[n].number > sample[n - 1].number + 1]
    in_lower_case = sum(line.filled[0][0].islower() for line in sample) * 2 >= len(sample)

    def is_title(index: int) -> bool:
        text = " ".join(sample[index].filled)
        is_capitalised, is_phrase = text[0].isupper(), " " in text
        is_above_a_gap = bool(gaps) and index < gaps[0] <= _MOST_GUESSED_LINES
        if are_pairs[index]:  # "Vocabulary - unit 3"
            return is_above_a_gap and is_capitalised and _TITLE_MARK.search(text) is not None
        if _TITLE_MARK.search(text):
            return True
        if not any(are_pairs):
            return (
                is_above_a_gap
                and len(gaps) == 1
                and is_capitalised
                and (is_phrase or in_lower_case)
            )
        return is_above_a_gap + is_phrase + is_capitalised + (is_capitalised and in_lower_case) >= 2

    return len(list(takewhile(is_title, range(min(len(sample) - 1, _MOST_GUESSED_LINES)))))


def _stands_out(lines: Sequence[Line], index: int) -> bool:
    """Whether it starts with a capital, and the next line does not."""
    return [line.filled[0][0].isupper() for line in lines[index : index + 2]] == [True, False]


def _first_of_each(kinds: Sequence[str | None]) -> dict[str, int]:
    return {kind: kinds.index(kind) for kind in kinds if kind and kind != OTHER}


def _kinds(cells: Sequence[str], languages: Languages, loosely: bool) -> list[str | None]:
    kinds = [_kind(cell, languages, loosely) for cell in cells]
    if len(set(kinds) - {None}) > 1:
        for column, key in enumerate(map(_key, cells)):
            if kinds.count(kinds[column]) > 1 and key in _PHRASES + _DEFINITIONS:
                kinds[column] = EXAMPLE if key in _PHRASES else OTHER
    elif loosely and kinds.count(TRANSLATION) == 1:
        return [
            WORD if _key(cell) in _PARTS_OF_SPEECH else one
            for cell, one in zip(cells, kinds, strict=True)
        ]
    return kinds


def _kind(cell: str, languages: Languages, loosely: bool) -> str | None:
    key = re.sub(r"(?<=\w{3}) ?\d$", "", _key(cell))  # as in LingQ's "meaning1"
    if key in (languages.foreign.code, languages.native.code):
        return key
    if kind := language_named(cell, languages) or _header_kinds().get(key):
        return kind
    words = key.split()
    if not loosely or not 1 < len(words) <= _MOST_WORDS_IN_A_HEADER:
        return None
    kinds = [_kind(word, languages, loosely=False) if len(word) > 3 else None for word in words]
    if EXAMPLE in kinds and (TRANSLATION in kinds or languages.native.code in kinds):
        return TRANSLATED_EXAMPLE
    # "English word" is a language's column, but "English example" is an example's.
    ranks = {EXAMPLE: 0, OTHER: 1, languages.foreign.code: 2, languages.native.code: 2}
    kind = min(filter(None, kinds), key=lambda kind: ranks.get(kind, 3), default=None)
    return OTHER if kind and kind not in ranks and words[-1] in _LANGUAGE else kind


def _key(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", without_accents(search_key(text[:100]), "й")))


@cache
def _header_kinds() -> dict[str, str]:
    return {_key(name): kind for kind, names in _HEADERS.items() for name in names.split(",")}


@cache
def _language_names(*codes: str) -> dict[str, str]:
    locales = [Locale.parse(code) for code in {*BUILT_IN, *codes} if localedata.exists(code)]
    return {
        _key(name): code
        for locale in locales
        for code, name in locale.languages.items()
        if len(code) == 2 or code in codes
    }

"""A dictionary entry as the model writes it, and the sense that is made of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, GetPydanticSchema
from pydantic_core import core_schema

from lexiloop.languages.catalog import BUILT_IN, Language
from lexiloop.languages.inflection import MAX_ROWS, ROW_KEYS
from lexiloop.languages.spelling import search_key
from lexiloop.learning.levels import LEVELS
from lexiloop.lexicon.sense import PARTS_OF_SPEECH, TOPICS, Entry, Sense
from lexiloop.llm.tasks.text import MAX_INPUT, bounded, one_line

GRAMMAR_TAGS = ("m", "f", "n", "el", "pl", "uncountable", "impf", "pf")
MAX_SYNONYMS = 3
MAX_GLOSS = 60
MAX_EXAMPLE = 200

_MAX_FORMS_IN_ROW = 6
_MAX_FORM = 40


def _one_of(values: Sequence[str]) -> GetPydanticSchema:
    """Like `Literal`, for values that are listed elsewhere."""
    return GetPydanticSchema(lambda _type, _handler: core_schema.literal_schema([*values]))


class _Side(BaseModel):
    lemma: str
    synonyms: list[str]
    gloss: str
    example: str


class _FormRow(BaseModel):
    label: Annotated[str, _one_of(ROW_KEYS)]
    forms: list[str]


class Written(BaseModel):
    foreign: _Side
    native: _Side
    pos: Annotated[str, _one_of(PARTS_OF_SPEECH)]
    grammar: list[Annotated[str, _one_of(GRAMMAR_TAGS)]]
    level: Annotated[str, _one_of(LEVELS)]
    topic: Annotated[str, _one_of(TOPICS)]


class WrittenWithForms(Written):
    forms: list[_FormRow]


@dataclass(frozen=True)
class DraftSense:
    """A sense from the model, bounded and ready to be stored."""

    sense: Sense
    forms: list[tuple[str, list[str]]]


def needs_forms(foreign: Language) -> bool:
    """We inflect the built-in languages ourselves, which is faster and more reliable."""
    return foreign.code not in BUILT_IN


def describe_fields(foreign: Language, native: Language) -> str:
    """Some servers never show the schema to the model, so the prompt names every field."""
    forms = f"""
- `forms`: up to {MAX_ROWS} rows with the main inflected forms of the foreign word. A row has \
`forms`, a list, and a `label`, one of: {", ".join(ROW_KEYS)}."""
    return f"""\
Each item of `senses` is one meaning, with these fields:
- `foreign`, in {foreign.english_name}, and `native`, in {native.english_name}. Each has `lemma` \
(the dictionary form, with no article and no "to"; mark the stress of a Russian word with U+0301), \
`synonyms` (up to {MAX_SYNONYMS} exact ones, often none), `gloss` (two or three words in the same \
language that tell this meaning from the lemma's others, or "") and `example` (one short natural \
sentence; the native one translates the foreign one).
- `pos`: one of {", ".join(PARTS_OF_SPEECH)}.
- `grammar`: the tags that apply to the foreign lemma: m, f, n (a noun's gender), el (a feminine \
Spanish noun that takes "el"), pl (plural only), uncountable, impf, pf (a verb's aspect).
- `level`: the CEFR level of the foreign word in this meaning, one of {", ".join(LEVELS)}.
- `topic`: one of {", ".join(TOPICS)}.{forms if needs_forms(foreign) else ""}"""


def drafts(written: Sequence[Written], foreign: Language, native: Language) -> list[DraftSense]:
    """Those of the entries that have a usable word on both sides, each once."""
    found: dict[tuple[str, ...], DraftSense] = {}
    for one in written:
        entries = {
            foreign.code: _entry(one.foreign, one, foreign, frozenset(one.grammar)),
            native.code: _entry(one.native, one, native, frozenset()),
        }
        if all(is_usable(entry.lemma) for entry in entries.values()):
            key = (one.pos, *(search_key(entry.lemma) for entry in entries.values()))
            found.setdefault(key, DraftSense(Sense(entries, one.pos, one.topic), _forms(one)))
    return list(found.values())


def _entry(side: _Side, whole: Written, language: Language, grammar: frozenset[str]) -> Entry:
    lemma, *others = (
        bare_lemma(name, whole.pos, language) for name in (side.lemma, *side.synonyms)
    )
    synonyms = dict.fromkeys(
        name for name in others if is_usable(name) and search_key(name) != search_key(lemma)
    )
    return Entry(
        lemma,
        whole.level,
        grammar,
        synonyms=tuple(synonyms)[:MAX_SYNONYMS],
        gloss=bounded(side.gloss, MAX_GLOSS),
        example=bounded(side.example, MAX_EXAMPLE),
    )


def bare_lemma(name: str, pos: str, language: Language) -> str:
    """Models write "der Hund" and "to eat" whatever they are told."""
    first, _, rest = (line := one_line(name)).partition(" ")
    is_article = pos == "noun" and first in language.articles
    is_marker = pos == "verb" and first == language.infinitive_marker
    return rest if rest and (is_article or is_marker) else line


def is_usable(name: str) -> bool:
    return len(name) <= MAX_INPUT and any(map(str.isalpha, name))


def _forms(written: Written) -> list[tuple[str, list[str]]]:
    rows = written.forms if isinstance(written, WrittenWithForms) else []
    table = {
        row.label: [bounded(form, _MAX_FORM) for form in row.forms if one_line(form)]
        for row in rows
    }
    return [(label, forms[:_MAX_FORMS_IN_ROW]) for label, forms in table.items() if forms][
        :MAX_ROWS
    ]

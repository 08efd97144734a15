"""The languages on offer, each described by one YAML file."""

import codecs
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from lexiloop.errors import LexiloopError

BUILT_IN = ("ru", "en", "es")
EXAMPLES_DIR = Path(__file__).parent / "examples"
KEYS = 34  # These are the key left of 1, then the three letter rows of a US keyboard.

_Name = Annotated[str, Field(min_length=1, max_length=40)]
_Letter = Annotated[str, Field(min_length=1, max_length=1)]


class Language(BaseModel):
    """What a language is called and how it is written."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    code: str = Field(pattern=r"^[a-z]{2,3}$")
    name: _Name
    english_name: _Name
    code_page: str | None = None
    alphabet: str = ""
    keyboard: Annotated[str, Field(min_length=KEYS, max_length=KEYS)] | None = None
    articles: dict[str, tuple[str, ...]] = {}
    infinitive_marker: str | None = None
    same_letters: dict[_Letter, _Letter] = {}
    also_written: dict[_Letter, _Name] = {}
    # This is not read from the file: `load_languages` fills it in.
    other_keyboards: tuple[str, ...] = ()

    def __hash__(self) -> int:
        return hash(self.code)

    @field_validator("code_page")
    @classmethod
    def _is_an_encoding(cls, name: str | None) -> str | None:
        try:
            return name and codecs.lookup(name).name
        except LookupError:
            raise ValueError("should name an encoding, such as cp1252") from None

    @field_validator("articles", mode="before")
    @classmethod
    def _allow_a_plain_list(cls, articles: Any) -> Any:
        if isinstance(articles, list) and all(isinstance(item, str) for item in articles):
            return dict.fromkeys(articles, ())
        return articles


def load_languages(extra_dir: Path | None = None) -> dict[str, Language]:
    """The built-in languages, then the operator's; a file with a built-in code replaces it."""
    paths = [Path(__file__).parent / code / f"{code}.yaml" for code in BUILT_IN]
    if extra_dir is not None:
        paths += sorted(extra_dir.glob("[!.]*.yaml"))
    languages = {language.code: language for language in map(_read, paths)}
    keyboards = dict.fromkeys(one.keyboard for one in languages.values() if one.keyboard)
    return {code: _completed(language, keyboards) for code, language in languages.items()}


def _completed(language: Language, keyboards: Iterable[str]) -> Language:
    example = EXAMPLES_DIR / f"{language.code}.yaml"
    added: dict[str, object] = {
        "other_keyboards": tuple(one for one in keyboards if one != language.keyboard)
    }
    # A German file that is older than this field should still accept "Tuer".
    if "also_written" not in language.model_fields_set and example.exists():
        added["also_written"] = _read(example).also_written
    return language.model_copy(update=added)


def _read(path: Path) -> Language:
    try:
        # BaseLoader keeps every value a string: Norwegian's code, "no", is not False.
        fields = yaml.load(path.read_bytes(), Loader=yaml.BaseLoader)
    except OSError as error:
        raise LexiloopError(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        problem = " ".join(str(error).split())
        raise LexiloopError(f"{path} is not valid YAML in UTF-8: {problem}") from error
    if not isinstance(fields, dict):
        raise LexiloopError(f"{path} should hold the fields code, name and english_name.")
    try:
        language = Language.model_validate(fields)
    except ValidationError as error:
        problems = "; ".join(f"field {item['loc'][0]}: {item['msg']}" for item in error.errors())
        raise LexiloopError(f"{path}: {problems}.") from error
    if language.code != path.stem:
        raise LexiloopError(f"{path}: field code: should be {path.stem}, like the file's name.")
    return language

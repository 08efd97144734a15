"""Reading the file of `lexiloop import`, and the dry run, which needs no database."""

import asyncio
import html
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

import typer

from lexiloop.errors import LexiloopError
from lexiloop.exchange.account import Account
from lexiloop.exchange.choosing import NO_CHOICE, Choice
from lexiloop.exchange.columns import WhichColumnError
from lexiloop.exchange.limits import MAX_FILE_BYTES, RefusedError
from lexiloop.exchange.listing import Languages, Listing
from lexiloop.exchange.omissions import omissions
from lexiloop.exchange.reading import read_file
from lexiloop.languages.catalog import Language, load_languages
from lexiloop.languages.texts import FALLBACK, Texts, load_texts
from lexiloop.services.importing.limits import limits_for, needs_worker, refusing_when_stopped
from lexiloop.services.runtime import worker
from lexiloop.settings import Settings


@dataclass(frozen=True)
class ImportOptions:
    file: Path
    settings: Settings
    native: str | None
    target: str | None
    answer: int | None
    choice: Choice = NO_CHOICE

    def content(self) -> bytes:
        try:
            with self.file.open("rb") as file:
                return file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise LexiloopError(f"Cannot read {self.file}: {error.strerror}.") from error


def choice_of(columns: str | None, swap: bool) -> Choice:
    """`--columns` counts from 1. With one column, the words are looked up."""
    if columns is None:
        return Choice(swapped=swap)
    parts = [part.strip() for part in columns.split(",")]
    if len(parts) > 2 or not all(parts) or len(set(parts)) < len(parts):
        raise LexiloopError(
            f"--columns is {columns!r}; name the word's column and the translation's, "
            "such as 1,4 or Spanish,English."
        )
    word, *others = [int(one) - 1 if re.fullmatch("[0-9]{1,9}", one) else one for one in parts]
    return Choice(everywhere=(word, others[0] if others else None), swapped=swap)


def print_words(request: ImportOptions) -> None:
    on_offer = load_languages(request.settings.languages_dir)
    native, target = (
        language(request.native, "--native", on_offer),
        language(request.target, "--target", on_offer),
    )
    if native is None or target is None or native == target:
        raise LexiloopError("A dry run needs two languages, such as --native ru --target en.")
    languages = Languages(target, native, tuple(on_offer.values()))
    now = datetime.now(request.settings.timezone)
    data = request.content()
    work = partial(_read, data, request.file.name, languages, now, request.answer, request.choice)
    with refusing_when_stopped():
        if needs_worker(data, request.file.name):
            found = asyncio.run(worker.run_limited(limits_for(data), work))
        else:
            found = work()
    for item in found.items:
        typer.echo(f"{'|'.join(item.foreign.names)}\t{'|'.join(item.native.names)}")
    say(omissions(english(), found.skipped, found.title, most=None), err=True)
    if not found.items:
        raise LexiloopError(
            f"{request.file} has no words for --native {native.code} --target {target.code}."
        )


def _read(
    data: bytes, name: str, languages: Languages, now: datetime, answer: int | None, choice: Choice
) -> Listing:
    found = read_file(data, name, languages, now, answer, choice)
    if isinstance(found, Account):
        from lexiloop.services.importing.match.account import listing_of

        return listing_of(found, languages)
    return found


def language(code: str | None, option: str, on_offer: Mapping[str, Language]) -> Language | None:
    if code is not None and code.lower() not in on_offer:
        raise LexiloopError(f"{option} is {code!r}; use one of {', '.join(on_offer)}.")
    return None if code is None else on_offer[code.lower()]


def english() -> Texts:
    return load_texts([])[FALLBACK]


def say(lines: Iterable[str], err: bool = False) -> None:
    for line in lines:
        typer.echo(unmarked(line), err=err)


def unmarked(text: str) -> str:
    """One of the chat's texts without its HTML."""
    return html.unescape(re.sub("</?[a-z]+>", "", text))


@contextmanager
def explained(file: Path) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        raise LexiloopError(
            f"{file}: {english().plain(error.problem.value, **error.details)}"
        ) from None
    except WhichColumnError as asked:
        raise LexiloopError(
            f"{file}: the words do not show which language the first column "
            f"({', '.join(asked.first)!r}) is in. Add --first-column target or native."
        ) from None

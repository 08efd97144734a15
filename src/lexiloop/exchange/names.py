"""When two spellings name the same word."""

import re

from lexiloop.languages.catalog import Language
from lexiloop.languages.letters import search_key
from lexiloop.languages.shorthand.marks import marks_of
from lexiloop.languages.shorthand.variants import is_part_of_the_name

_NOTE = re.compile(r"(?<= )\(([^()]*)\)$")


def split_note(name: str) -> tuple[str, str]:
    """`key (of a lock)` as its name and its note."""
    note = _NOTE.search(name)
    return (name[: note.start()].strip(), note[1].strip()) if note else (name, "")


def split_gloss(name: str, language: Language) -> tuple[str, str]:
    """The same, but the bracket of `depend (on)` or `комкать (ся)` stays in the name."""
    word, note = split_note(name)
    is_gloss = not (note and is_part_of_the_name(note, word, marks_of(language)))
    return (word, note) if is_gloss else (name, "")


def name_key(name: str) -> str:
    """The same for any letter case, stress mark or note. `el capital` is not `la capital`."""
    key = search_key(split_note(name)[0])
    return key.strip("¡!¿?.… ") or key


def bare_key(name: str, language: Language) -> str:
    """The same also with or without an article or "to"."""
    key = name_key(name)
    first, _, rest = key.partition(" ")
    return rest if rest and first in (*language.articles, language.infinitive_marker) else key

"""What a Word paragraph is, by its style and its own settings."""

import re
from collections import Counter
from typing import Any, NamedTuple
from zipfile import ZipFile

from lexiloop.exchange.containers import unpack
from lexiloop.exchange.documents.office import MONOSPACED, linked_part
from lexiloop.exchange.documents.parsing import Element, attribute, parse_xml, tag

# Word stores the English names, but other programs store what the user sees.
_HEADING = re.compile(r"(?:heading|заголовок|t[ií]tulo|encabezado|titre|überschrift) ?(\d)")
_ROLES = {
    "title": re.compile(r"(?:title|название|заглавие|t[ií]tulo)$"),
    "contents": re.compile(r"(?:toc|contents|оглавление|tdc) ?(?:\d|heading)"),
    "caption": re.compile(r"caption|quote|название объекта|цитата|descripción|cita\b"),
    "code": re.compile(r"\b(?:code|verbatim|preformatted|listing|код|листинг|código)\b"),
}
_BODY_LEVEL = 9
_DEEPEST_INHERITANCE = 20


class Style(NamedTuple):
    role: str = ""  # A key of `_ROLES`, or nothing.
    level: int = 0  # of a heading
    list_id: str = "0"
    list_depth: int = 0
    size: int = 0
    is_bold: bool = False
    is_italic: bool = False
    is_hidden: bool = False
    shift: str = ""  # "superscript" or "subscript"


class Styles:
    """A document's named styles and the numbering of its lists."""

    def __init__(self, archive: ZipFile, main_part: str) -> None:
        styles, numbering = (
            parse_xml(unpack(archive, path) if path else b"<none/>")
            for path in (linked_part(archive, main_part, kind) for kind in ("styles", "numbering"))
        )
        self._named = {attribute(one, "styleId"): one for one in styles.iterfind("{*}style")}
        self._applied: dict[tuple[Style, str], Style] = {}
        self._runs: dict[tuple[Any, ...], Style] = {}
        self._starts = _list_starts(numbering)
        self._counts: Counter[tuple[str, int]] = Counter()

    def apply(self, style: Style, settings: Element | None) -> Style:
        """The style after a paragraph's or a run's settings."""
        for setting in () if settings is None else settings:
            name = tag(setting)
            if name in ("pStyle", "rStyle"):
                style = self._apply_named(style, attribute(setting, "val"))
            elif change := _change(name, setting, style):
                style = style._replace(**change)
        return style

    def apply_to_run(self, style: Style, settings: Element) -> Style:
        """A book may have a run for every word, but only a few kinds of them."""
        key = (style, *[(setting.tag, *setting.items()) for setting in settings])
        if key not in self._runs:
            self._runs[key] = self.apply(style, settings)
        return self._runs[key]

    def next_number(self, style: Style) -> int | None:
        """The number of this item in its list, or None if it has a bullet."""
        key = (style.list_id, style.list_depth)
        for deeper in range(style.list_depth + 1, _BODY_LEVEL):
            del self._counts[style.list_id, deeper]
        self._counts[key] += 1
        return self._starts[key] + self._counts[key] - 1 if key in self._starts else None

    def _apply_named(self, style: Style, style_id: str) -> Style:
        if (style, style_id) not in self._applied:
            chain: list[Element] = []
            parent = style_id
            while parent in self._named and len(chain) < _DEEPEST_INHERITANCE:
                chain.append(self._named[parent])
                parent = attribute(chain[-1].find("{*}basedOn"), "val")
            result = style if chain else _by_name(style, style_id)
            for named in reversed(chain):
                for part in ("{*}pPr", "{*}rPr"):
                    for setting in named.iterfind(f"{part}/*"):
                        result = result._replace(**_change(tag(setting), setting, result))
                result = _by_name(result, attribute(named.find("{*}name"), "val"))
            self._applied[style, style_id] = result
        return self._applied[style, style_id]


def _by_name(style: Style, name: str) -> Style:
    name = name.lower()
    if heading := _HEADING.match(name):
        return style._replace(level=int(heading[1]), role="")
    if name in ("subtitle", "author", "date"):  # These are often based on the title's style.
        return style._replace(role="", is_bold=False)
    role = next((role for role, pattern in _ROLES.items() if pattern.search(name)), style.role)
    return style._replace(role=role)


def _change(name: str, setting: Element, style: Style) -> dict[str, Any]:
    if field := {"b": "is_bold", "i": "is_italic", "vanish": "is_hidden"}.get(name):
        return {field: attribute(setting, "val") not in ("0", "false", "off")}
    if name == "outlineLvl":
        return {"level": (_number(setting) + 1) % (_BODY_LEVEL + 1)}
    if name == "numPr":
        list_id = attribute(setting.find("{*}numId"), "val") or style.list_id
        return {"list_id": list_id, "list_depth": _number(setting.find("{*}ilvl"))}
    if name == "sz":
        return {"size": _number(setting)}
    if name == "vertAlign":
        return {"shift": attribute(setting, "val")}
    if name == "rFonts" and MONOSPACED.search(attribute(setting, "ascii")):
        return {"role": style.role or "code"}
    return {}


def _list_starts(numbering: Element) -> dict[tuple[str, int], int]:
    """The first number of each list at each depth. Lists with bullets are left out."""
    patterns = {
        attribute(pattern, "abstractNumId"): {
            depth: _number(level.find("{*}start")) or 1
            for depth, level in enumerate(pattern.findall("{*}lvl")[:_BODY_LEVEL])
            if attribute(level.find("{*}numFmt"), "val") not in ("bullet", "none")
        }
        for pattern in numbering.iterfind("{*}abstractNum")
    }
    return {
        (attribute(one, "numId"), depth): start
        for one in numbering.iterfind("{*}num")
        for depth, start in patterns.get(attribute(one.find("{*}abstractNumId"), "val"), {}).items()
    }


def _number(setting: Element | None) -> int:
    value = attribute(setting, "val")
    return int(value) if value.isdecimal() and len(value) < 7 else 0

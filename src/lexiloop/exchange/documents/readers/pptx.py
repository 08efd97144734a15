"""PowerPoint slides in the order of the show, each with its speaker's notes."""

from collections.abc import Iterator
from zipfile import ZipFile

from lexiloop.exchange.containers import open_zip, unpack
from lexiloop.exchange.documents import blocks as inline
from lexiloop.exchange.documents.blocks import Blocks
from lexiloop.exchange.documents.errors import MAX_PAGES, MAX_STREAMED_TAGS, Cause, DocumentError
from lexiloop.exchange.documents.formulas import from_office
from lexiloop.exchange.documents.office import MONOSPACED, linked_part, links, stored_title
from lexiloop.exchange.documents.parsing import Element, attribute, parse_xml, tag
from lexiloop.exchange.limits import check_unpacked_size

_TITLES = ("title", "ctrTitle")
_MARGINS = ("sldNum", "ftr", "hdr", "dt", "sldImg")
_LONGEST_TITLE = 100


def read(data: bytes, blocks: Blocks) -> None:
    with open_zip(data) as archive:
        parts = _Parts(archive)
        main = linked_part(archive, "", "officeDocument") or "ppt/presentation.xml"
        slides = links(archive, main)
        order = parts.parse(main).findall("{*}sldIdLst/{*}sldId")
        if len(order) > MAX_PAGES:
            raise DocumentError(Cause.TOO_MANY_PAGES, {"limit": MAX_PAGES})
        for blocks.page, entry in enumerate(order, 1):
            if link := next((slides[key] for key in entry.values() if key in slides), None):
                _add_slide(parts, link.path, blocks)
            else:
                blocks.skip("damaged parts")
        blocks.title = blocks.title or stored_title(archive)


class _Parts:
    """Counts all that is unpacked, since many slides may name one part."""

    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self._bytes = self._tags = 0

    def parse(self, path: str) -> Element:
        xml = unpack(self.archive, path)
        self._bytes += len(xml)
        self._tags += xml.count(b"<")
        check_unpacked_size(self._bytes)
        if self._tags > MAX_STREAMED_TAGS:
            raise DocumentError(Cause.TOO_COMPLEX)
        return parse_xml(xml)


def _add_slide(parts: _Parts, path: str, blocks: Blocks) -> None:
    slide = parts.parse(path)
    if slide.get("show") in ("0", "false"):
        return
    shapes = list(_shapes(slide))
    if all(shape.find(".//{*}off") is not None for shape in shapes):
        shapes.sort(key=_position)
    if (title := _title(shapes)) is not None:
        text = " ".join(map(_text, title.iterfind(".//{*}p")))
        is_cover = _role(title) == "ctrTitle"
        blocks.title = blocks.title or (text if is_cover and blocks.page == 1 else "")
        blocks.add("heading", text, 1 if is_cover else 2)
    for shape in shapes:
        if shape is not title:
            _add_shape(shape, blocks, has_bullets=_role(shape) in ("body", "obj"))
    _add_diagrams_and_notes(parts, path, blocks)
    blocks.end_list()


def _add_diagrams_and_notes(parts: _Parts, path: str, blocks: Blocks) -> None:
    for link in links(parts.archive, path).values():
        if link.kind == "diagramData":
            for paragraph in parts.parse(link.path).iterfind(".//{*}t/{*}p"):
                blocks.add_item(_text(paragraph))
        elif link.kind == "notesSlide":
            for shape in _shapes(parts.parse(link.path)):
                _add_shape(shape, blocks, has_bullets=False)


def _shapes(parent: Element) -> Iterator[Element]:
    for element in parent:
        if tag(element) in ("sp", "pic", "graphicFrame"):
            if _role(element) not in _MARGINS:
                yield element
        elif tag(element) != "Fallback":
            yield from _shapes(element)


def _role(shape: Element) -> str:
    placeholder = shape.find("*/{*}nvPr/{*}ph")
    return "" if placeholder is None else placeholder.get("type", "obj")


def _position(shape: Element) -> tuple[int, int]:
    """Shapes whose tops are within about a centimetre of each other are read from the left."""
    corner = shape.find(".//{*}off")
    x, y = (int(attribute(corner, axis) or 0) for axis in "xy")
    return round(y / 400_000), x


def _title(shapes: list[Element]) -> Element | None:
    """The title's placeholder, or else the first text if it is one short line."""
    if titles := [shape for shape in shapes if _role(shape) in _TITLES]:
        return titles[0]
    for shape in shapes:
        if lines := [text for text in map(_text, shape.iterfind("{*}txBody/{*}p")) if text.strip()]:
            is_title = len(lines) == 1 and len(lines[0]) < _LONGEST_TITLE and lines[0][-1] != "."
            return shape if is_title and not _role(shape) else None
    return None


def _add_shape(shape: Element, blocks: Blocks, has_bullets: bool) -> None:
    if tag(shape) == "pic":
        blocks.skip("pictures")
    elif (table := shape.find(".//{*}tbl")) is not None:
        blocks.add_table(
            [" ".join(map(_text, cell.iterfind(".//{*}p"))) for cell in row.iterfind("{*}tc")]
            for row in table.iterfind("{*}tr")
        )
    elif tag(shape) == "graphicFrame" and shape.find(".//{*}relIds") is None:
        blocks.skip("objects")
    else:
        _add_paragraphs(shape.findall("{*}txBody/{*}p"), blocks, has_bullets)


def _add_paragraphs(paragraphs: list[Element], blocks: Blocks, has_bullets: bool) -> None:
    code: list[str] = []
    numbers: dict[int, int] = {}
    for paragraph in paragraphs:
        runs = paragraph.findall("{*}r")
        if all(map(_is_code, runs)) and (runs or (code and not _text(paragraph))):
            code.append(_text(paragraph))
            continue
        blocks.add("code", "\n".join(code))
        code = []
        settings = paragraph.find("{*}pPr")
        marks = {tag(setting) for setting in (() if settings is None else settings)}
        depth = int(attribute(settings, "lvl") or 0)
        if not runs and paragraph.find(".//{*}oMath") is not None:
            blocks.add("formula", _text(paragraph))
        elif "buAutoNum" in marks:
            numbers = {level: count for level, count in numbers.items() if level <= depth}
            numbers[depth] = numbers.get(depth, 0) + 1
            blocks.add_item(_text(paragraph), depth, numbers[depth])
        elif "buChar" in marks or (has_bullets and "buNone" not in marks):
            blocks.add_item(_text(paragraph), depth)
        else:
            blocks.add("paragraph", _text(paragraph))
    blocks.add("code", "\n".join(code))


def _is_code(run: Element) -> bool:
    return bool(MONOSPACED.search(attribute(run.find("{*}rPr/{*}latin"), "typeface")))


def _text(paragraph: Element) -> str:
    return "".join(map(_run_text, paragraph))


def _run_text(run: Element) -> str:
    if tag(run) == "br":
        return "\n"
    if (formula := next(run.iter("{*}oMath"), None)) is not None:
        return inline.inline_formula(from_office(formula))
    text, look = run.findtext("{*}t") or "", run.find("{*}rPr")
    if _is_code(run):
        return inline.inline_code(text)
    if (shift := attribute(look, "baseline")) not in ("", "0", "0%"):
        return inline.lowered(text) if shift.startswith("-") else inline.raised(text)
    return inline.stressed(text) if "1" in (attribute(look, "b"), attribute(look, "i")) else text

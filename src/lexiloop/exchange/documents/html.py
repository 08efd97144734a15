"""The blocks of an HTML tree, from a web page, a chapter of an e-book or Markdown."""

import re
from collections.abc import Iterator

from lexiloop.exchange.documents import blocks as inline
from lexiloop.exchange.documents.blocks import Blocks
from lexiloop.exchange.documents.formulas import from_mathml
from lexiloop.exchange.documents.parsing import Element, all_text

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_CONTAINERS = {
    "html", "body", "main", "article", "section", "div", "p", "blockquote", "figure", "figcaption",
    "header", "footer", "aside", "address", "center", "details", "summary", "form", "fieldset",
    "dl", "dt", "dd", "li", "tr", "td", "th", "caption", "hr", "hgroup",
}  # fmt: skip
_BLOCKS = {*_CONTAINERS, *_HEADINGS, "pre", "ul", "ol", "table"}
_NOT_TEXT = {
    "head", "title", "script", "style", "noscript", "template", "svg", "iframe", "object", "video",
    "audio", "canvas", "button", "select", "textarea", "nav", "dialog", "rt", "rp", "del",
}  # fmt: skip
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
# These mark notes, page numbers and links to a heading, or repeat a formula for the eye.
_NOT_TEXT_NAMES = {
    "noteref", "doc-noteref", "pagebreak", "doc-pagebreak", "pagenum", "doc-backlink",
    "footnote-ref", "footnote-back", "footnote-backref", "headerlink", "mw-editsection", "linenos",
    "katex-html", "sr-only", "visually-hidden", "screen-reader-text", "noprint", "pg-boilerplate",
}  # fmt: skip
_NOTE_MARK = re.compile(r"\s*(?:[\[{(]\d{1,4}[\]})]|[*†¶§#↩︎]+)\s*")
_TEX_DELIMITERS = re.compile(r"^\s*(?:\\[(\[]|\$\$?)|(?:\\[)\]]|\$\$?)\s*$")
# A line is whole if it ends a sentence, or if it pairs a word with its translation.
_ENDS_LINE = re.compile(r"[.!?…][\"»”)]?$|^.{0,40}(?:^| )[-–—=] .{0,60}(?<!,)$")
_LONGEST_SHORT_LINE = 50
_STYLES = {
    **dict.fromkeys(("b", "strong", "i", "em", "dfn"), inline.stressed),
    **dict.fromkeys(("code", "kbd", "samp", "tt"), inline.inline_code),
    "sup": inline.raised,
    "sub": inline.lowered,
}


def add_html(root: Element, blocks: Blocks) -> None:
    walker = _Walker(blocks)
    walker.visit(root)
    walker.end_paragraph()


def _names(element: Element) -> list[str]:
    return " ".join(element.get(key, "") for key in ("class", "role", "epub:type")).split()


def is_hidden(element: Element) -> bool:
    if element.tag in _NOT_TEXT:
        return True
    if not element.attrib:
        return False
    names = _names(element)
    if element.get("hidden") not in (None, "until-found") or _NOT_TEXT_NAMES.intersection(names):
        return True
    if element.tag == "sup" and "reference" in names:
        return True
    if element.tag == "a" and "#" in element.get("href", ""):
        text = all_text(element)
        is_raised = (
            element.find("sup") is not None or next(element.iterancestors("sup"), None) is not None
        )
        return bool(_NOTE_MARK.fullmatch(text)) or (is_raised and len(text) < 6)
    # Wikipedia hides a formula's markup and shows a picture of it.
    return bool(_HIDDEN_STYLE.search(element.get("style", ""))) and element.find("math") is None


def _formula(element: Element) -> tuple[str, bool] | None:
    """The formula that the element is, if any, and whether it has a line of its own."""
    if element.tag == "math":
        return from_mathml(element), element.get("display") == "block"
    names = element.get("class", "").split()
    if "math" in names and element.find(".//math") is None:
        text = _TEX_DELIMITERS.sub("", _Walker(Blocks()).content(element))
        return text.strip(), element.tag == "div" or "display" in names
    return None


class _Walker:
    """Gathers text until an element that starts a new line ends the paragraph."""

    def __init__(self, blocks: Blocks) -> None:
        self._blocks = blocks
        self._parts: list[str] = []
        self._depth = -1  # of the list that is being read
        self._item: tuple[int, int | None] | None = None  # the depth and number of an open item

    def end_paragraph(self) -> None:
        text, self._parts = "".join(self._parts), []
        if not text.strip():
            return
        if self._item:
            self._blocks.add_item(text, *self._item)
            self._item = None
        else:
            self._blocks.add("paragraph", text)

    def visit(self, element: Element) -> None:
        name = element.tag
        if is_hidden(element):
            return
        if (formula := _formula(element)) and formula[1]:
            self.end_paragraph()
            self._blocks.add("formula", formula[0])
        elif name in _BLOCKS:
            self.end_paragraph()
            self._block(element)
            self.end_paragraph()
        elif name == "br" and self._ends_paragraph(element):
            self.end_paragraph()
        elif not formula and len(element) and next(element.iter(*_BLOCKS), None) is not None:
            self._children(element)
        else:
            self._parts.append(self._inline(element))

    def content(self, element: Element) -> str:
        """All that is within an element, as one line."""
        parts = [element.text or ""]
        for child in element:
            parts += ["" if is_hidden(child) else self._inline(child), child.tail or ""]
        return "".join(parts)

    def _inline(self, element: Element) -> str:
        if formula := _formula(element):
            return inline.inline_formula(formula[0])
        if element.tag == "img":
            self._blocks.skip("pictures")
        text = self.content(element)
        if element.tag == "br" or element.tag in _BLOCKS:
            return f"\n{text}\n" if text else "\n"
        return _STYLES.get(element.tag, str)(text)

    def _children(self, element: Element) -> None:
        self._parts.append(element.text or "")
        for child in element:
            self.visit(child)
            self._parts.append(child.tail or "")

    def _block(self, element: Element) -> None:
        name = element.tag
        if name in _HEADINGS:
            self._blocks.add("heading", self.content(element), _HEADINGS[name])
        elif name == "pre":
            self._preformatted(element)
        elif name in ("ul", "ol"):
            self._list(element)
        elif name == "table" and (rows := _data_rows(element)):
            for caption in element.iterchildren("caption"):
                self._blocks.add("paragraph", self.content(caption))
            self._blocks.add_table([self.content(cell) for cell in row] for row in rows)
        elif name == "dl":
            self._definitions(element)
        else:
            self._children(element)

    def _preformatted(self, element: Element) -> None:
        text = self.content(element)
        self._blocks.add(
            "formula" if element.find("code[@class='language-math']") is not None else "code", text
        )

    def _list(self, element: Element) -> None:
        start = element.get("start", "1")
        number = int(start) if start.isdecimal() and len(start) < 7 else 1
        self._depth += 1
        for child in element:
            if child.tag == "li":
                self._item = (self._depth, number if element.tag == "ol" else None)
                number += 1
            self.visit(child)
            self._item = None
        self._depth -= 1
        if self._depth < 0:
            self._blocks.end_list()

    def _definitions(self, element: Element) -> None:
        """A term and its description are one paragraph, as in a glossary."""
        for child in element:
            if child.tag == "dt":
                self.end_paragraph()
                self._parts.append(inline.stressed(self.content(child).strip().rstrip(":")))
            elif child.tag == "dd" and self._parts:
                self._parts.append(": ")
                first = child[0] if len(child) and not (child.text or "").strip() else None
                if first is not None and first.tag == "p":
                    first.tag = "span"
                self._children(child)
                self.end_paragraph()
            else:
                self.visit(child)

    def _ends_paragraph(self, line_break: Element) -> bool:
        """Old pages part their paragraphs with line breaks, which also stand within sentences."""
        line = self._parts[-1].strip() if self._parts else ""
        following = (line_break.tail or "").lstrip()
        goes_on = following[:1].islower() or len(line) > _LONGEST_SHORT_LINE
        return not self._item and (not goes_on or bool(_ENDS_LINE.search(line)))


def _data_rows(table: Element) -> list[list[Element]]:
    """The cells of each row, or nothing if the table only lays out a page."""
    if next(table.iterdescendants("table", "pre", *_HEADINGS), None) is not None:
        return []
    rows = [list(_cells(row)) for row in table.iter("tr") if not is_hidden(row)]
    has_columns = any(sum(bool(all_text(cell).strip()) for cell in row) > 1 for row in rows)
    holds_page = any(len(cell.findall(".//p")) > 3 for row in rows for cell in row)
    return rows if has_columns and not holds_page else []


def _cells(row: Element) -> Iterator[Element]:
    for cell in row.iterchildren("td", "th"):
        yield cell
        span = cell.get("colspan", "")
        for _ in range(int(span) - 1 if span.isdecimal() and len(span) < 3 else 0):
            yield row.makeelement("td")

"""An HTML letter as the plain text that its sender's program would have written."""

import re

from lxml import etree

_UNSEEN = {"head", "script", "style", "title"}
_BLOCKS = {"p", "div", "li", "tr", "hr", "pre", "table", "blockquote", *(f"h{n}" for n in "123456")}
_SIGNATURE = re.compile(
    r"\b(gmail_signature|moz-signature|Signature|ms-outlook-mobile-signature)\b"
)
_QUOTE = re.compile(r"\byahoo_quoted\b")
_INDENT = re.compile(r"border: ?none")  # how Gmail indents what its user types
_SPACES = " \t\n\r"
_HIDDEN = re.compile(r"display: ?none")


class _Writer:
    """Takes the parser's events, so no tree is built."""

    def __init__(self, keep_quotes: bool) -> None:
        self._keep_quotes = keep_quotes
        self._pieces = ["\n"]
        self._skipped_depth = 0
        self._preformatted = 0
        self._links: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        names = f"{attributes.get('class', '')} {attributes.get('id', '')}"
        style = attributes.get("style", "")
        hidden = tag in _UNSEEN or _HIDDEN.search(style)
        indents = _INDENT.search(style) and attributes.get("type") != "cite"
        is_quote = (tag == "blockquote" and not indents) or _QUOTE.search(names)
        if self._skipped_depth or hidden or _SIGNATURE.search(names):
            self._skipped_depth += 1
        elif is_quote and not self._keep_quotes:
            self._pieces.append("\n>\n")
            self._skipped_depth += 1
        elif tag == "br":
            self._pieces.append("\n")
        elif tag == "a":
            self._links.append(attributes.get("href", ""))
        elif tag in _BLOCKS:
            self._preformatted += tag == "pre"
            self._end_line()

    def end(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= 1
        elif tag == "a":
            # A teacher's "see here" is of no use without its address.
            link = self._links.pop()
            if link.startswith("http") and link.rstrip("/") not in self._pieces[-1]:
                self._pieces.append(f" ({link})")
        elif tag in ("td", "th"):
            self._pieces.append("\t")
        elif tag in _BLOCKS:
            self._preformatted -= tag == "pre"
            self._end_line()

    def data(self, text: str) -> None:
        if self._skipped_depth:
            return
        if self._preformatted:
            # No-break spaces outlast the trimming of lines, so code keeps its indentation.
            self._pieces.append(text.expandtabs(4).replace(" ", "\xa0"))
        elif text.strip(_SPACES) or not self._pieces[-1].endswith("\n"):
            self._pieces.append(re.sub(f"[{_SPACES}]+", " ", text))

    def close(self) -> str:
        lines = "".join(self._pieces).split("\n")
        return "\n".join(line.strip(_SPACES).replace("\xa0", " ") for line in lines)

    def _end_line(self) -> None:
        if not self._pieces[-1].endswith("\n"):
            self._pieces.append("\n")


def html_to_text(html: str, keep_quotes: bool = False) -> str:
    """The visible text. A quotation becomes one `>` line, and a marked signature is dropped."""
    writer = _Writer(keep_quotes)
    parser = etree.HTMLParser(target=writer, encoding="utf-8")  # type: ignore[arg-type]
    return str(etree.fromstring(html.encode() or b" ", parser))

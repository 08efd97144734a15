"""Markdown, which is turned into HTML first, since it may hold HTML of its own."""

import re
from html import escape

from markdown_it import MarkdownIt
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from lexiloop.exchange.documents.blocks import Blocks
from lexiloop.exchange.documents.decoding import read_text
from lexiloop.exchange.documents.errors import MAX_TAGS, Cause, DocumentError, check_length
from lexiloop.exchange.documents.html import add_html
from lexiloop.exchange.documents.parsing import parse_html

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(\w[\w-]*:.*\n(?:.*\n){0,100}?)(?:---|\.\.\.)[ \t]*\n")
_TITLE = re.compile(r"^title:(.*)", re.MULTILINE)
_HEADING_ID = re.compile(r"^(#.*) \{[#.][^{}\n]*\}[ \t]*$", re.MULTILINE)


def read(data: bytes, blocks: Blocks) -> None:
    text = read_text(data)
    check_length(len(text), text.count("\n") // 2)
    # The parser makes an object of each of these signs.
    if sum(map(text.count, "*_[]`|<>$")) > MAX_TAGS // 4:
        raise DocumentError(Cause.TOO_COMPLEX)
    if front := _FRONT_MATTER.match(text):
        title = _TITLE.search(front[1])
        blocks.title = title[1].strip(" \t\"'") if title else ""
        text = text[front.end() :]
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(footnote_plugin).use(deflist_plugin)
    # With these options, "$5 and $6" holds no formula.
    parser.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
        renderer=lambda formula, _: escape(formula),
    )
    add_html(parse_html(parser.render(_HEADING_ID.sub(r"\1", text))), blocks)

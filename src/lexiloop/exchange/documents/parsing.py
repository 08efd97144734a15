"""Turns untrusted bytes into an XML or HTML tree."""

import codecs
import posixpath
import re
from contextlib import suppress
from typing import TypeAlias
from urllib.parse import unquote

from lxml import etree

from lexiloop.exchange.documents.decoding import read_text
from lexiloop.exchange.documents.errors import MAX_TAGS, Cause, DocumentError

Element: TypeAlias = etree._Element

_DECLARED = re.compile(
    rb"<(?:\?xml|meta)[^<>]{0,200}(?:charset|encoding)=[\"']?([\w-]{1,30})", re.I
)


def read_markup(data: bytes) -> str:
    """The text of HTML or XML, which may name its own code page."""
    if declared := _DECLARED.search(data[:4096]):
        with suppress(LookupError):
            name = codecs.lookup(declared[1].decode()).name
            if name.startswith(("cp", "koi", "iso8859", "mac")):
                # Browsers read Latin-1 as the Windows code page, and pages rely on it.
                return read_text(data, ("cp1252" if name == "iso8859-1" else name,))
    return read_text(data)


def check_markup(data: bytes, max_tags: int = MAX_TAGS) -> None:
    if data.count(b"<") > max_tags or data.count(b'="') > 2 * max_tags:
        raise DocumentError(Cause.TOO_COMPLEX)


def parse_xml(data: bytes, encoding: str | None = None, recover: bool = False) -> Element:
    """Entities are never expanded, so a file can neither swell nor name another file."""
    check_markup(data)
    parser = etree.XMLParser(
        encoding=encoding,
        recover=recover,
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError:
        # Pandoc leaves a prefix undeclared for a formula in a slide's table. No text is lost by it.
        if not recover and {error.domain_name for error in parser.error_log} == {"NAMESPACE"}:
            return parse_xml(data, encoding, recover=True)
        root = None
    if root is None:
        raise DocumentError(Cause.DAMAGED)
    return root


def parse_html(text: str) -> Element:
    data = text.encode(errors="ignore")
    check_markup(data)
    # A saved page may hold a picture or a script that is larger than libxml2 takes by default.
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(data, parser) if data.strip() else None
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise DocumentError(Cause.TOO_COMPLEX)
    return etree.Element("html") if root is None else root


def tag(element: Element) -> str:
    """The name without its namespace, which differs between versions of a format."""
    name = element.tag
    return name.rpartition("}")[2] if isinstance(name, str) else ""


def attribute(element: Element | None, name: str) -> str:
    """The value of an attribute in any namespace, or "" if it or the element is missing."""
    for key, value in () if element is None else element.items():
        if str(key).rpartition("}")[2] == name:
            return str(value)
    return ""


def all_text(element: Element | None) -> str:
    return "" if element is None else "".join(map(str, element.itertext()))


def member_path(source: str, link: str) -> str:
    """The member of an archive that a link in the member `source` leads to."""
    path = posixpath.join(posixpath.dirname(source), unquote(link.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/")

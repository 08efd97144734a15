"""EPUB books, in the order of their spine."""

import re
from zipfile import ZipFile

from lexiloop.exchange.containers import open_zip, unpack
from lexiloop.exchange.documents.blocks import Blocks
from lexiloop.exchange.documents.errors import MAX_STREAMED_TAGS, Cause, DocumentError
from lexiloop.exchange.documents.html import add_html
from lexiloop.exchange.documents.parsing import (
    all_text,
    attribute,
    member_path,
    parse_html,
    parse_xml,
    read_markup,
)
from lexiloop.exchange.limits import check_unpacked_size

_CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"
# To an HTML parser, XHTML's <title/> or <script/> would swallow the rest of the chapter.
_SELF_CLOSED = re.compile(r"<(title|script|style|textarea|iframe|a|span|div|p)\b([^<>]*)/>")


def read(data: bytes, blocks: Blocks) -> None:
    with open_zip(data) as archive:
        chapters = _chapters(archive, blocks)
        if _encrypted(archive) & set(chapters):
            raise DocumentError(Cause.LOCKED)
        # Some books spell a name in another case than their archive does.
        members = {name.lower(): name for name in archive.namelist()}
        present = [members[name.lower()] for name in chapters if name.lower() in members]
        if not present:
            raise DocumentError(Cause.DAMAGED)
        blocks.skip("damaged parts", len(chapters) - len(present))
        check_unpacked_size(sum(archive.getinfo(name).file_size for name in present))
        tags = 0
        for name in present:
            text = read_markup(unpack(archive, name))
            if (tags := tags + text.count("<")) > MAX_STREAMED_TAGS // 3:
                raise DocumentError(Cause.TOO_COMPLEX)
            root = parse_html(_SELF_CLOSED.sub(r"<\1\2></\1>", text))
            blocks.skip("pictures", len(root.findall(".//image")))
            add_html(root, blocks)


def _chapters(archive: ZipFile, blocks: Blocks) -> list[str]:
    """The text's files in reading order, without the table of contents. Also sets the title."""
    path = attribute(parse_xml(unpack(archive, _CONTAINER)).find(".//{*}rootfile"), "full-path")
    package = parse_xml(unpack(archive, path), recover=True)
    blocks.title = all_text(package.find(".//{*}title"))
    files = {
        item.get("id"): member_path(path, item.get("href", ""))
        for item in package.iterfind(".//{*}item")
        if "html" in item.get("media-type", "html") and "nav" not in item.get("properties", "")
    }
    order = (reference.get("idref") for reference in package.iterfind(".//{*}itemref"))
    return list(dict.fromkeys(files[one] for one in order if one in files))


def _encrypted(archive: ZipFile) -> set[str]:
    """A book without DRM may list its fonts here."""
    if _ENCRYPTION not in archive.namelist():
        return set()
    references = parse_xml(unpack(archive, _ENCRYPTION)).iterfind(".//{*}CipherReference")
    return {member_path("", reference.get("URI", "")) for reference in references}

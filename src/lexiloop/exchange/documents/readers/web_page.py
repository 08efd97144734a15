"""A saved web page, without the site's menus, banners and comments."""

import email
import re

from lexiloop.exchange.documents.blocks import Blocks, clean
from lexiloop.exchange.documents.formats import SAVED_AS_ONE_FILE
from lexiloop.exchange.documents.html import add_html, is_hidden
from lexiloop.exchange.documents.parsing import Element, all_text, parse_html, read_markup
from lexiloop.exchange.documents.readers.plain import add_text

_SITE_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu"}
_SITE_NAMES = re.compile(
    r"(?:^|[\s_-])(?:nav|navbar|navbox|navigation|navheader|navfooter|menu|sidebar|sphinxsidebar"
    r"|breadcrumbs?|footer|masthead|cookies?|consent|banner|share|sharing|social|related|comments"
    r"|promo|ads?|advert\w*|newsletter|subscribe|popup|modal|pagination|toc|catlinks|skip)"
    r"(?:$|[\s_-])",
    re.IGNORECASE,
)
_BOXES = ("div", "section", "ul", "ol", "dl", "table", "td", "form", "header", "footer", "aside")


def read(data: bytes, blocks: Blocks) -> None:
    root = parse_html(read_markup(_unwrapped(data)))
    title = clean(all_text(root.find("head/title")))
    heading = next(filter(None, (clean(all_text(one)) for one in root.iter("h1"))), "")
    # The title of a page often ends with the name of its site.
    blocks.title = heading if heading and title.startswith(heading) else title
    sizes = _measure(root)
    content = _main_content(root, sizes)
    if text := _preformatted_book(content, sizes):
        add_text(text, blocks)
        return
    for box in list(content.iterdescendants(*_BOXES)):
        if _belongs_to_site(box, sizes, sizes[content][0]):
            box.set("hidden", "")
    add_html(content, blocks)


def _unwrapped(data: bytes) -> bytes:
    """A phone's browser saves a page with its pictures as one MIME message (.mht)."""
    if not SAVED_AS_ONE_FILE.match(data[:4096].decode("latin-1")):
        return data
    parts = email.message_from_bytes(data).walk()
    page = next((part for part in parts if part.get_content_type() == "text/html"), None)
    content = page.get_payload(decode=True) if page else None
    return content if isinstance(content, bytes) else b""


def _measure(root: Element) -> dict[Element, tuple[int, int]]:
    """How many characters each element shows outside links, and how many within them."""
    sizes: dict[Element, tuple[int, int]] = {}
    for element in reversed(list(root.iter())):
        text, links = len((element.text or "").strip()), 0
        for child in element:
            text += sizes[child][0] + len((child.tail or "").strip())
            links += sizes[child][1]
        if is_hidden(element):
            text = links = 0
        sizes[element] = (0, text + links) if element.get("href") else (text, links)
    return sizes


def _main_content(root: Element, sizes: dict[Element, tuple[int, int]]) -> Element:
    """What the page marks as its content, if that holds a fair share of its text."""
    content = root
    for path, share in ((".//*[@role='main']", 0.2), (".//main", 0.2), (".//article", 0.6)):
        largest = max(content.iterfind(path), key=sizes.__getitem__, default=None)
        if largest is not None and sizes[largest][0] > share * sizes[content][0]:
            content = largest
    return content


def _preformatted_book(content: Element, sizes: dict[Element, tuple[int, int]]) -> str:
    """Some libraries serve a whole book as wrapped text within `<pre>`."""
    for box in content.iter("pre"):
        if sizes[box][0] > max(2000, 0.8 * sizes[content][0]) and box.find("code") is None:
            return all_text(box)
    return ""


def _belongs_to_site(box: Element, sizes: dict[Element, tuple[int, int]], total: int) -> bool:
    text, links = sizes[box]
    if text > total / 2:
        return False
    if box.get("role") in _SITE_ROLES or box.tag in ("footer", "form"):
        return True
    if box.tag == "aside":
        return "note" not in f"{box.get('class')} {box.get('role')}"
    if box.tag == "header" and box.find(".//h1") is None:
        return next(box.iterancestors("article", "section", "main"), None) is None
    # A section's id is made of its heading, which may well be "Social change".
    has_heading = len(box) > 0 and box[0].tag in ("h1", "h2", "h3", "h4", "span")
    names = f"{box.get('class', '')} {'' if has_heading else box.get('id', '')}"
    if _SITE_NAMES.search(names) and box.find(".//h1") is None:
        return True
    if text < 50 and box.find("p/a[@rel='next']") is not None:
        return True
    return box.tag != "td" and links > 4 * text and len(box.findall(".//a[@href]")) > 2

"""Every link in the manual leads somewhere, and so does every page that a file names."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = sorted(
    [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("benchmarks/*.md")]
)
MARKDOWN = MarkdownIt().enable("table")


def links(page):
    html = MARKDOWN.render(page.read_text("utf-8"))
    found = map(urlsplit, re.findall(r'<(?:a href|img src)="([^"]*)"', html))
    return [
        ((page.parent / unquote(link.path or page.name)).resolve(), unquote(link.fragment))
        for link in found
        if not link.scheme
    ]


def anchors(page):
    """The ids that GitHub gives to the page's headings."""
    html = MARKDOWN.render(page.read_text("utf-8"))
    headings = re.findall(r"<h\d>(.*?)</h\d>", html)
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files_and_headings_that_exist(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    reached, waiting = set(), [(ROOT / "README.md").resolve()]
    while waiting:
        reached.add(page := waiting.pop())
        waiting += {file for file, _ in links(page) if file.suffix == ".md"} - reached
    assert {page.resolve() for page in PAGES} <= reached


def test_pages_that_settings_messages_and_comments_name_exist():
    patterns = [".env.example", "deploy/*", "src/**/*.py", "src/**/*.ftl", "benchmarks/**/*.py"]
    named = {
        name
        for pattern in patterns
        for file in ROOT.glob(pattern)
        for name in re.findall(r"\b(?:docs|benchmarks)/[\w/-]+\.md", file.read_text("utf-8"))
    }
    assert "docs/operator.md" in named
    assert [name for name in named if not (ROOT / name).exists()] == []

"""Web pages, e-books and Word files."""

import pytest

from lexiloop.exchange.documents import Unread
from tests.exchange.documents.making import docx, epub, outline, read, spoken, zipped

ARTICLE = "The council voted on Monday to reopen the old bridge, which has stood closed for years."
LINKS = "<a href='/1'>World</a> <a href='/2'>Sport</a> <a href='/3'>Weather</a>"


@pytest.mark.parametrize("box", ["article", "main", "div"])
def test_a_saved_page_loses_its_site(box):
    document = read(
        "<!DOCTYPE html><title>Bridge reopens | The Post</title><script>var a = '<p>';</script>"
        f"<header>The Post</header><nav>Home</nav><div>{LINKS}</div>"
        "<div class='cookie-notice'>We use cookies.</div>"
        f"<{box}><h1>Bridge reopens</h1><p>{ARTICLE}<sup><a href='#n1'>1</a></sup>"
        f"<p hidden>Log in<p>It is <b>sa</b>fe<br>now.<div class='share'>Share this</div></{box}>"
        "<aside>Most read</aside><footer>All rights reserved.</footer>"
    )
    assert document.title == "Bridge reopens"
    assert list(document.paragraphs()) == ["Bridge reopens", ARTICLE, "It is safe now."]


def test_a_section_is_not_taken_for_a_menu_by_its_id():
    page = f"<p>{ARTICLE}</p><section id='social-change'><h2>Social change</h2><p>It is slow."
    assert spoken(page)[1:] == ["Social change", "It is slow."]


@pytest.mark.parametrize("encoding", ["koi8-r", "utf-8"])
def test_a_page_names_its_code_page_rightly_or_wrongly(encoding):
    assert spoken("<meta charset=koi8-r><p>Ещё раз".encode(encoding)) == ["Ещё раз"]


def test_a_link_is_text_but_a_reference_mark_is_not():
    page = "<p>See <a class='reference' href='a#b'>lists</a><sup class='reference'>[a]</sup>."
    assert spoken(page) == ["See lists."]


def test_a_page_that_a_phone_saved_as_one_file():
    saved = (
        'From: <Saved by Blink>\nContent-Type: multipart/related;\n\tboundary="B"\n\n--B\n'
        "Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
        "<p>El ni=C3=B1o duer=\nme.</p>\n--B\nContent-Type: text/css\n\np { margin: 0 }\n--B--\n"
    )
    assert spoken(saved.replace("\n", "\r\n"), "page.mht") == ["El niño duerme."]


def test_line_breaks_part_the_pairs_of_a_word_list():
    assert spoken("<p>cat - gato<br>dog - perro</p>") == ["cat - gato", "dog - perro"]


def test_mathml_without_its_tex():
    page = "<p>So <math><mfrac><mi>a</mi><msup><mi>b</mi><mn>2</mn></msup></mfrac></math> grows."
    assert outline(read(page)) == [("paragraph", "So $a/(b^2)$ grows.")]


def test_a_book_follows_its_spine_and_reports_a_missing_chapter():
    chapters = {"a": "<html><head><title/></head><p>Second.</p></html>", "z": "<p>First.</p>"}
    fonts = {"META-INF/encryption.xml": '<e><CipherReference URI="a/font.otf"/></e>'}
    document = read(epub(chapters, ["z", "lost", "a"], fonts))
    assert document.prose == "First.\n\nSecond."
    assert document.unread == (Unread("damaged parts", 1),)


@pytest.mark.parametrize("pack", [bytes, lambda data: zipped({"book.fb2": data})])
def test_fictionbook_without_notes_pictures_or_catalogue(pack):
    book = (
        '<?xml version="1.0" encoding="windows-1251"?><FictionBook><description>'
        "<genre>prose</genre><book-title>Река</book-title></description><body><section>"
        '<title><p>Глава 1</p></title><p>Хлеб &amp; соль&nbsp;& вода<a type="note">1</a>.'
        '</p></section></body><body name="notes"><section><p>Сноска.</p></section></body>'
        '<binary id="c.jpg">QUJDRA==</binary></FictionBook>'
    )
    document = read(pack(book.encode("cp1251")))
    assert document.title == "Река"
    assert outline(document) == [("heading", "Глава 1"), ("paragraph", "Хлеб & соль & вода.")]


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{content}</w:p>"


def test_tracked_changes_are_accepted_and_hidden_text_is_left_out():
    first = (
        run("The exam is on ")
        + "<w:del><w:r><w:delText>Monday</w:delText></w:r></w:del>"
        + f"<w:moveFrom>{run('moved')}</w:moveFrom><w:ins>{run('Fri')}{run('day ')}</w:ins>"
        + run("answer", "<w:vanish/>")
        + "<w:r><w:instrText>PAGEREF x</w:instrText></w:r>"
    )
    body = paragraph(first, "<w:rPr><w:del/></w:rPr>") + paragraph(run("at noon."))
    assert spoken(docx(body)) == ["The exam is on Friday at noon."]


@pytest.mark.parametrize(
    "style",
    [
        '<w:name w:val="heading 2"/>',
        '<w:name w:val="Заголовок 2"/>',
        '<w:name w:val="Título 2"/>',
        '<w:name w:val="Mine"/><w:pPr><w:outlineLvl w:val="1"/></w:pPr>',
        '<w:name w:val="Mine"/><w:basedOn w:val="base"/>',
    ],
)
def test_heading_styles_by_any_name(style):
    styles = (
        f'<w:style w:styleId="a3">{style}</w:style>'
        '<w:style w:styleId="base"><w:name w:val="heading 2"/></w:style>'
    )
    [block] = read(docx(paragraph(run("Мост"), '<w:pStyle w:val="a3"/>'), styles)).blocks
    assert (block.kind, block.level) == ("heading", 2)


def test_headings_made_by_hand():
    body = (
        paragraph(run("Bridges", '<w:b/><w:sz w:val="32"/>'))
        + paragraph(run("The old one", "<w:b/>"))
        + paragraph(run(ARTICLE))
    )
    assert [block.level for block in read(docx(body)).blocks] == [1, 2, 0]


def test_a_text_box_is_read_once():
    box = f"<w:txbxContent>{paragraph(run('In the box.'))}</w:txbxContent>"
    both = f"<w:r><Choice>{box}</Choice><Fallback>{box}</Fallback></w:r>"
    assert spoken(docx(paragraph(run("Outside.") + both))) == ["Outside.", "In the box."]

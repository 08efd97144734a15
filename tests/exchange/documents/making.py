"""Small documents, made to hold what the programs that wrote `files/` do not write."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from lexiloop.exchange.documents import read_document

FILES = Path(__file__).parent / "files"
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "code": "Courier"}


def read(content, name=""):
    return read_document(content.encode() if isinstance(content, str) else content, name)


def outline(document):
    return [(block.kind, block.text) for block in document.blocks]


def spoken(content, name=""):
    return list(read(content, name).paragraphs())


def zipped(members):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def docx(body, styles="", prolog=""):
    link = '<Relationship Id="1" Type="http://example.org/styles" Target="styles.xml"/>'
    return zipped(
        {
            "word/document.xml": f"{prolog}<w:document {WORD}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {WORD}>{styles}</w:styles>",
            "word/_rels/document.xml.rels": f"<Relationships>{link}</Relationships>",
        }
    )


def epub(chapters, spine, more=None):
    items = "".join(f'<item id="{name}" href="{name}.xhtml"/>' for name in spine)
    order = "".join(f'<itemref idref="{name}"/>' for name in spine)
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="a/b.opf"/></container>',
            "a/b.opf": f"<package><manifest>{items}</manifest><spine>{order}</spine></package>",
            **{f"a/{name}.xhtml": text for name, text in chapters.items()},
            **(more or {}),
        }
    )


def line(text, y, x=72, size=10, font="plain"):
    """What draws a line of a PDF, `y` points from the top."""
    encoded = text.encode("cp1252").hex()
    return f"BT /{font} {size} Tf {x} {800 - y} Td <{encoded}> Tj ET\n"


def lines(texts, y=100, x=72, **style):
    return "".join(line(text, y + 12 * n, x, **style) for n, text in enumerate(texts))


def pdf(*pages):
    fonts = "".join(
        f"/{key} <</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
        for key, name in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 600 800]>>",
    ]
    for page in pages:
        resources = f"/Resources<</Font<<{fonts}>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(page)}>>stream\n{page}\nendstream")
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer<</Root 1 0 R/Size {len(objects) + 1}>>\nstartxref\n{len(text)}\n%%EOF"
    return (text + table + trailer).encode()

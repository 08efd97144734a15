"""The text of a PDF, worked out from where its lines stand."""

import textwrap

import pytest

from lexiloop.exchange.documents import Cause, DocumentError, Unread
from tests.exchange.documents.making import line, lines, outline, pdf, read, spoken

STORY = (
    "The old ferry left the harbour at dawn, and nobody on the quay had the heart to wave as it "
    "slid past the lighthouse and turned towards the open sea, where the wind was already rising "
    "and the first white crests had begun to show, so that the captain, who had crossed these "
    "straits for thirty years, sent every passenger below and lashed the wheel with his own belt."
)
PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def test_a_paragraph_runs_on_past_running_heads_and_page_numbers():
    rows = textwrap.wrap(STORY, 45)
    pages = [
        line("THE FERRY" if n % 2 else "A. Writer", 40)
        + lines(rows[2 * n : 2 * n + 2])
        + line(f"Page {n + 7} of 90", 760, 280)
        for n in range(5)
    ]
    [block] = read(pdf(*pages)).blocks
    assert (block.text, block.page) == (STORY, 1)


def test_pages_that_say_the_same_are_not_running_heads():
    assert spoken(pdf(*[lines(textwrap.wrap(STORY, 70))] * 4)) == [STORY] * 4


def test_pages_of_one_line_keep_it():
    texts = [f"This is exercise {n}." for n in range(4)]
    assert spoken(pdf(*(line(text, 100) for text in texts))) == texts


def test_a_scanners_stamp_is_no_text():
    with pytest.raises(DocumentError) as caught:
        read(pdf(*[PICTURE + line("Scanned with the free version of an app", 780)] * 3))
    assert caught.value.cause is Cause.SCAN


def test_a_footnote_does_not_cut_a_sentence():
    rows = textwrap.wrap(STORY, 70)
    first = lines(rows[:3]) + line("It was built in 1911.", 700, size=8)
    assert spoken(pdf(first, lines(rows[3:]))) == ["It was built in 1911.", STORY]


@pytest.mark.parametrize("order", ["by column", "right first", "by row"])
def test_two_columns_in_whatever_order_they_were_drawn(order):
    rows = textwrap.wrap(STORY, 40)
    left = [line(text, 100 + 12 * n) for n, text in enumerate(rows[:5])]
    right = [line(text, 100 + 12 * n, 290) for n, text in enumerate(rows[5:])]
    drawn = {
        "by column": left + right,
        "right first": right + left,
        "by row": [one for pair in zip(left, right, strict=True) for one in pair],
    }
    title = line("A crossing that nobody on board would forget", 60, size=18)
    assert spoken(pdf(title + "".join(drawn[order])))[1:] == [STORY]


@pytest.mark.parametrize(
    ("first", "second", "word"),
    [
        ("infor-", "mation", "information"),
        ("well-", "known", "well-known"),
        ("under-", "taken", "undertaken"),
        ("signal-to-", "noise", "signal-to-noise"),
        ("Kuech-", "ly", "Kuechly"),
        ("anti-", "American", "anti-American"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(first, second, word):
    page = lines([f"All that the paper said of the {first}", f"{second} matter was wrong."])
    assert spoken(pdf(page)) == [f"All that the paper said of the {word} matter was wrong."]


def test_headings_by_their_type():
    page = (
        line("Ships", 50, size=20)
        + line("Ferries", 80, size=14)
        + line("The last one", 110, font="bold")
        + lines(textwrap.wrap(STORY, 80), 130)
    )
    document = read(pdf(page))
    assert [block.level for block in document.blocks] == [1, 2, 3, 0]
    assert document.title == "Ships"


def test_a_table_with_a_wrapped_cell():
    page = (
        line("Ship", 100) + line("Fate", 100, 200)
        + line("Aurora", 118) + lines(["Sold abroad", "in 1950"], 118, 200)
        + line("Vega", 148) + line("Sunk", 148, 200)
    )  # fmt: skip
    assert outline(read(pdf(page))) == [
        ("table", "Ship | Fate\nAurora | Sold abroad in 1950\nVega | Sunk")
    ]


def test_a_slanted_watermark_and_a_table_of_contents_are_left_out():
    stamp = "BT /plain 40 Tf 0.7 0.7 -0.7 0.7 150 300 Tm (DRAFT) Tj ET\n"
    contents = lines(f"Part {n} . . . . . . . . . . {n}" for n in range(1, 5))
    assert spoken(pdf(contents, stamp + lines(textwrap.wrap(STORY, 70)))) == [STORY]


def test_scanned_pages_among_others_are_reported():
    document = read(pdf(lines(textwrap.wrap(STORY, 70)), PICTURE, ""))
    assert document.unread == (Unread("scanned pages", 1, (2,)),)


@pytest.mark.parametrize(
    ("drawn", "text"),
    [("Ïðèâåò, ìèð", "Привет, мир"), ("La canci´on del ni˜no", "La canción del niño")],
)
def test_the_letters_of_old_tex_fonts(drawn, text):
    assert spoken(pdf(line(drawn, 100))) == [text]

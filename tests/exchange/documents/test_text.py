"""Plain text, Markdown and subtitles as people save them."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.exchange.documents import DocumentError
from tests.exchange.documents.making import outline, read, spoken

STORY = [
    "The old ferry left the harbour at dawn, and nobody on the quay had the heart to wave. Anna "
    "watched the grey water until the last roofs of Bergen were gone.",
    "By noon the wind had turned. The captain, who had crossed these straits for thirty years, "
    "sent every passenger below and lashed the wheel.",
]
RUSSIAN = "Вечером мы долго сидели у реки и говорили о том, как быстро прошло это лето."
SPANISH = "¿Quién enseñó a la niña esa canción? Nadie lo sabía, pero sonaba cada mañana."
ASS = (
    "[Script Info]\nScriptType: v4.00+\n\n[Events]\n"
    "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((RUSSIAN, one) for one in ("utf-8-sig", "utf-16", "utf-32", "cp1251", "koi8-r", "cp866")),
        (SPANISH, "cp1252"),
    ],
    ids=lambda value: value[:9],
)
def test_encodings(text, encoding):
    assert read(f"{text}\r\n".encode(encoding), "story.txt").prose == text


@pytest.mark.parametrize("width", [40, 72, 1000])
@pytest.mark.parametrize(("indent", "between"), [("", "\n\n"), ("   ", "\n")])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_wrapping_changes_nothing(width, indent, between, line_end):
    text = between.join(textwrap.fill(one, width, initial_indent=indent) for one in STORY)
    assert spoken(text.replace("\n", line_end)) == STORY


def test_a_list_of_words_keeps_its_lines():
    words = ["to give up - darse por vencido", "to look after - cuidar de alguien", "cat - gato"]
    assert spoken("\n".join(words)) == words


def test_what_cannot_be_seen_is_dropped():
    text = "The ﬁrst in\xadfor\xadmation\u200b came\xa0late[12] from https://example.org/a today."
    assert spoken(text) == ["The first information came late from today."]


def test_the_headings_of_plain_text():
    text = f"Chapter 1\n\n{STORY[0]}\n\n1.2 The storm\n\n{STORY[1]}\n\n1. Eggs\n2. Milk\n"
    assert [(block.kind, block.level) for block in read(text).blocks] == [
        ("heading", 1),
        ("paragraph", 0),
        ("heading", 2),
        ("paragraph", 0),
        ("list", 0),
    ]


@pytest.mark.parametrize(
    "spoil", [str, lambda text: text.replace(" ", "\xa0").replace("\n", " \n")]
)
def test_markdown_keeps_inline_code_out_of_prose(spoil):
    text = (
        "---\ntitle: 'Sums'\n---\n## Cost\n\nUse `x += 1` and $y^2$ for **totals** of $5 or $6.\n"
    )
    document = read(spoil(text), "a.md")
    assert document.title == "Sums"
    assert outline(document) == [
        ("heading", "Cost"),
        ("paragraph", "Use `x += 1` and $y^2$ for totals of $5 or $6."),
    ]
    assert document.prose == "Cost\n\nUse and for totals of $5 or $6."


def srt(*cues):
    return "\n".join(
        f"{n}\n00:00:{n:02},000 --> 00:00:{n:02},900\n{cue}\n" for n, cue in enumerate(cues, 1)
    )


@pytest.mark.parametrize(
    "spoil", [str, lambda text: text.replace("\n\n", "\n").replace(",000", ".0")]
)
def test_cues_become_sentences_without_markup_sounds_or_speakers(spoil):
    text = srt(
        "<i>When I was young,</i>\nI lived in a small...",
        "...house near London.",
        "- [door slams] Who is it?\n- JOHN: It's me.",
        "{\\an8}I counted to\n42",
        "(sighs) and stopped.",
        "Subtitles by Someone",
    )
    assert spoken(spoil(text), "film.txt") == [
        "When I was young, I lived in a small house near London.",
        "Who is it?",
        "It's me.",
        "I counted to 42 and stopped.",
    ]


def test_webvtt_notes_ids_and_voices_are_not_spoken():
    text = (
        "WEBVTT\n\nSTYLE\n::cue { color: red }\n\nfirst\n00:01.000 --> 00:02.000 align:start\n"
        "<v Ann>Salt &amp; pepper\n\nNOTE check this\n\n"
        "second\n00:02.000 --> 00:03.000\n<v Bob>Yes\n"
    )
    assert spoken(text) == ["Salt & pepper", "Yes"]


def test_rolling_captions_say_each_word_once():
    text = (
        "WEBVTT\nKind: captions\n\n"
        "00:00.000 --> 00:02.000\n \nso<00:00:00.500><c> today</c><00:00:01.000><c> we</c>\n\n"
        "00:02.000 --> 00:02.010\nso today we\n \n\n"
        "00:02.010 --> 00:04.000\nso today we\nbake<00:00:03.000><c> bread</c>\n\n"
        "00:04.000 --> 00:04.010\nbake bread\n \n\n"
        "00:04.010 --> 00:06.000\nbake bread\nat<00:00:05.000><c> home</c>\n"
    )
    assert spoken(text) == ["so today we bake bread at home"]


def test_substation_tags_drawings_comments_and_layers():
    events = [
        r"Dialogue: 0,0:00:05.00,0:00:06.00,Default,,0,0,0,,{a note}En la\hcocina.",
        r"Dialogue: 0,0:00:01.00,0:00:03.00,Default,,0,0,0,,{\i1}¿Dónde,{\i0}\Namigo, está?",
        r"Dialogue: 1,0:00:01.00,0:00:03.00,Default,,0,0,0,,{\blur2}¿Dónde,\Namigo, está?",
        r"Dialogue: 0,0:00:03.00,0:00:04.00,Default,,0,0,0,,{\an7\p1}m 0 0 l 100 0{\p0}",
        r"Comment: 0,0:00:04.00,0:00:05.00,Default,,0,0,0,,Not shown.",
    ]
    assert spoken(ASS + "\n".join(events)) == ["¿Dónde, amigo, está?", "En la cocina."]


PIECES = [
    *"\n\n\t -#*`$|<>[]{}:.1aЯ",
    "  ",
    "word ",
    "00:01,000 --> 00:02,000\n",
    "<p>",
    "<li>",
    "\ufdd0",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.sampled_from(["a.txt", "a.md", "a.srt", "a.html", "a.fb2"]),
)
def test_any_text_gives_tidy_paragraphs_or_a_refusal(text, name):
    try:
        paragraphs = spoken(text, name)
    except DocumentError:
        return
    assert all(one and one == one.strip() and "\n" not in one for one in paragraphs)

import html
from contextlib import suppress
from email import message_from_bytes, policy

import pytest
from fluent.syntax import parse
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.tutor.mail.letters.body import (
    MAX_LINES,
    MAX_MULTIPARTS,
    MAX_TAGS,
    MAX_TEXT_BYTES,
    UnreadableError,
    read_body,
)
from lexiloop.tutor.mail.letters.composing import compose, reply_subject
from lexiloop.tutor.mail.letters.heading import MAX_ANCESTRY, read_heading
from lexiloop.tutor.mail.letters.markup import html_to_text
from lexiloop.tutor.mail.wording import TEXTS
from tests.tutor.mail.letters import ANN, BOB, body, letter, raw

RUSSIAN, SPANISH = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяЁЯ", "abcdeñáéíóúü¿¡"
ALPHABETS = {
    **dict.fromkeys(["koi8-r", "windows-1251", "ibm866", "iso-8859-5"], RUSSIAN),
    **dict.fromkeys(["iso-8859-1", "iso-8859-15", "windows-1252", "macintosh"], SPANISH),
    **dict.fromkeys(["utf-8", "utf-7", "gb18030"], RUSSIAN + SPANISH),
}
FIELDS = [
    "From",
    "Subject",
    "Message-ID",
    "References",
    "Content-Type",
    "Content-Transfer-Encoding",
]
SCRAPS = [
    *'<>@",;:\\()\r\n\t ', "\r\n ", "=?utf-8?q?", "=?koi8-r?b?", "?=", "=0D=0A", "Bcc: ", ANN, "я",
    "\u2028", "\x85", "\0", "multipart/mixed; boundary=b", "text/html; charset=", "base64", "--b",
]  # fmt: skip
scraps = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=4), max_size=12).map("".join)
fields = st.lists(st.builds("{}: {}".format, st.sampled_from(FIELDS), scraps).map(str.encode))


def read_text(content):
    return read_body(content).text


def sentences(alphabet):
    words = st.text(alphabet, min_size=1, max_size=12)
    return st.lists(words, min_size=1, max_size=25).map(lambda some: " ".join(some) + "?")


def typed(kind, content):
    return raw(f"Content-Type: {kind}".encode(), content=content)


@given(st.data(), st.sampled_from(list(ALPHABETS)), st.sampled_from(["plain", "html"]))
def test_text_survives_any_charset_and_transfer_encoding(data, charset, subtype):
    text = data.draw(sentences(ALPHABETS[charset]))
    cte = data.draw(st.sampled_from(["8bit", "base64", "quoted-printable"]))
    assert read_text(bytes(letter(text, charset=charset, cte=cte, subtype=subtype))) == text


@pytest.mark.parametrize(
    ("kind", "text", "charset"),
    [
        ("text/plain", "Что это?", "utf-8"),
        ("text/plain; charset=us-ascii", "Что это?", "utf-8"),
        ('TEXT/PLAIN; CHARSET="X-Mac-Cyrillic"', "Что это?", "mac-cyrillic"),
        ("text/plain; charset=ISO-8859-1", "¿Qué es “ser”…?", "cp1252"),
        ("text/plain; charset=utf-16", "Что это?", "utf-16"),
    ],
)
def test_charsets_are_read_as_mail_programs_mean_them(kind, text, charset):
    assert read_text(typed(kind, text.encode(charset))) == text


def test_accents_are_composed_and_a_pile_of_them_is_cut():
    assert read_text(raw(content="Que\u0301?".encode())) == "Qué?"
    assert read_text(raw(content=("q" + "\u0315" * 1000).encode())) == "q" + "\u0315" * 30


def test_an_html_letter_may_declare_its_charset_inside_but_the_header_wins():
    page = '<meta charset="windows-1251"><p>Что это?'
    assert read_text(typed("text/html", page.encode("cp1251"))) == "Что это?"
    assert read_text(typed("text/html; charset=koi8-r", page.encode("koi8-r"))) == "Что это?"


@pytest.mark.parametrize(("plain", "expected"), [("Plain?", "Plain?"), (" ", "Rich?")])
def test_the_plain_part_is_preferred_and_attachments_are_not_read(plain, expected):
    message = letter(plain)
    message.add_alternative("<p>Rich?</p>", subtype="html")
    message.add_attachment("Attached?", filename="конспект " * 30)
    assert read_text(bytes(message)) == expected


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<style>p {}</style><script>x()</script><p>A&nbsp;&lt;b&gt;\n c?", "A <b> c?"),
        ("<div>One?</div><div>Two?<br>Three?</div>", "One?\nTwo?\nThree?"),
        ('<span style="display:none">Preview</span>Why?', "Why?"),
        ('Why?<div class="gmail_signature">Ann<br>Group 1</div>', "Why?"),
        ("Why?<div>El mié, Tutor escribió:</div><blockquote>¿Viejo?</blockquote>", "Why?"),
        ("Why?<hr><b>От:</b> t@uni.test<br><b>Кому:</b> Аня<br><p>Старое?</p>", "Why?"),
        ("<blockquote>Old<blockquote>Older</blockquote>Old</blockquote>Why?", "Why?"),
        ('<blockquote style="margin:0 0 0 40px;border:none">Why?</blockquote>', "Why?"),
        ('See <a href="https://uni.test/a">this</a>.', "See this (https://uni.test/a)."),
        pytest.param("<div>" * 5000 + "Why?", "Why?", id="deep"),
        ("<!-- nothing -->", ""),
        ("", ""),
    ],
)
def test_html_becomes_the_text_that_its_writer_saw(page, expected):
    assert read_text(typed("text/html", page.encode())) == expected


@given(sentences("ab<>&;#\"'я"), st.lists(st.sampled_from(["div", "b", "span", "li", "a"])))
def test_escaped_text_comes_out_of_any_markup_unchanged(text, tags):
    assert html_to_text("".join(f"<{tag}>" for tag in tags) + html.escape(text)).strip() == text


TAGS = ["a", "pre", "blockquote", "head", "p", "br", "td", "script", "html", "body"]


@given(st.lists(st.sampled_from([f"<{end}{tag}>" for tag in TAGS for end in ("", "/")])))
def test_tags_in_any_disorder_leave_no_markup(tags):
    assert set(html_to_text("x".join(tags))) <= set("x> \t\n")


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        (typed("text/plain", b"x" * (MAX_TEXT_BYTES + 1)), "too-large"),
        (typed("text/html", b"<b>" * (MAX_TAGS + 1)), "too-large"),
        (typed("image/png", b"\n" * (MAX_LINES + 1)), "too-large"),
        (b"Content-Type: multipart/mixed; boundary=b\n\n--b\n" * (MAX_MULTIPARTS + 1), "too-large"),
        (b"Content-Type: message/rfc822\n\n" * 5000, "unreadable"),
        (typed("text/plain; charset=punycode", b"abc"), "unreadable"),
        (typed("text/plain; charset=zlib", b"abc"), "unreadable"),
    ],
    ids=["text", "tags", "lines", "multiparts", "enclosures", "punycode", "zlib"],
)
def test_a_letter_past_a_limit_is_refused(content, notice):
    with pytest.raises(UnreadableError, match=notice):
        read_text(content)


@pytest.mark.parametrize(
    ("field", "sender"),
    [
        (f"=?koi8-r?b?4c7R?= <{ANN}>", ANN),
        (f"Иванова, Аня <{ANN}>", ANN),
        ("Ann@UNI.Test (Ann)", "Ann@uni.test"),
        ("ann@пример.test", "ann@xn--e1afmkfd.test"),
        (f"{ANN}\r\nFrom: {BOB}", None),
        ('"a b>"@uni.test', None),
        ("<>", None),
    ],
)
def test_the_sender_is_one_plain_address(field, sender):
    assert getattr(read_heading(raw(sender=field)), "sender", None) == sender


def test_a_long_thread_keeps_its_root_and_its_latest_letters():
    ids = [f"<{number}@uni.test>" for number in range(100)]
    header = raw(f"References: {' '.join(ids[:-1])}".encode(), f"Message-ID: {ids[-1]}".encode())
    assert read_heading(header).ancestry == (ids[0], *ids[1 - MAX_ANCESTRY :])


@given(fields, st.binary() | scraps.map(str.encode))
def test_any_bytes_give_clean_text_or_a_notice(header, content):
    with suppress(UnreadableError):
        assert {0, 13}.isdisjoint(read_text(raw(*header, content=content)).encode())


@given(scraps, scraps, scraps)
def test_whatever_a_header_holds_the_reply_has_only_its_own_fields(subject, own_id, references):
    header = f"Message-ID: <a@b>{own_id}\r\nSubject: {subject}\r\nReferences: <{references}>"
    if heading := read_heading(raw(header.encode())):
        sent = compose(BOB, heading.sender, reply_subject(heading.subject), "Hi", heading.ancestry)
        reply = message_from_bytes(sent.content, policy=policy.default)
        assert sent.content.isascii()
        assert reply.keys() == [
            "From", "To", "Subject", "Date", "Message-ID", "In-Reply-To", "References",
            "Auto-Submitted", "X-Auto-Response-Suppress", "Content-Type",
            "Content-Transfer-Encoding", "MIME-Version",
        ]  # fmt: skip
        assert (reply["To"], body(reply)) == (ANN, "Hi\n")


@given(sentences(RUSSIAN + SPANISH))
def test_a_subject_of_any_length_comes_back_unchanged(subject):
    sent = compose(BOB, ANN, reply_subject(f"RE: Отв: {subject}"), "Hi")
    assert message_from_bytes(sent.content, policy=policy.default)["Subject"] == f"Re: {subject}"


def test_every_language_has_every_phrase():
    keys = [
        [entry.id.name for entry in parse(path.read_text("utf-8")).body if hasattr(entry, "id")]
        for path in TEXTS.glob("*/mail.ftl")
    ]
    assert keys == [keys[0]] * 3

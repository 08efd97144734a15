"""The shapes in which real mail programs and servers deliver a question."""

from email.header import Header

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.tutor.mail.letters.attachments import MAX_FILES_MB, Attachment, within_limits
from lexiloop.tutor.mail.letters.body import read_body
from lexiloop.tutor.mail.letters.composing import compose
from lexiloop.tutor.mail.letters.heading import read_heading
from lexiloop.tutor.mail.letters.parsing import parse
from lexiloop.tutor.mail.letters.quotes import own_words
from lexiloop.tutor.mail.letters.screening import is_allowed
from tests.tutor.mail.letters import ANN, BOB, files, letter, raw, with_files
from tests.tutor.mail.test_letter import scraps, typed
from tests.tutor.mail.test_settings import load

LINK = "https://aka.ms/LearnAboutSenderIdentification"
BANNERS = [
    f"You don't often get email from {ANN}. Learn why this is important<{LINK}>",
    f"[You don’t often get email from {ANN}. Learn why this is\nimportant at {LINK} ]",
    f"Some people who received this message don't often get email from {ANN}. "
    "Learn why this is important",
    f"Вы не часто получаете электронную почту от {ANN}. Узнайте, почему это важно<{LINK}>",
    f"[Вы нечасто получаете письма от {ANN}. Узнайте, почему это важно, по адресу {LINK} ]",
    f"Некоторые люди, получившие это сообщение, не часто получают электронную почту от {ANN}.\n"
    "Узнайте, почему это важно",
    f"No suele recibir correos electrónicos de {ANN}. Por qué esto es importante<{LINK}>",
    f"No suele recibir correo electrónico de {ANN}. Por qué es esto importante",
    f"[Sie erhalten nicht häufig E-Mails von {ANN}. Mehr\nunter {LINK} ]",
    "CAUTION: This email originated from outside of the organization. Do not click links or\n"
    "open attachments unless you know the sender.",
]


def part(kind, content, disposition="inline"):
    return f"Content-Type: {kind}\nContent-Disposition: {disposition}\n\n{content}"


def multipart(kind, *parts):
    inside = "".join(f"--{kind}\n{one}\n" for one in parts)
    return part(f"multipart/{kind}; boundary={kind}", f"{inside}--{kind}--")


@pytest.mark.parametrize("banner", BANNERS)
def test_a_servers_banner_is_dropped(banner):
    for question in ("Why?", "At noon, why is this important?"):
        assert (
            own_words(f"{banner}\n\n{question}") == own_words(f"{banner}\n{question}") == question
        )


def test_a_banner_is_dropped_from_html_and_its_words_in_a_question_are_kept():
    cell = f"You don't often get email from {ANN}. <a href='{LINK}'>Learn why this is important</a>"
    page = f"<table><tr><td></td><td><div>{cell}</div></td></tr></table><div>Why?</div>"
    assert read_body(typed("text/html", page.encode())).text == "Why?"
    question = "You don't often get email from me. Is this sentence right?"
    assert own_words(question) == question


IMAGE = part("image/png", "png", "inline; filename=page.png")
ONE, TWO = part("text/plain", "One."), part("text/plain", "Two?")
CUT_OFF = part("text/plain", "Two?", "attachment; filename=ATT00001.txt")
RICH = multipart("related", part("text/html", "<p>One."), IMAGE, part("text/html", "<p>Two?"))


@pytest.mark.parametrize(
    "structure",
    [
        multipart("mixed", ONE, IMAGE, TWO),
        multipart("mixed", ONE, IMAGE, CUT_OFF),
        multipart("alternative", part("text/plain", " "), RICH),
        multipart("alternative", part("text/plain", "One.\n[cid:page.png@01]\nTwo?"), RICH),
        multipart("signed", RICH, part("application/pkcs7-signature", "x")),
    ],
    ids=["apple", "exchange", "html", "outlook", "signed"],
)  # fmt: skip
def test_text_on_both_sides_of_an_image_is_read_once_and_in_order(structure):
    read = read_body(structure.encode())
    assert (read.text.split(), read.files) == (
        ["One.", "Two?"],
        (Attachment("page.png", b"png", "image/png"),),
    )


@pytest.mark.parametrize(
    ("text", "charset"),
    [
        ("Добрый день! Что такое планета?", "cp1251"),
        ("Здравствуйте! Что такое планета?", "koi8-r"),
        ("Что такое планета?", "utf-8"),
        ("¿Qué es un planeta pequeño?", "cp1252"),
    ],
)
def test_bytes_with_no_declared_charset_are_read(text, charset):
    data = text.encode(charset)
    assert read_body(raw(content=data)).text == text
    assert read_body(typed("text/html; charset=us-ascii", data)).text == text
    assert read_heading(raw(b"Subject: " + data)).subject == text


def test_a_raw_subject_is_read_in_the_bodys_charset():
    fields = b"Content-Type: text/plain; charset=koi8-r", "Subject: Вопрос".encode("koi8-r")
    assert read_heading(raw(*fields)).subject == "Вопрос"


@given(st.text("abcXYZ019.+=$_", min_size=2, max_size=150), st.data())
def test_a_message_id_survives_folding_encoding_and_lost_brackets(name, data):
    bare = f"{name}@uni.test"
    cut = data.draw(st.integers(1, len(name)))
    encoded = Header(f"<{bare}>", "utf-8").encode(linesep="\r\n")
    for written in (f"<{bare[:cut]}\r\n {bare[cut:]}>", encoded, bare):
        fields = (f"{field}: {written}".encode() for field in ("Message-ID", "In-Reply-To"))
        heading = read_heading(raw(*fields))
        assert (heading.message_id, *heading.references) == (f"<{bare}>", f"<{bare}>")


@pytest.mark.parametrize(
    ("subject", "old"),
    [
        ("Sky", "---------- Forwarded message ---------\nFrom: <a@b>\nDate: Monday\n\nWhy?"),
        ("Fwd: Sky", "Begin forwarded message:\n\n> From: <a@b>\n> Subject: Sky\n>\n> Why?"),
        ("Fwd: Sky", "> Begin forwarded message:\n>\n> From: <a@b>\n> To: <c@d>\n>\n> Why?"),
        ("FW: Sky", "______\nFrom: <a@b>\nSent: Monday\nTo: <c@d>;\n<e@f>\nSubject: Sky\nWhy?"),
        ("Fwd: Sky", "-------- Пересылаемое сообщение --------\nОт: <a@b>\nТема: Sky\n\nWhy?"),
        ("RV: Sky", "De: <a@b>\nEnviado: lunes\nAsunto: Sky\n\nWhy?\n\nUn saludo,\nAna"),
    ],
)
def test_a_forwarded_letter_is_read_apart_from_the_note_above_it(subject, old):
    read = read_body(raw(content=f"See below.\n\n{old}".encode()), subject)
    assert (read.text, read.forwarded) == ("See below.", "Why?")


def test_an_enclosed_letter_is_forwarded_too_but_a_quoted_one_is_not():
    outer = letter("See this.")
    outer.add_attachment(letter("Why?"))
    read = read_body(bytes(outer))
    assert (read.forwarded, read.files[0].name) == ("Why?", "attachment.eml")
    assert read_body(read.files[0].data).text == "Why?"
    quoted = raw(content=b"Thanks.\n\nFrom: <a@b>\nSent: Monday\nTo: Ann\n\nWhy?")
    assert read_body(quoted, "RE: Sky").forwarded == ""


def test_code_and_tables_keep_their_lines_but_flowed_text_is_joined():
    code = "Try:\n>>> if x:\n...     print(x)\n>>> x\n\n```\n> dir\n```\n┌" + "─" * 40 + "┐"
    assert read_body(bytes(letter(f"{code}\n\n> Old\n>> Older\n>>> Oldest"))).text == code
    page = b"<pre>if x:\n    go()</pre><table><tr><td>a<td>b<tr><td>1<td>2</table>"
    assert read_body(typed("text/html", page)).text == "if x:\n    go()\na\tb\n1\t2"
    flowed = typed("text/plain; format=flowed", b"What is \r\na dwarf \r\nplanet?\r\n-- \r\nAnn")
    assert read_body(flowed).text == "What is a dwarf planet?"


@given(scraps, st.binary())
def test_a_file_of_any_name_arrives_whole_and_adds_no_field(name, data):
    message = with_files(letter(), NAME_png=data)
    content = bytes(message).replace(b"NAME", " ".join(name.split()).encode())
    taken, _ = within_limits(read_body(content).files)
    sent = parse(compose(ANN, BOB, "Hi", "Hi", files=taken).content)
    assert list(files(sent).values()) == [data]
    assert not set("/\\\r\n") & set("".join(files(sent)))
    assert not any("Bcc" in one for one in sent.walk())


def test_a_file_that_does_not_fit_leaves_room_for_smaller_ones():
    half = bytes(MAX_FILES_MB * 2**19 + 1)
    taken, left_out = within_limits(map(Attachment, "abc", (half, half, b"c")))
    assert ([one.name for one in taken], left_out) == (["a", "c"], ["b"])


@pytest.mark.parametrize("typed_as", ["*.uni.test", ".Uni.test", "@*.uni.test", "*@*.uni.test"])
def test_a_domain_can_be_allowed_with_its_subdomains(typed_as):
    domains = ["uni.test", "cs.uni.test", "a.b.uni.test", "notuni.test", "uni.test.else.test"]
    allowed = load(mail_allowed=typed_as).mail_allowed
    assert [one for one in domains if is_allowed(f"ann@{one}", allowed)] == domains[:3]

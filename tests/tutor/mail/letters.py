"""Letters as people's mail programs write them."""

from email import policy
from email.message import EmailMessage
from email.utils import make_msgid

ANN = "ann@uni.test"
BOB = "bob@uni.test"
TEACHER = "teacher@staff.test"

PLANET = "A planet is a large round body that orbits a star."
STAR = "A star is a ball of hot gas"
PLANET_RU = "Планета — это крупное круглое тело"
OFF_COURSE = "What is a quasar?"


def letter(text="What is a planet?", sender=ANN, subject="Homework", headers=None, **content):
    message = EmailMessage(policy.SMTP.clone(max_line_length=200))
    fields = {"From": sender, "Subject": subject, "Message-ID": make_msgid(domain="uni.test")}
    for name, value in (fields | (headers or {})).items():
        if value is not None:
            message[name] = value
    message.set_content(text, **content)
    return message


def reply_to(original, text, sender=ANN, headers=None):
    """A reply above the quoted original."""
    history = "".join(f"> {line}\n" for line in body(original).splitlines())
    attribution = f"On Wed, 10 Mar 2027 at 09:00, <{original['From']}> wrote:"
    threading = {
        "In-Reply-To": original["Message-ID"],
        "References": f"{original.get('References', '')} {original['Message-ID']}".strip(),
    }
    whole = f"{text}\n\n{attribution}\n{history}"
    return letter(whole, sender, f"Re: {original['Subject']}", threading | (headers or {}))


def raw(*fields, content=b"What is a planet?", sender=ANN):
    """A letter byte by byte, with nothing put right."""
    return b"\r\n".join([f"From: {sender}".encode(), *fields, b"", content])


def body(message):
    return message.get_body().get_content().replace("\r\n", "\n")


def with_files(message, **files):
    """The keyword `page_png` attaches page.png."""
    for name, content in files.items():
        message.add_attachment(content, "image", "png", filename=name.replace("_", "."))
    return message


def files(message):
    return {one.get_filename(): one.get_payload(decode=True) for one in message.iter_attachments()}

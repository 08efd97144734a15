"""Builds outgoing letters, in which other people's text cannot become a header."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timezone
from email import policy
from email.header import Header
from email.message import EmailMessage

from lexiloop.storage.mailbox.outbox import QueuedLetter
from lexiloop.tutor.mail.letters.attachments import Attachment
from lexiloop.tutor.mail.letters.marks import without_prefix

# Refolding would encode a long Message-ID as =?utf-8?…, which breaks threading.
_POLICY = policy.SMTP.clone(refold_source="none", cte_type="7bit")


def compose(
    sender: str,
    recipient: str,
    subject: str,
    body: str,
    ancestry: Sequence[str] = (),
    label: str = "",
    files: Sequence[Attachment] = (),
    if_refused: str = "",
) -> QueuedLetter:
    """A plain-text letter. `ancestry` puts it in a thread, and `label` opens its Message-ID.

    `if_refused` opens the copy that goes without the files, should the server not take them.
    """
    message_id = f"<{label}{secrets.token_hex(8)}@{sender.partition('@')[2]}>"
    message = EmailMessage(_POLICY)
    message.set_raw("From", sender)
    message.set_raw("To", recipient)
    # An encoded word left in the subject would be decoded again, line breaks and all.
    line = " ".join(subject.replace("=?", "= ?").split())
    # The policy's own folding loses spaces between encoded words, and Header's does not.
    message.set_raw("Subject", Header(line, header_name="Subject").encode())
    message["Date"] = datetime.now(timezone.utc)
    message.set_raw("Message-ID", message_id)
    if ancestry:
        message.set_raw("In-Reply-To", ancestry[-1])
        message.set_raw("References", "\n ".join(ancestry))
    message["Auto-Submitted"] = "auto-replied" if ancestry or not label else "auto-generated"
    message["X-Auto-Response-Suppress"] = "All"  # Exchange ignores Auto-Submitted.
    without_files = None
    if files:
        message.set_content(f"{if_refused}\n\n{body}", cte="quoted-printable")
        without_files = message.as_bytes()
    message.set_content(body, cte="quoted-printable")
    for file in files:
        message.add_attachment(file.data, *file.content_type.split("/"), filename=file.name)
    return QueuedLetter(message_id, recipient, message.as_bytes(), without_files=without_files)


def reply_subject(subject: str) -> str:
    """The subject with exactly one "Re:"."""
    return f"Re: {without_prefix('reply_prefix', subject)}"

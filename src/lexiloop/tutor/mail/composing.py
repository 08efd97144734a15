"""Builds outgoing letters, in which other people's text cannot become a header."""

import re
import secrets
from collections.abc import Sequence
from datetime import datetime, timezone
from email import policy
from email.header import Header
from email.message import EmailMessage

from lexiloop.storage.mailbox import QueuedLetter

# Refolding would encode a long Message-ID as =?utf-8?…, which breaks threading.
_POLICY = policy.SMTP.clone(refold_source="none", cte_type="7bit")
_REPLY_MARKS = re.compile(r"^((re|отв|ответ)(\[\d+\])?: ?)+", re.IGNORECASE)


def compose(
    sender: str,
    recipient: str,
    subject: str,
    body: str,
    ancestry: Sequence[str] = (),
    label: str = "",
) -> QueuedLetter:
    """A plain-text letter. `ancestry` puts it in a thread, and `label` opens its Message-ID."""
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
    message["Auto-Submitted"] = "auto-generated" if label else "auto-replied"
    message["X-Auto-Response-Suppress"] = "All"  # Exchange ignores Auto-Submitted.
    message.set_content(body, cte="quoted-printable")
    return QueuedLetter(message_id, recipient, message.as_bytes())


def reply_subject(subject: str) -> str:
    """The subject with exactly one "Re:"."""
    return f"Re: {_REPLY_MARKS.sub('', subject)}"

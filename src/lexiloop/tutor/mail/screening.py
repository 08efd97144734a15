"""Which letters must never get a reply (RFC 3834), and whose may."""

import re
from collections.abc import Collection

from lexiloop.tutor.mail.letter import Heading
from lexiloop.tutor.mail.settings import person

_ROBOT = re.compile(
    r"(mailer-daemon|postmaster|(no|do[-_.]?not)[-_.]?reply|bounces?|listserv|majordomo)([-+.].*)?"
    r"|owner-.*|.*-(request|bounces|owner|noreply)"
)
# A field with such a value marks automatic mail or a list.
_AUTOMATIC = {
    "auto-submitted": r"(?!no\b)",
    "precedence": r"bulk|junk|list|auto.reply",
    "return-path": r"<\s*>",
    "content-type": r"multipart/report",
    "x-auto-response-suppress": r".*\b(all|autoreply)\b",
    "x-autoreply": "",
    "x-autorespond": "",
    "x-failed-recipients": "",
    "list-id": "",
    "list-post": "",
    "list-unsubscribe": "",
    "mailing-list": "",
}


def is_automatic(heading: Heading) -> bool:
    """Whether a program or a mailing list sent the letter."""
    name = heading.sender.lower().partition("@")[0]
    return bool(_ROBOT.fullmatch(name)) or any(
        field in heading.fields
        and re.match(value, heading.fields[field], re.IGNORECASE | re.DOTALL)
        for field, value in _AUTOMATIC.items()
    )


def is_allowed(address: str, allowed: Collection[str]) -> bool:
    """Whether the address or exactly its domain is listed."""
    return bool({address.lower(), person(address), address[address.index("@") :]} & set(allowed))

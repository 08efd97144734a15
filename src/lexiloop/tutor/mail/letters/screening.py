"""Which letters must never get a reply (RFC 3834), and whose may."""

import re
from collections.abc import Collection

from lexiloop.tutor.mail.letters.heading import Heading
from lexiloop.tutor.mail.letters.marks import pattern
from lexiloop.tutor.mail.settings import person

_ROBOT = re.compile(
    r"(mailer-daemon|postmaster|(no|do[-_.]?not)[-_.]?reply|bounces?|listserv|majordomo)([-+.].*)?"
    r"|owner-.*|.*-(request|bounces|owner|noreply)"
)
# A field with such a value marks automatic mail or a list. X-Auto-Response-Suppress is not
# among them, since Exchange puts it on people's own letters too.
_AUTOMATIC = {
    "auto-submitted": r"(?!no\b)",
    "precedence": r"bulk|junk|list|auto.reply",
    "return-path": r"<\s*>",
    "content-type": r"multipart/report",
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
    if _ROBOT.fullmatch(name) or pattern("automatic_prefix").match(heading.subject):
        return True
    return any(
        field in heading.fields
        and re.match(value, heading.fields[field], re.IGNORECASE | re.DOTALL)
        for field, value in _AUTOMATIC.items()
    )


def is_allowed(address: str, allowed: Collection[str]) -> bool:
    """Whether the address is listed, its domain as `@domain`, or a wider one as `.domain`."""
    domain = address.partition("@")[2]
    return any(
        entry in (address.lower(), person(address), f"@{domain}")
        or (entry.startswith(".") and "@" not in entry and f".{domain}".endswith(entry))
        for entry in allowed
    )

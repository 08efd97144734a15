"""Drops the warnings that a mail server writes above a letter, such as Microsoft's."""

import re
from functools import cache

from lexiloop.tutor.mail.letters.marks import pattern

_SEARCHED = 5000  # characters from the top; a forwarded letter's banner is not the first thing
_LINK = r"[<(]?https?://[^\s<>()\]]{1,1000}[>)]?"
_LEAD_IN = r"(?:,?\s{1,3}(?:at|en|на|по\s(?:адресу|ссылке)):?)?\s{0,3}"
# In any language, Microsoft's banner links to this page. It is in brackets, or else one line.
_PAGE = r"LearnAboutSenderIdentification"
_BY_LINK = rf"\[[^\[\]]{{0,400}}{_PAGE}[^\[\]]{{0,1000}}\]|[^\n]{{0,300}}{_PAGE}[^\s]{{0,1000}}"


def without_banners(text: str) -> str:
    return _banner().sub("", text[:_SEARCHED]) + text[_SEARCHED:]


@cache
def _banner() -> re.Pattern[str]:
    # A banner may be wrapped at any of its spaces.
    wording = pattern("banner").pattern.replace(" ", r"\s{1,5}")
    by_wording = rf"\[?(?:{wording})[.:]?(?:{_LEAD_IN}{_LINK})?(?:\s?\])?"
    return re.compile(rf"^[ \t]{{0,10}}(?:{by_wording}|(?!>)(?:{_BY_LINK}))[ \t]*", re.I | re.M)

"""The patterns of `texts/*/marks.yaml`: how programs and people mark the parts of a letter."""

import re
from functools import cache

import yaml

from lexiloop.tutor.mail.wording import TEXTS

MAX_MARK = 300  # characters; no mail program's own line is longer


def is_mark(mark: str, line: str) -> bool:
    """Whether the whole line is such a mark."""
    return 0 < len(line) <= MAX_MARK and pattern(mark).fullmatch(line) is not None


def has_mark(mark: str, text: str) -> bool:
    """Whether the text holds such a phrase anywhere, however its lines are wrapped."""
    return pattern(mark).search(" ".join(text.replace("’", "'").split())) is not None


def without_prefix(mark: str, subject: str) -> str:
    """The subject without the marks that open it."""
    while found := pattern(mark).match(subject):
        subject = subject[found.end() :].lstrip()
    return subject


def bare_subject(subject: str) -> str:
    """The subject as it was first written, without any "Re:", "Fwd:" or "[External]"."""
    shorter = subject
    for mark in ("reply_prefix", "forward_prefix", "external_tag"):
        shorter = without_prefix(mark, shorter)
    return subject if shorter == subject else bare_subject(shorter)


@cache
def pattern(mark: str) -> re.Pattern[str]:
    """All languages' marks at once: a program's language need not be its user's."""
    return re.compile("|".join(one for file in _files() for one in file.get(mark, ())), re.I)


@cache
def _files() -> list[dict[str, list[str]]]:
    return [yaml.safe_load(path.read_bytes()) for path in sorted(TEXTS.glob("*/marks.yaml"))]

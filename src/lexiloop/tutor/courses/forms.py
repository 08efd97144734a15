"""Tells running text from code, formulas, lists and tables, whose lines must stay as they are."""

import re
from typing import Literal

Form = Literal["text", "code", "formula", "list", "table"]

_ITEM = re.compile(r" *(?:[-*•]|\d+[.)]) ")
_WRAPPED_LINE = re.compile(r"(?![-*•] |\d+[.)] )[^\s=;{}|][^={}|]{29,}")


def form_of(text: str) -> Form:
    """What a passage is. Lines that are nothing else are code, since they are shown as typed."""
    lines = text.split("\n")
    if "```" in text:
        return "code"
    if text.startswith("$$"):
        return "formula"
    if sum(bool(_ITEM.match(line)) for line in lines) >= len(lines) / 2 and (
        len(lines) > 1 or text.startswith("- ")
    ):
        return "list"
    if len(lines) == 1:
        return "text"
    return "table" if sum("|" in line for line in lines) > len(lines) / 2 else "code"


def tidy(text: str) -> str:
    """A value from a course's file. Sentences that were only wrapped become one line."""
    lines = [line.rstrip() for line in text.strip("\n").rstrip().split("\n")]
    wrapped = [line for line in lines[:-1] if line]
    is_prose = lines[-1].endswith(tuple('.!?…»"')) and all(map(_WRAPPED_LINE.fullmatch, wrapped))
    if len(lines) == 1 or (
        is_prose and lines[-1][0] != " " and form_of(text.strip()) == "code" and "```" not in text
    ):
        return " ".join(text.split())
    return "\n".join(lines)

"""The words with which the teacher approves or withdraws an answer in a letter."""

from dataclasses import dataclass
from typing import Literal

from lexiloop.tutor.mail.letters.marks import is_mark
from lexiloop.tutor.mail.letters.quotes import without_salutation

_AROUND = " \t.!#*\"'«»“”¡"  # People quote the word, or set it in bold.


@dataclass(frozen=True)
class Command:
    """After "approve:" the teacher may word the question that the answer is for."""

    name: Literal["approve", "withdraw"]
    question: str = ""


def read_command(text: str, last_line: str, *, has_answer: bool) -> tuple[Command | None, str]:
    """The command on the reply's first or last line, and the text without it.

    `last_line` may stand below the signature. `has_answer` says that this is a second reply.
    """
    whole = without_salutation(text)
    if is_mark("withdraw", whole.strip(_AROUND)):
        return Command("withdraw"), ""
    if has_answer and is_mark("approved", whole.strip(_AROUND)):
        return Command("approve"), ""
    lines = text.split("\n")
    for line in (lines[0], whole.partition("\n")[0], lines[-1], last_line):
        word, _, question = line.partition(":")
        if is_mark("approve", word.strip(_AROUND)):
            rest = "\n".join(one for one in lines if one.strip() != line.strip()).strip("\n")
            is_empty = is_mark("salutation", rest)
            return Command("approve", question.strip(' "«»“”')), "" if is_empty else rest
    return None, text

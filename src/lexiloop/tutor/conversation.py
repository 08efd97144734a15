"""What the tutor remembers between two messages. The caller stores it and hands it back."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace

from pydantic import TypeAdapter, ValidationError

from lexiloop.tutor.search.pieces import cut

MAX_SAID = 150
MAX_QUESTION = 200  # characters


@dataclass(frozen=True)
class Conversation:
    """The last topic, and what has been said of any.

    Sentences are known by a hash of their text, so that an edit elsewhere in the course changes
    nothing, and a sentence that the teacher rewrote counts as new.
    """

    topic: tuple[str, ...] = ()  # These are concept ids, the main one first.
    question: str = ""  # This is the question that opened the topic, or that was declined.
    language: str = ""
    said: tuple[str, ...] = ()  # The oldest comes first.

    def has_said(self, text: str) -> bool:
        """Whether all of a text was in earlier answers."""
        return all(_key(piece) in self.said for piece in cut(text))

    def after_saying(self, texts: Iterable[str]) -> "Conversation":
        """The conversation with these texts said too."""
        new = dict.fromkeys(_key(piece) for text in texts for piece in cut(text))
        said = (*(key for key in self.said if key not in new), *new)
        return replace(self, said=said[-MAX_SAID:])

    def turned_to(self, topic: tuple[str, ...], question: str) -> "Conversation":
        """The conversation on a new topic, or on none after a declined question."""
        return replace(self, topic=topic, question=question[:MAX_QUESTION])

    def when_said(self, text: str) -> int:
        """A number that is greater for a piece said later, and -1 for one never said."""
        key = _key(text)
        return self.said.index(key) if key in self.said else -1

    def to_json(self) -> str:
        """The form to store, of about 2 KB at most."""
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    def from_json(stored: str | None) -> "Conversation":
        """Read the stored form. Anything else starts a new conversation."""
        try:
            return TypeAdapter(Conversation).validate_json(stored or "{}")
        except ValidationError:
            return Conversation()


def _key(piece: str) -> str:
    return hashlib.blake2s(piece.encode(errors="replace"), digest_size=4).hexdigest()

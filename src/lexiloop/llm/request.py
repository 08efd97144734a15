"""One question to the model, and how its reply is read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from lexiloop.llm.errors import FailureCause, ModelUnavailableError

Reply = TypeVar("Reply", bound=BaseModel)

# Some servers leave the model's reasoning before its reply. The opening <think> is missing when
# the server's template wrote it. A tag inside the JSON itself is only text.
_REASONING = re.compile(r"\A(?![{`]).*?</think>\s*", re.DOTALL)
# Servers that ignore the schema often wrap good JSON in Markdown.
_FENCE = re.compile(r"\A```(?:json)?|```\Z", re.IGNORECASE)


@dataclass(frozen=True)
class Request(Generic[Reply]):
    task: str
    instructions: str
    data: Mapping[str, object]
    schema: type[Reply]
    max_tokens: int

    def read(self, content: str) -> Reply:
        """Not every server enforces the schema, so each reply is validated here."""
        reply = _FENCE.sub("", _REASONING.sub("", content.strip()))
        try:
            return self.schema.model_validate_json(reply)
        except ValidationError:
            raise ModelUnavailableError(FailureCause.MALFORMED) from None

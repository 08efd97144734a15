"""An update as Telegram sent it. It is routed before it is parsed, since parsing can fail."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

UPDATE_KINDS = ["message", "callback_query"]


@dataclass(frozen=True, slots=True)
class Received:
    data: dict[str, Any]
    at: datetime

    @property
    def id(self) -> int:
        return int(self.data["update_id"])

    @property
    def chat_id(self) -> int | None:
        match self.data:
            case {"message": {"chat": {"id": int(chat_id)}}} | {
                "callback_query": {"from": {"id": int(chat_id)}}
            } if abs(chat_id) < 2**63:
                return chat_id
        return None

    @property
    def client_language(self) -> str | None:
        match self.data.get("message") or self.data.get("callback_query"):
            case {"from": {"language_code": str(code)}}:
                return code
        return None


def is_update(data: object) -> bool:
    """Whether the JSON value has an id that the database can store."""
    update_id = data.get("update_id") if isinstance(data, dict) else None
    return type(update_id) is int and 0 <= update_id < 2**63

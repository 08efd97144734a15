"""Following a link that needs a language, which the learner may have to take up first."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from lexiloop.services.learners import profiles
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import learners, pending_links
from lexiloop.storage.tables.lists import PendingLink

TOKEN_PATTERN = r"[A-Za-z0-9_-]{22}"
# Whoever takes longer than this has forgotten what they agreed to, and is shown the link again.
_AGREED_FOR = timedelta(days=1)


class Obstacle(Enum):
    """What stands between the learner and a link's language."""

    NONE = auto()
    NATIVE_LANGUAGE = auto()
    LEVEL = auto()
    # It is the learner's native language, so they cannot learn it.
    IMPOSSIBLE = auto()


@dataclass(frozen=True)
class Followed:
    kind: str
    token: str
    # Whether the learner has just taken up the link's language, in order to follow it.
    can_go_on: bool


def new_token() -> str:
    """128 random bits."""
    return secrets.token_urlsafe(16)


def follow(tx: Transaction, kind: str, token: str, language: str, interface: str) -> Obstacle:
    """Make the language the active one, or remember the link until the learner has taken it up."""
    chosen = profiles.learner_languages(tx)
    if any(one.language == language for one in chosen.studied):
        if chosen.active is None or chosen.active.language != language:
            profiles.switch(tx, language)
        return Obstacle.NONE
    if language not in tx.context.languages:
        raise StaleError
    if chosen.has_begun and language == chosen.native:
        return Obstacle.IMPOSSIBLE
    if tx.registered_user is None:
        # The native language is only a guess until the learner answers the first question.
        tx.registered_user = learners.create(tx.session, tx.user_id, interface, tx.now)
    link = PendingLink(
        user_id=tx.user_id, kind=kind, token=token, language=language, opened_at=tx.now
    )
    pending_links.keep(tx.session, link)
    return Obstacle.LEVEL if chosen.has_begun else Obstacle.NATIVE_LANGUAGE


def awaited_language(tx: Transaction) -> str | None:
    link = pending_links.find(tx.session, tx.user_id)
    return link.language if link else None


def arrive(tx: Transaction) -> Followed | None:
    """Forget the pending link now that a language is taken up, and say what to do about it."""
    link = pending_links.find(tx.session, tx.user_id)
    if link is None:
        return None
    tx.session.delete(link)
    is_fresh = tx.now - link.opened_at <= _AGREED_FOR
    is_its_language = link.language == tx.profile.target_language
    if not is_its_language and len(learners.profiles(tx.session, tx.user_id)) > 1:
        return None  # They turned back from the link, and have added another language since.
    return Followed(link.kind, link.token, is_fresh and is_its_language)

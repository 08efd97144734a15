"""One learner's transaction: the first argument of every use case."""

from copy import copy
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from sqlalchemy import Connection
from sqlalchemy.orm import Session

from lexiloop.languages.built_in import leading_varieties
from lexiloop.learning.memory import STOCK
from lexiloop.learning.word_state import Rules
from lexiloop.lexicon.index import Lexicon
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import NotRegisteredError
from lexiloop.storage.accounts import learners
from lexiloop.storage.accounts.learners import ProfileState, UserState
from lexiloop.storage.database import session_on
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import LessonState
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.vocabulary import words
from lexiloop.storage.vocabulary.words import Pair


@dataclass
class Transaction:
    context: AppContext
    _connection: Connection
    user_id: int
    registered_user: UserState | None
    # Of the language that the learner is learning now, and the lesson that is open in it.
    active_profile: ProfileState | None
    open_lesson: LessonState | None
    # The message ids that the reply can get in the chat, if they are known.
    reply_ids: range | None = None
    writes: bool = True
    _session: Session | None = None

    def __post_init__(self) -> None:
        self._stored_user = copy(self.registered_user)

    @property
    def connection(self) -> Connection:
        """What runs on it sees the changes that were made through the session."""
        if self._session is not None and self.writes:
            self._session.flush()
        return self._connection

    @property
    def session(self) -> Session:
        """The ORM's session. It is made on first use, since a lesson needs none."""
        if self._session is None:
            self._session = session_on(self._connection, self.writes)
        return self._session

    def save(self) -> None:
        """Write what the use case has changed in the learner and in the session's objects."""
        if self._session is not None:
            self._session.flush()
        if self.registered_user is not None and self.registered_user != self._stored_user:
            learners.save(self.connection, self.registered_user)

    def close(self) -> None:
        if self._session is not None:
            self._session.close()

    @property
    def user(self) -> UserState:
        if self.registered_user is None:
            raise NotRegisteredError
        return self.registered_user

    @property
    def profile(self) -> ProfileState:
        if self.active_profile is None:
            raise NotRegisteredError
        return self.active_profile

    @property
    def profile_id(self) -> int:
        return self.profile.profile_id

    def change_profile(self, **columns: object) -> None:
        changed = learners.change_profile(self.session, self.profile_id, **columns)
        self.active_profile = _state_of(changed)

    def switch_to(self, profile: Profile | ProfileState) -> None:
        self.active_profile = _state_of(profile)
        self.open_lesson = lessons.open_lesson(self.connection, profile.profile_id)

    @property
    def pair(self) -> Pair:
        pair = self.context.pair(self.profile.target_language, self.user.native_language)
        return replace(pair, varieties=self.varieties)

    @property
    def varieties(self) -> tuple[str, ...]:
        return leading_varieties(self.user.varieties)

    @property
    def zone(self) -> ZoneInfo:
        own = self.registered_user and self.registered_user.timezone
        return ZoneInfo(own) if own else self.context.settings.timezone

    @cached_property
    def now(self) -> datetime:
        """The time in the learner's own zone, the same throughout the transaction."""
        return self.context.clock().astimezone(self.zone)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def lesson_size(self) -> int:
        return self.user.lesson_size or self.context.settings.words_per_lesson

    @property
    def rules(self) -> Rules:
        """The operator's rules, with the learner's own pace and memory model."""
        rules, user = self.context.rules, self.user
        return replace(
            rules,
            desired_retention=user.desired_retention or rules.desired_retention,
            parameters=user.memory_parameters or STOCK,
        )

    def lexicon(self, pair: Pair) -> Lexicon:
        if pair.built_in:
            return self.context.lexicon
        known = self.context.model_lexicons.get(pair)
        if known is None or len(known.senses) != words.count_shared(self.session, pair):
            known = Lexicon(word.sense for word in words.all_shared(self.session, pair))
            self.context.model_lexicons[pair] = known
        return known


def _state_of(profile: Profile | ProfileState) -> ProfileState:
    return ProfileState(*(getattr(profile, name) for name in ProfileState._fields))

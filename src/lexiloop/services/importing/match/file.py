"""Reading a file and comparing it with the learner's dictionary. It writes nothing.

This may run in a worker process, so it opens the database for itself.
"""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace

from sqlalchemy import URL
from sqlalchemy.orm import Session

from lexiloop.exchange.account import Account
from lexiloop.exchange.choosing import NO_CHOICE, Choice
from lexiloop.exchange.listing import Listing, Reason, Skipped
from lexiloop.exchange.reading import read_file
from lexiloop.lexicon.corrections import with_corrections
from lexiloop.lexicon.index import Lexicon, built_in
from lexiloop.services.importing.incoming import (
    INCOMING,
    UNTRANSLATED,
    Effect,
    Incoming,
    Untranslated,
    effect_on,
    shelf_after,
    state_after,
)
from lexiloop.services.importing.match.account import plan_account
from lexiloop.services.importing.match.matcher import Matcher, identity
from lexiloop.services.importing.match.plan import ImportPreview, ImportSetup, Plan, batches
from lexiloop.services.lists import restoring
from lexiloop.storage.database import Database
from lexiloop.storage.imports import imported_records, imported_words
from lexiloop.storage.tables.imports import PartKind
from lexiloop.storage.tables.words import UserWord
from lexiloop.storage.vocabulary import reports

LOOK_UPS_AT_ONCE = 4


def plan_file(
    url: URL,
    setup: ImportSetup,
    data: bytes,
    name: str,
    answer: int | None,
    choice: Choice = NO_CHOICE,
) -> Plan:
    found = read_file(data, name, setup.languages, setup.now, answer, choice)

    def compare(session: Session) -> Plan:
        existing = imported_words.all_user_words(session, setup.user_id)
        if isinstance(found, Account):
            lists = restoring.contents(session, setup.user_id)
            read = imported_records.already_read(session, setup.user_id)
            return plan_account(found, existing, setup, lists, read)
        lexicon = Lexicon([])
        if setup.has_word_list:
            lexicon = with_corrections(built_in(), reports.corrections(session))
        return _plan_listing(found, existing, lexicon, setup)

    with closing(Database(url)) as database:
        return database.read_blocking(compare)


def _plan_listing(
    listing: Listing, existing: Iterable[UserWord], lexicon: Lexicon, setup: ImportSetup
) -> Plan:
    foreign, native = setup.languages.foreign.code, setup.languages.native.code
    matcher = Matcher(existing, lexicon, setup.languages)
    preview = ImportPreview(
        skipped=list(listing.skipped), title=listing.title, layouts=listing.layouts
    )
    words: dict[tuple[str, ...], Incoming | None] = {}
    untranslated, unchanged = [], []
    for item in listing.items:
        state = state_after(item.history, setup.now, setup.retention, setup.parameters)
        shelf = shelf_after(item.history)
        if (matched := matcher.match(item)) is None:
            if setup.has_model:
                untranslated.append(Untranslated(item.foreign.names[0], state, shelf))
                preview.show(item.foreign.names[0], ())
            else:
                preview.skipped.append(Skipped(item.place, Reason.NO_TRANSLATION))
            continue
        sense, row = matched
        into = row.word.translated_into(native) if row else native
        word = Incoming(
            foreign,
            into,
            sense_id=sense.id,
            sense=None if sense.id else sense,
            own_answers=matcher.other_answers(item, sense),
            state=state,
            shelf=shelf,
        )
        if (key := identity(sense, foreign, into)) in words:
            preview.skipped.append(Skipped(item.place, Reason.REPEATED))
            words[key] = _merged(words[key], word)
            continue
        effect = effect_on(row, word)
        words[key] = None if effect is Effect.NONE else replace(word, is_new=effect is Effect.NEW)
        if row and effect is Effect.NONE:
            unchanged.append(row.word_id)
        shown = item.native.names or (sense[into].lemma,)
        name = ", ".join(item.foreign.names) if item.native.names else sense[foreign].lemma
        preview.count(effect, state.memory is not None, name, shown)
    preview.to_look_up = len(untranslated)
    parts = list(_parts([word for word in words.values() if word], untranslated))
    return Plan(preview, parts, tuple(unchanged))


def _merged(first: Incoming | None, repeat: Incoming) -> Incoming | None:
    if first is None:
        return None
    return replace(first, own_answers=tuple(dict.fromkeys(first.own_answers + repeat.own_answers)))


def _parts(
    words: list[Incoming], untranslated: list[Untranslated]
) -> Iterator[tuple[PartKind, str]]:
    for batch in batches(words):
        yield PartKind.WORDS, INCOMING.dump_json(batch, exclude_defaults=True).decode()
    for few in batches(untranslated, LOOK_UPS_AT_ONCE):
        yield PartKind.LOOK_UPS, UNTRANSLATED.dump_json(few, exclude_defaults=True).decode()

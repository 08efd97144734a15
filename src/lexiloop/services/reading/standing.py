"""What a learner knows, and so how much of a text they would understand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from lexiloop.languages.letters import search_key
from lexiloop.learning.memory import Memory, recall_chance
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.services.reading import counts
from lexiloop.services.reading.analysis.knowledge import known_share
from lexiloop.services.reading.counts import CountedWord
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.reading import familiar, texts
from lexiloop.storage.tables.reading import LearnerText

# A word that was last answered rightly counts as known while its chance of recall is this high.
KNOWN_FROM = 0.8


@dataclass
class WordKnowledge:
    """The words that a learner knows and does not, by search key. Their level decides the rest."""

    level: str
    known: set[str]
    unknown: set[str] = field(default_factory=set)
    # The keys and the sense ids of all words that are marked as known or are in the dictionary.
    taken: set[str] = field(default_factory=set)
    # The word ids of those that the learner added and has yet to master, each with its key.
    chosen: dict[int, str] = field(default_factory=dict)

    def share(self, words: Sequence[CountedWord], learned: Iterable[str] = ()) -> float:
        known = self.known.union(learned)
        return known_share(words, self.level, known, self.unknown - known)


def standing_of(tx: Transaction) -> WordKnowledge:
    marked, parameters = familiar.keys(tx.session, tx.profile_id), tx.rules.parameters
    standing = WordKnowledge(tx.profile.level, known=set(marked), taken=marked)
    for row in familiar.studied(tx.session, tx.profile_id):
        standing.taken.update(filter(None, (row.word_key, row.sense_id)))
        is_mastered = row.status is Status.MASTERED
        if row.added_by_learner and row.shelf is Shelf.ACTIVE and not is_mastered:
            standing.chosen[row.word_id] = row.word_key
        if row.stability:
            memory = Memory(row.stability, row.difficulty, date.fromordinal(row.memory_day))
            is_recalled = is_mastered or recall_chance(memory, tx.today, parameters) >= KNOWN_FROM
            is_known = is_recalled and not row.misses_in_a_row
            (standing.known if is_known else standing.unknown).add(row.word_key)
    return standing


def update_shares(tx: Transaction, text: LearnerText) -> None:
    standing, words = standing_of(tx), counts.unpack(text.word_counts)
    offered = map(search_key, texts.shown_words(tx.session, text.text_id))
    text.known_share = standing.share(words)
    text.reachable_share = standing.share(words, offered)

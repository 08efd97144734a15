"""One word asked in one direction: what is shown, and what answers it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from lexiloop.languages.drills.forms import Inflectable, paradigm_of
from lexiloop.languages.drills.rules import Paradigm
from lexiloop.languages.spelling import Spelling, bare, search_key
from lexiloop.learning.grading import Answer
from lexiloop.learning.word_state import Direction
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.sense import Sense
from lexiloop.services.lessons.grading.sense_grader import SenseGrader
from lexiloop.storage.vocabulary.studied_words import StudiedWord


@dataclass(frozen=True)
class Prompt:
    word: StudiedWord
    direction: Direction
    native: str
    lexicon: Lexicon
    # Of the language that the answer is in.
    spelling: Spelling
    # Set for a beginner who is shown the foreign words in Latin letters too.
    to_latin: Callable[[str], str] | None = None
    can_type: bool = True
    # What to ask in place of the meaning: "gender", "sound", or a form such as "preterite 1pl".
    # It is set only while a drill is being made, and so is `can_listen`.
    drill: str | None = None
    can_listen: bool = False

    @property
    def sense(self) -> Sense:
        return self.word.sense

    @property
    def source(self) -> str:
        return self.native if self.direction is Direction.TO_FOREIGN else self.word.language

    @property
    def target(self) -> str:
        return self.word.language if self.direction is Direction.TO_FOREIGN else self.native

    @property
    def shown(self) -> str:
        return bare(self.sense[self.source].lemma)

    @property
    def expected(self) -> str:
        return bare(self.sense[self.target].lemma)

    @cached_property
    def paradigm(self) -> Paradigm:
        return paradigm_of(*self.inflectable)

    @property
    def inflectable(self) -> Inflectable:
        language = self.word.language
        entry = self.sense[language]
        # Only English entries are marked as uncountable, and the mark mostly suits the whole sense.
        namesakes = self.lexicon.named_in_any_order(entry.lemma, language)
        listed = (one for one in namesakes if one.id == self.sense.id)
        entries = next(listed, self.sense).entries.values()
        is_mass = any("uncountable" in one.grammar for one in entries)
        return Inflectable(language, entry.lemma, self.sense.pos, entry.grammar, is_mass)

    @cached_property
    def grader(self) -> SenseGrader:
        own = [
            sense
            for _, sense in sorted(self.word.own_homonyms.items())
            if self.native in sense.entries
            and search_key(sense[self.source].lemma) == search_key(self.shown)
        ]
        return SenseGrader(self.sense, self.source, self.spelling, self.lexicon, own, self.claimed)

    @property
    def meanings(self) -> list[Sense]:
        """This sense first, then whatever else the shown word means, the learner's own too."""
        return self.grader.meanings

    @property
    def claimed(self) -> list[Answer]:
        """What the learner has made right with "I was right"."""
        return [Answer(text) for language, text in self.word.own_answers if language == self.target]

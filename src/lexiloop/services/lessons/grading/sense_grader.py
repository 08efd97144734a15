"""Grading a typed answer against one sense, with no model and no database."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rapidfuzz.distance import Levenshtein

from lexiloop.dictionaries.installed import InstalledDictionaries
from lexiloop.languages.spelling import Spelling, bare, search_key
from lexiloop.learning.grading import Answer, Grade, Verdict, grade
from lexiloop.lexicon.false_friends import false_friends, is_false_friend
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.meanings import is_close_meaning, is_same_meaning
from lexiloop.lexicon.sense import Sense

_MOST_EDITS = 2
# A longer text is no word or phrase, so it is not looked up.
_LONGEST_WORD = 100


@dataclass(frozen=True)
class SenseGrader:
    """Grades answers to a sense that is shown in `source`. `spelling` is that of the answers."""

    sense: Sense
    source: str
    spelling: Spelling
    lexicon: Lexicon
    # The learner's own words that are spelt like the word shown.
    own_meanings: Sequence[Sense] = ()
    # What the learner has made right with "I was right".
    claimed: Sequence[Answer] = ()
    _known_readings: dict[str, list[str]] = field(default_factory=dict, init=False, repr=False)

    @property
    def target(self) -> str:
        return self.spelling.language.code

    @cached_property
    def shown(self) -> str:
        return bare(self.sense[self.source].lemma)

    @cached_property
    def meanings(self) -> list[Sense]:
        """This sense first, then every other that the word shown has."""
        return [
            *self.lexicon.translations(self.sense, self.source, self.target),
            *self.own_meanings,
        ]

    def _answers(self, sense: Sense) -> list[Answer]:
        entry = sense[self.target]
        # Gender and aspect describe the lemma, and a synonym's may differ.
        return [
            Answer(name, sense.pos, entry.grammar if name == entry.lemma else frozenset())
            for name in entry.names
        ]

    def grade(self, typed: str) -> Grade:
        """The verdict of the word list. Other senses are read only if this one's words miss."""
        own = self._grade(typed, [*self._answers(self.sense), *self.claimed])
        if own.verdict in (Verdict.EMPTY, Verdict.CORRECT) or len(typed) > _LONGEST_WORD:
            return own
        if self.false_friend(typed):
            return Grade(Verdict.OTHER)
        if own.verdict is Verdict.TYPO:
            return own
        matches = self._matches(typed, self.meanings[1:])
        if own.verdict is Verdict.FORM:
            # "Trabajo" is a form of "trabajar", but as an answer to "work" it is the noun.
            matches = [
                (sense, found)
                for sense, found in matches
                if found.verdict is Verdict.CORRECT
                and sense.pos
                and self.sense.pos not in (None, sense.pos)
            ]
        for sense, found in matches:
            if is_same_meaning(self.sense, sense):
                return found
        if own.verdict is Verdict.OTHER and self._is_aspect_partner(typed):
            return Grade(Verdict.CORRECT, self.sense[self.target].lemma)
        return Grade(Verdict.ALTERNATIVE) if matches else own

    def other_meaning(self, typed: str) -> Sense | None:
        """The other meaning of the word shown that the text translates, if it clearly differs."""
        senses = [sense for sense, _ in self._matches(typed, self.meanings[1:])]
        is_doubtful = any(is_close_meaning(self.sense, sense) for sense in senses)
        return senses[0] if senses and not is_doubtful else None

    def other_meanings(self) -> list[str]:
        """A translation of each other meaning that the word shown has as a headword."""
        shown, own = search_key(self.shown), self.sense[self.target].keys
        translations = {
            search_key(lemma): lemma
            for sense in self.meanings[1:]
            if search_key(sense[self.source].lemma) == shown
            and sense[self.source].is_headword
            and search_key(lemma := sense[self.target].lemma) not in own
            and not is_close_meaning(self.sense, sense)
            # A learner may have stored the same word with its article.
            and self.spelling.fold(lemma) != self.spelling.fold(self.sense[self.target].lemma)
        }
        return list(translations.values())

    def has_wrong_article(self, typed: str) -> bool:
        article, _ = self.spelling.split_article(self.spelling.clean(typed))
        entry = self.sense[self.target]
        lemmas = [entry.lemma, *self.spelling.variants(entry.lemma, typed)]
        return not any(self.spelling.article_fits(article, one, entry.grammar) for one in lemmas)

    def is_attested(self, typed: str, dictionaries: InstalledDictionaries) -> bool:
        """Whether a text that `grade` rejects is a close synonym, or a dictionary's translation.

        This is weaker evidence, so it is used only when no model gives a verdict.
        """
        if len(typed) > _LONGEST_WORD or self.false_friend(typed):
            return False
        close = [one for one in self._senses_of(typed) if is_close_meaning(self.sense, one)]
        word = self.spelling.fold(typed)
        # The synonyms of a close sense are too far from this one, so only its lemma counts.
        if any(search_key(one[self.target].lemma) == word for one in close):
            return True
        entries = dictionaries.look_up(self.shown, self.source, self.target)
        return bool(self._matches(typed, [entry.sense for entry in entries]))

    def false_friend(self, typed: str) -> tuple[str, list[str]] | None:
        """The typed word and what it means, if it is a listed false friend of the word shown."""
        for word in self._readings(typed):
            for listed in false_friends(self.shown, self.source, self.target):
                if search_key(listed.look_alike) == search_key(word):
                    return listed.look_alike, [listed.look_alike_means]
            if is_false_friend(word, self.target, self.shown, self.source):
                return word, self.translations_of(word)
        return None

    def translations_of(self, typed: str) -> list[str]:
        """What the typed word itself means, other than the word shown, the likeliest first."""
        senses = self._senses_of(typed)
        word = search_key(senses[0][self.target].lemma) if senses else None
        # The senses of a word's synonyms, or of another word with such a form, would mislead.
        lemmas = (
            one[self.source].lemma for one in senses if search_key(one[self.target].lemma) == word
        )
        return [lemma for lemma in dict.fromkeys(map(bare, lemmas)) if lemma != self.shown]

    def _senses_of(self, typed: str) -> list[Sense]:
        found = (
            one for word in self._readings(typed) for one in self.lexicon.named(word, self.target)
        )
        return [sense for sense in dict.fromkeys(found) if self.source in sense.entries]

    def _grade(self, typed: str, answers: Sequence[Answer]) -> Grade:
        return grade(typed, answers, self.shown, self.spelling)

    def _readings(self, typed: str) -> list[str]:
        """The dictionary forms that the text may stand for. Several rules ask for them."""
        if typed not in self._known_readings:
            self._known_readings[typed] = self.lexicon.spellings(typed, self.target, self.spelling)
        return self._known_readings[typed]

    def _matches(self, typed: str, senses: Iterable[Sense]) -> list[tuple[Sense, Grade]]:
        """The senses that the text answers, exact matches first, and lemmas before synonyms."""
        readings, folded = set(map(search_key, self._readings(typed))), self.spelling.fold(typed)

        # A word such as "get" has hundreds of translations, too many to inflect them all.
        def is_likely(name: str) -> bool:
            key = search_key(name)
            return key in readings or Levenshtein.distance(key, folded) <= _MOST_EDITS

        graded = [
            (
                sense,
                self._grade(typed, [one for one in self._answers(sense) if is_likely(one.text)]),
            )
            for sense in senses
            if any(map(is_likely, sense[self.target].names))
        ]
        matches = [(sense, found) for sense, found in graded if found.matched]
        return sorted(
            matches,
            key=lambda match: (
                match[1].verdict is not Verdict.CORRECT,
                match[1].matched != match[0][self.target].lemma,
            ),
        )

    def _is_aspect_partner(self, typed: str) -> bool:
        """The list gives a verb's partner as its first synonym; a learner's own word may not."""
        if self.sense.pos not in (None, "verb"):
            return False
        word, names = self.spelling.fold(typed), self.sense[self.target].keys
        listed = {
            search_key(name)
            for sense in self.lexicon.named(word, self.target)
            if sense.pos == "verb" and word in map(search_key, pair := sense[self.target].names[:2])
            for name in pair
        }
        is_own = self.sense.id is None
        return any(
            self.spelling.is_aspect_pair(word, name, is_own and name in listed) for name in names
        )

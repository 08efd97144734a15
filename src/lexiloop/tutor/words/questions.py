"""Telling what a question asks about which word."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from lexiloop.languages.inflection import form_table
from lexiloop.languages.letters import search_key, split_words, without_accents
from lexiloop.languages.ru import alphabet
from lexiloop.languages.spelling import Spelling
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.sense import Sense
from lexiloop.tutor.search.follow_ups.wishes import wish_of
from lexiloop.tutor.words.asked import Wanted, WordQuestion

MAX_WORDS = 18
_MOST_COMPARED = 3
_SHORT_FOLLOW_UP = 3  # words
_QUOTED = re.compile('["“«„‘]([^"“”«»‘’]+)["”»“’]')
# "El agua or la agua" asks for the gender, as "agua: el or la" does.
_TWO_ARTICLES = re.compile(r"\b(el|la) (\w+) (or|o|или) (el|la) \2\b", re.IGNORECASE)
# A word that a cue has used up.
_USED = "_"


def word_question(
    text: str,
    lexicon: Lexicon,
    foreign: Spelling,
    native: Spelling,
    before: WordQuestion | None = None,
) -> WordQuestion | None:
    """What the text asks about a word of the list, or None if it asks anything else."""
    text = _TWO_ARTICLES.sub(r"\2 \1 \3 \4", text).replace("/", " vs ")
    words = split_words(search_key(text))
    if not 0 < len(words) <= MAX_WORDS:
        return None
    quoted = {search_key(found).strip() for found in _QUOTED.findall(text)}
    reader = _Reader(words, quoted, lexicon, foreign, native)
    if before and before.wanted is not Wanted.LETTERS:
        if (wish := wish_of(text)) and wish.kind == "example":
            return WordQuestion(Wanted.EXAMPLES, before.words)
        if question := reader.follow_up(before):
            return question
        if wish and wish.kind in ("more", "simpler"):
            return WordQuestion(Wanted.EXAMPLES, before.words)
    # The last comma may part the first two of three words that are compared.
    listed = split_words(search_key(" vs ".join(text.rsplit(",", 1))))
    of_three = _Reader(listed, quoted, lexicon, foreign, native).difference
    attempts = (reader.letters, reader.rivals, reader.cued, reader.forms, reader.difference)
    found = (attempt() for attempt in (*attempts, *[of_three] * ("," in text), reader.guessed))
    return next(filter(None, found), None)


def headwords(lexicon: Lexicon, text: str, spelling: Spelling) -> list[Sense]:
    """The senses whose lemma the text is, or failing that is a form of."""
    code = spelling.language.code
    for word in lexicon.spellings(text, code, spelling):
        key = search_key(word)
        if found := [
            one for one in lexicon.named(word, code) if search_key(one[code].lemma) == key
        ]:
            return found
    return []


def prepositions_of(language: str) -> list[str]:
    return str(_cues()["prepositions"].get(language, "")).split()


@cache
def _cues() -> dict[str, Any]:
    source = Path(__file__).with_name("cues.yaml").read_bytes()
    return dict(yaml.load(source, Loader=yaml.BaseLoader))


def _rows(names: str) -> tuple[str, ...]:
    return () if names == "all" else tuple(names.split())


class _Reader:
    """Each public method reads the question as one kind, or returns None."""

    def __init__(
        self,
        words: list[str],
        quoted: set[str],
        lexicon: Lexicon,
        foreign: Spelling,
        native: Spelling,
    ) -> None:
        self._words, self._quoted, self._lexicon = words, quoted, lexicon
        self._foreign, self._native = foreign, native
        self._plain = [without_accents(word, "й") for word in words]
        self._line = " ".join(self._plain)
        self._fillers = self._own_fillers()

    def letters(self) -> WordQuestion | None:
        if self._foreign.language.code != alphabet.LANGUAGE:
            return None
        if self._without(_cues()["alphabet"]):
            return WordQuestion(Wanted.LETTERS, tuple(alphabet.ORDER))
        if self._without(f"{_cues()['kinds']['sound']}|letters?|letras?|read"):
            russian = [word for word in self._words if word[0] in alphabet.ORDER]
            if russian and all(len(word) == 1 for word in russian):
                return WordQuestion(Wanted.LETTERS, tuple(dict.fromkeys(russian)))
        return None

    def rivals(self) -> WordQuestion | None:
        """Two prepositions after one word: "depend on or depend of"."""
        after = "|".join(prepositions_of(self._foreign.language.code))
        pattern = rf"(\w+) ({after}) (?:{_cues()['either']}) (?:\1 )?({after})\b"
        # The second may be missing: "listen to music or listen music".
        with_none = rf"(\w+) ({after})( .+)? (?:{_cues()['either']}) \1(?(3)\3)$"
        line = " ".join(self._words)
        found = re.search(pattern, line) or re.search(with_none, line)
        if not found or found[1] in self._fillers or not self._is_foreign(found[1]):
            return None
        named = (one for one in found.groups()[1:] if one in after.split("|"))
        return WordQuestion(Wanted.PREPOSITIONS, (found[1],), tuple(named))

    def forms(self) -> WordQuestion | None:
        for names, pattern in _cues()["forms"].items():
            if rest := self._without(pattern):
                return self._forms_of(rest, _rows(names))
        return None

    def guessed(self) -> WordQuestion | None:
        names_form = any(map(self._without, _cues()["forms"].values()))
        question = None if names_form else self.cued("guesses")
        return replace(question, is_guess=True) if question else None

    def follow_up(self, before: WordQuestion) -> WordQuestion | None:
        """Something else about the same word, or the same about another word."""
        going_on = self._without(f"^(?:{_cues()['going-on']})")
        words, pronouns = going_on or self._plain, _cues()["pronouns"].split()
        leans = bool(going_on) or any(word in pronouns for word in words)

        def asks_only(pattern: str) -> bool:
            rest = self._without(pattern, words)
            return rest is not None and all(w in self._fillers or w in pronouns for w in rest)

        for kind, pattern in _cues()["kinds"].items():
            if (leans or len(words) <= _SHORT_FOLLOW_UP) and asks_only(pattern):
                return WordQuestion(Wanted(kind), before.words)
        for names, pattern in _cues()["forms"].items():
            if leans and asks_only(pattern):
                return WordQuestion(Wanted.FORMS, before.words, _rows(names), before.is_verb)
        is_listed = self._is_in_either if before.wanted is Wanted.TRANSLATION else self._is_foreign
        if not (going_on and (word := self._word(going_on, is_listed))):
            return None
        others = before.words[: _MOST_COMPARED - 1] if before.wanted is Wanted.DIFFERENCE else ()
        named = before.named if before.wanted is Wanted.FORMS else ()
        return WordQuestion(before.wanted, tuple(dict.fromkeys([*others, word])), named)

    def cued(self, group: str = "kinds") -> WordQuestion | None:
        for kind, pattern in _cues()[group].items():
            wanted = Wanted(kind)
            is_listed = self._is_in_either if wanted is Wanted.TRANSLATION else self._is_foreign
            if (rest := self._without(pattern)) and (word := self._word(rest, is_listed)):
                return WordQuestion(wanted, (word,))
        return None

    def difference(self) -> WordQuestion | None:
        rest, joints = self._without(_cues()["difference"]), _cues()["either"].split("|")
        if rest or len(self._words) == len(["this", "and", "that"]):
            joints += _cues()["also-joining"].split("|")
        rest = rest or self._plain
        cuts = [at for at in range(1, len(rest) - 1) if rest[at] in joints]
        if not 0 < len(cuts) < _MOST_COMPARED:
            return None
        sides = map(range, [0, *(cut + 1 for cut in cuts)], [*cuts, len(rest)])
        found = [self._word(rest, self._is_foreign, side) for side in sides]
        words = tuple(dict.fromkeys(filter(None, found)))
        return WordQuestion(Wanted.DIFFERENCE, words) if len(words) == len(found) else None

    def _own_fillers(self) -> set[str]:
        """Those of the question's language. In «что значит give in», "give" and "in" are none."""
        fillers = {code: {*words.split(), _USED} for code, words in _cues()["fillers"].items()}

        def weight(code: str) -> float:
            count = sum(word in fillers[code] for word in self._plain)
            return count / 4 if code == self._foreign.language.code else count

        return fillers[max(fillers, key=weight)]

    def _forms_of(self, rest: list[str], rows: tuple[str, ...]) -> WordQuestion | None:
        code = self._foreign.language.code

        def has_rows(word: str) -> bool:
            named = headwords(self._lexicon, word, self._foreign)
            entries = ((sense[code], sense.pos) for sense in named)
            tables = (form_table(code, entry.lemma, pos, entry.grammar) for entry, pos in entries)
            return any(key in rows or not rows for table in tables for key, _ in table)

        # A second name may be left over, as in "conjugate tener in the future".
        rest = self._without(_cues()["forms"]["all"], rest) or rest
        if word := self._word(rest, has_rows):
            return WordQuestion(Wanted.FORMS, (word,), rows, bool(self._without(_cues()["verb"])))
        # The card says that "advice" is uncountable.
        if "plural" in rows and (word := self._word(rest, self._is_foreign)):
            return WordQuestion(Wanted.GRAMMAR, (word,))
        return None

    def _without(self, pattern: str, words: list[str] | None = None) -> list[str] | None:
        """The words with the cue's first match used up, or None if it does not match."""
        line, matches = re.subn(
            rf"(?<!\S)(?:{pattern})(?!\S)",
            lambda found: " ".join(_USED for _ in found[0].split()),
            " ".join(words) if words else self._line,
            count=1,
        )
        return line.split() if matches else None

    def _word(
        self, rest: list[str], is_listed: Callable[[str], bool], within: range | None = None
    ) -> str | None:
        """The longest listed word or phrase that has only fillers around it."""
        spans = sorted(self._spans(rest, within), key=lambda span: (-len(span), -span.start))
        texts = (" ".join(self._words[at] for at in span) for span in spans)
        terms = _cues()["terms"].split()
        return next((text for text in texts if text not in terms and is_listed(text)), None)

    def _spans(self, rest: list[str], side: range | None) -> Iterator[range]:
        within = range(len(rest)) if side is None else side
        needed = [at for at in within if rest[at] not in self._fillers]
        for start in within:
            for span in (range(start, end + 1) for end in range(start, within.stop)):
                if _USED in rest[span.start : span.stop] or any(at not in span for at in needed):
                    continue
                is_pointed_at = (
                    span.stop == within.stop
                    and (side is not None or self._plain[start - 1] in _cues()["pointers"].split())
                ) or " ".join(self._words[span.start : span.stop]) in self._quoted
                if needed or is_pointed_at:
                    yield span

    def _is_foreign(self, text: str) -> bool:
        return bool(self._senses(text, self._foreign))

    def _is_in_either(self, text: str) -> bool:
        return self._is_foreign(text) or bool(self._senses(text, self._native))

    def _senses(self, text: str, spelling: Spelling) -> list[Sense]:
        return self._lexicon.find(text, spelling.language.code, spelling)

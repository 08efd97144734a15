"""A spelling met in the text, with all that it could be. Each is looked up only once."""

import re
from dataclasses import dataclass, field

from lexiloop.services.reading.analysis.grammar.base import Grammar, Reading, fold
from lexiloop.services.reading.analysis.sentences import PIECE

_APOSTROPHES = str.maketrans("’ʼ`´", "''''")
_WORD = re.compile(r"'?[^\W\d_]+(?:['-][^\W\d_]+)*")
_ROMAN_NUMBER = re.compile("(?=[IVXL]{2}|[vx][ivx]|ii)X{0,3}L?X{0,3}(?:IX|IV|V?I{0,3})", re.I)
_MAX_LENGTH = 40
# After these marks a capital letter says nothing about a word.
_OPENERS = frozenset(".!?…:\"“«„‘'([—–―-¿¡|")


# These are plain values, since an enum is several times slower to read.
LOWER, TITLE, UPPER = "lower", "title", "upper"


@dataclass(slots=True, eq=False)
class Token:
    # It is in lower case, with е for ё.
    key: str
    # The class that the context tables know it by, if that is the same in every sentence.
    tag: str | None
    case: str = LOWER
    # The likeliest comes first. A word that no dictionary has, or a mark, has none.
    readings: tuple[Reading, ...] = ()
    # The spellings under which a listed phrase may hold this word.
    forms: frozenset[str] = frozenset()
    is_word: bool = False
    is_listed: bool = False

    likely_tag: str = field(init=False)

    def __post_init__(self) -> None:
        self.likely_tag = self.tag or (self.readings[0].role if self.readings else "noun")

    def in_case(self, case: str) -> "Token":
        return Token(
            self.key, self.tag, case, self.readings, self.forms, self.is_word, self.is_listed
        )


class Tokenizer:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._pieces: dict[str, tuple[Token, ...]] = {}
        self._words: dict[str, Token] = {}

    def tokens(self, sentence: str) -> list[Token]:
        seen, add = self._pieces.get, self._add
        return [token for piece in PIECE.findall(sentence) for token in seen(piece) or add(piece)]

    def span(self, sentence: str, first: int, last: int) -> tuple[int, int]:
        """Where these tokens stand in the sentence. A piece such as "can't" is never divided."""
        start = place = 0
        for piece in PIECE.finditer(sentence):
            if place <= first:
                start = piece.start()
            place += len(self._pieces[piece[0]])
            if place > last:
                return start, piece.end()
        raise IndexError(last)

    def _add(self, piece: str) -> tuple[Token, ...]:
        self._pieces[piece] = tokens = tuple(self._read(piece))
        return tokens

    def _read(self, piece: str) -> list[Token]:
        if self._grammar.is_plain(piece) and not _ROMAN_NUMBER.fullmatch(piece):
            return [self._words.get(one) or self._word(one) for one in self._grammar.parts(piece)]
        if len(piece) == 1 and not piece.isalnum():
            tag = "opener" if piece in _OPENERS else "mark"
            return [Token(piece, tag, forms=frozenset(piece))]
        text = piece.translate(_APOSTROPHES)
        if text[0].isdigit() or (_ROMAN_NUMBER.fullmatch(text) and text.lower() != "vi"):
            return [Token(text, "number")]
        if len(text) > _MAX_LENGTH or not _WORD.fullmatch(text):
            return [Token(text, "name")]
        text = self._grammar.in_own_script(text)
        if not self._grammar.is_own_script(text):
            return [Token(text, "foreign")]
        case = LOWER if text.islower() else TITLE
        if text.isupper() and len(text) > 1:
            case = UPPER
        tokens: list[Token] = []
        for part in self._grammar.parts(text.lower()):
            word = self._words.get(part) or self._word(part)
            # In "Bill's" only the name has a capital, but in "Coca-Cola" both parts do.
            has_capital = not tokens or case is UPPER or f"-{part.capitalize()}" in text
            tokens.append(word.in_case(case) if has_capital and case != word.case else word)
        return tokens

    def _word(self, word: str) -> Token:
        grammar, key = self._grammar, fold(word)
        if word in grammar.word_set("ignored") or (len(word) == 1 and word not in grammar.tags):
            token = Token(key, grammar.tags.get(word, "name"))
        else:
            readings = tuple(sorted(grammar.readings(word), key=lambda one: -one.weight))
            forms = frozenset(map(fold, (word, *grammar.phrase_forms(word, readings))))
            is_listed = word in grammar.tags or any(grammar.is_listed(one) for one in readings)
            token = Token(key, grammar.tags.get(word), LOWER, readings, forms, True, is_listed)
        self._words[word] = token
        return token

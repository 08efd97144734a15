"""Russian in Latin letters, for a learner who cannot read or cannot type Cyrillic."""

from collections.abc import Callable

from lexiloop.languages.built_in import RULES
from lexiloop.languages.rules import Transliteration
from lexiloop.learning.levels import LEVELS
from lexiloop.services.runtime.transaction import Transaction


def of(language: str) -> Transliteration | None:
    return RULES[language].transliteration if language in RULES else None


def is_offered(language: str, level: str) -> bool:
    """Whether the language's words can carry a transliteration, which only beginners get."""
    return level == LEVELS[0] and of(language) is not None


def shown(tx: Transaction, language: str, level: str) -> Callable[[str], str] | None:
    """What writes the language's words in Latin letters, if this learner is shown them so."""
    script = of(language)
    is_shown = tx.user.shows_transliteration and is_offered(language, level)
    return script.to_latin if script and is_shown else None


def readings(tx: Transaction, text: str) -> list[str]:
    """The words of the learner's two languages that a text in Latin letters may stand for."""
    return [
        word
        for language in (tx.pair.target, tx.pair.native)
        if (script := of(language)) and script.is_latin(text)
        for word in script.readings(text)
        if tx.context.spelling(language).is_word(word)
    ]

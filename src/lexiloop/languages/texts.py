"""Interface texts from Fluent files: `texts/<language>/*.ftl`, and the operator's `<code>.ftl`."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from html import escape
from pathlib import Path

from babel import Locale, localedata
from babel.dates import format_skeleton
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Junk, Resource

from lexiloop.errors import LexiloopError

FALLBACK = "en"
TEXTS_DIR = Path(__file__).parent / "texts"


class Html(str):
    """Text that is HTML already. Any other string is escaped on its way into a message."""

    __slots__ = ()


def html(text: str) -> Html:
    return text if isinstance(text, Html) else Html(escape(text, quote=False))


def tag(name: str, text: str) -> Html:
    return Html(f"<{name}>{html(text)}</{name}>")


def join(parts: Iterable[str | None], between: str = "\n") -> Html:
    """Join the parts that are not empty."""
    return Html(between.join(html(part) for part in parts if part))


def paragraphs(*parts: str | None) -> Html:
    return join(parts, "\n\n")


class Texts:
    """The interface in one language. A message that it lacks is given in English."""

    def __init__(self, language: str, files: Iterable[Path], fallback: "Texts | None") -> None:
        self.language = language
        self.locale = Locale.parse(language if localedata.exists(language) else FALLBACK)
        self._files, self._fallback = tuple(files), fallback
        # The messages that take no values, such as the labels of a lesson's buttons.
        self._constant: dict[str, str] = {}
        self._bundle = FluentBundle([language, FALLBACK], use_isolating=False)
        for path in self._files:
            self._bundle.add_resource(_parse(path), allow_overrides=True)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process reads the files itself, once."""
        return _read_once, (self.language, self._files, self._fallback)

    def __call__(self, key: str, /, **values: str | float) -> Html:
        """The message as HTML, for a chat message."""
        escaped = {name: html(one) if isinstance(one, str) else one for name, one in values.items()}
        return Html(self.plain(key, **escaped))

    def plain(self, key: str, /, **values: str | float) -> str:
        """The message as plain text, for a button, a toast or a chart."""
        if values:
            return self._format(key, values)
        if key not in self._constant:
            self._constant[key] = self._format(key, values)
        return self._constant[key]

    def _format(self, key: str, values: dict[str, str | float]) -> str:
        if self._bundle.has_message(key) and (pattern := self._bundle.get_message(key).value):
            text, errors = self._bundle.format_pattern(pattern, values)
            if not errors:
                return str(text)
        if self._fallback is None:
            raise LookupError(f"The message {key} is missing or cannot be formatted.")
        return self._fallback.plain(key, **values)

    def language_name(self, code: str) -> str:
        """What this language calls another, as it is written inside a sentence."""
        return str(self.locale.languages.get(code, code))

    def inside_sentence(self, label: str) -> str:
        """A label without its capital, except in German, where nouns keep theirs."""
        return label if self.language == "de" else label.lower()

    def day(self, day: date) -> str:
        return format_skeleton("MMMMd", day, locale=self.locale)


@cache
def _read_once(language: str, files: tuple[Path, ...], fallback: Texts | None) -> Texts:
    return Texts(language, files, fallback)


def load_texts(languages: Iterable[str], extra_dir: Path | None = None) -> dict[str, Texts]:
    """The interface of every language that has any texts."""
    loaded: dict[str, Texts] = {}
    for language in dict.fromkeys((FALLBACK, *languages)):
        files = sorted((TEXTS_DIR / language).glob("*.ftl"))
        if extra_dir is not None:
            files += extra_dir.glob(f"{language}.ftl")
        if files:
            loaded[language] = Texts(language, files, loaded.get(FALLBACK))
    return loaded


@cache
def texts_in(folder: Path, language: str) -> Texts:
    """The texts in `folder/<language>/*.ftl`, for a part that keeps its own."""
    fallback = None if language == FALLBACK else texts_in(folder, FALLBACK)
    return Texts(language, (folder / language).glob("*.ftl"), fallback)


def _parse(path: Path) -> Resource:
    try:
        source = path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise LexiloopError(f"Cannot read {path} as UTF-8 text: {error}.") from error
    # The positions of all its parts would double a file's size in memory.
    resource = _parsed(source, with_spans=False)
    if not any(isinstance(entry, Junk) for entry in resource.body):
        return resource
    junk = next(one for one in _parsed(source, with_spans=True).body if isinstance(one, Junk))
    line = source.count("\n", 0, junk.span.start if junk.span else 0) + 1
    raise LexiloopError(f"{path}, line {line}: {junk.annotations[0].message}.")


def _parsed(source: str, with_spans: bool) -> Resource:
    return FluentParser(with_spans).parse(source)

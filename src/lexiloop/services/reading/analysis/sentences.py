"""Cleans a text, and cuts it into sentences and words."""

import html
import re
import unicodedata
from collections.abc import Collection, Iterator

from lexiloop.languages.letters import bare

_LETTER = r"[^\W_]"
# The first branch takes whatever only looks like words: links, addresses, tags and file names.
PIECE = re.compile(
    r"(?:https?://|www\.)\S*[^\s.,;:!?)»”\"]|[@#]\w+"
    # In speech, "'cause" is no form of "cause".
    r"|(?<!\w)['’](?i:cause|em|til|bout)\b(?!['’])"
    rf"|{_LETTER}+(?:(?:[-'’ʼ`´@_+]|\.(?=[a-z\d])|(?<=\b\w)\.(?=\w\b)|(?<=\w\.[a-z]{{2}})/"
    rf"|(?<=\w\.[a-z]{{3}})/){_LETTER}+)*|[^\w\s]"
)
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\ufeff\x00-\x08]")
_CODE = re.compile(r"^```.*\n(?:.*\n){0,200}?```|(?<!\w)`[^`\n]{1,200}`(?!\w)", re.MULTILINE)
_LINK = re.compile(r"!?\[([^\[\]\n]{0,300})\]\([^()\s]{1,500}\)")
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>\n]{0,300}>|\{\\[^{}\n]{0,200}\}|\[\d{1,3}\]|\*|♪|♫|~~|_(?<!\w_)_*|_(?<!__)_*(?!\w)"
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_TIMING = re.compile(r"[\d:.,]+ ?--> ?[\d:.,]+.*|\d+")
_LINE_MARK = re.compile(r"(?:#{1,6}|[-–—•·▪]|\d{1,3}[.)]) |-(?=[^\W\d])")
_SPEAKER = re.compile(r"[A-ZÁÉÍÓÚÑА-ЯЁ]{2,20}(?: [A-ZÁÉÍÓÚÑА-ЯЁ\d]{1,20})?: ")
_END = re.compile(r"[.!?…](?<![.!?…]{2})[.!?…]*[\"”»’')\]]* (?=(?:[—–-] ?)?[\"“«‘'(¿¡]*(\w))")
_LAST_WORD = re.compile(r"\w+$")
_BROKEN_WORD = re.compile(r"-(?<=[^\W\d_]-)\n(?=[a-záéíóúñа-яё])")
# A line this long was probably broken by the margin, rather than by its author.
_WRAPPED = range(55, 130)
_LONGEST_SENTENCE = 1000
_STRETCH = re.compile(r"\S.{0,249}(?: |$)|\S{1,250}")


def split_sentences(text: str, abbreviations: Collection[str] = ()) -> Iterator[str]:
    for paragraph in _paragraphs(_cleaned(text)):
        start = 0
        for end in _END.finditer(paragraph):
            if not end[1].islower() and not _is_abbreviation(paragraph, end, abbreviations):
                yield from _bounded(paragraph[start : end.end() - 1])
                start = end.end()
        yield from _bounded(paragraph[start:])


def _bounded(sentence: str) -> list[str]:
    """Speech without punctuation is cut anywhere, or the work on it would grow as its square."""
    if len(sentence) <= _LONGEST_SENTENCE:
        return [sentence]
    return [piece.strip() for piece in _STRETCH.findall(sentence)]


def _cleaned(text: str) -> str:
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), "\n".join(text.splitlines()))
    text = _INVISIBLE.sub("", text).replace("\u2010", "-").replace("\u2011", "-")
    if "\u0301" in text or "\u0300" in text:
        text = bare(text)
    text = unicodedata.normalize("NFC", text)
    text = re.sub("[ﬀ-ﬆ]", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    if "`" in text:
        text = _CODE.sub(" ", text)
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    text = _MARKUP.sub("", text)
    return _BROKEN_WORD.sub("", text)


def _paragraphs(text: str) -> Iterator[str]:
    """Joins wrapped lines. A heading, a line of verse or a speaker's turn stays apart."""
    lines: list[str] = []
    for raw in text.split("\n"):
        line = " ".join(raw.split()).lstrip("> ")
        if _TIMING.fullmatch(line):
            line = ""
        mark = _LINE_MARK.match(line) or _SPEAKER.match(line)
        if lines and (mark or not _continues(lines[-1], line)):
            yield " ".join(lines)
            lines = []
        if line := line[mark.end() if mark else 0 :]:
            lines.append(line)
    if lines:
        yield " ".join(lines)


def _continues(last: str, line: str) -> bool:
    if not line:
        return False
    return line[0].islower() or len(last) in _WRAPPED or (last.isupper() and line.isupper())


def _is_abbreviation(paragraph: str, end: re.Match[str], abbreviations: Collection[str]) -> bool:
    word = _LAST_WORD.search(paragraph[max(end.start() - 12, 0) : end.start()])
    if not word or end[0] != ". ":
        return False
    is_initial = len(word[0]) == 1 and word[0].isupper() and word[0] not in "IЯ"
    return is_initial or word[0].lower() in abbreviations

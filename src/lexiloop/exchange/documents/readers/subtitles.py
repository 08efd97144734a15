"""SubRip, WebVTT and SubStation subtitles: only the words that are spoken."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import pysubs2

from lexiloop.exchange.documents.blocks import Blocks, clean
from lexiloop.exchange.documents.decoding import read_text
from lexiloop.exchange.documents.errors import Cause, DocumentError, check_length

_PAUSE_SECONDS = 2.5
_MOST_LINES_SHOWN = 5

_TIME = r"((?:\d{1,3}: ?){1,2}\d{1,2})(?:[,.:] ?(\d{1,3}))?"
_TIMING = re.compile(rf"^[ \t]*-?{_TIME}[ \t]*[-–—]+ ?>[ \t]*-?{_TIME}.*$", re.MULTILINE)
_MARKUP = re.compile(r"<rt>[^<]*</rt>|</?[a-zA-Z\d][^<>\n]{0,200}>|\{(?:\\|[yYcC]:)[^{}]*\}")
_SOUND = re.compile(r"\[[^\[\]]*\]|\([^()a-zа-яё]*\)|^[-–— ]*\([^()]*\)|[♪♫♬]|^# | #$", re.M)
_NEW_SPEAKER = re.compile(r"(?:[-–—]|>>+) *")
_NAME = re.compile(r"([^\W\d_][\w.'’ #-]{0,24}?) ?:(?: +|$)")
_VOICE = re.compile(r"<v[ .][^<>]*>")
_CREDITS = re.compile(
    r"opensubtitles|addic7ed|^(?:subtitles|sync\w*|subs)\b.{0,30}\bby\b|^subt[ií]tulos (?:por|de)\b"
    r"|^(?:перевод|субтитры)(?: и \w+)?:",
    re.IGNORECASE,
)


class _Cue(NamedTuple):
    start: float
    end: float
    text: str
    speaker: str


def read(data: bytes, blocks: Blocks) -> None:
    text = read_text(data)
    check_length(0, text.count("\n") // 5)
    is_substation = re.search(r"^\[(?:Events|Script Info)\]", text, re.MULTILINE | re.IGNORECASE)
    cues = list(_substation_cues(text) if is_substation else _timed_cues(text))
    names = _speaker_names(cues)
    previous = _Cue(0, 0, "", "")
    for cue, lines in _new_lines(cues):
        is_new = cue.start - previous.end > _PAUSE_SECONDS or cue.speaker != previous.speaker
        for speech, has_mark in _speeches(lines, names):
            blocks.add("cue", speech, int(is_new or has_mark))
        previous = cue


def _timed_cues(text: str) -> Iterator[_Cue]:
    """SubRip and WebVTT differ only in what stands around a cue, which is left out."""
    is_webvtt = text.lstrip().startswith("WEBVTT")
    timings = list(_TIMING.finditer(text))
    ends = [timing.start() for timing in timings[1:]] + [len(text)]
    for timing, end in zip(timings, ends, strict=False):
        body = text[timing.end() : end]
        if is_webvtt:
            body = body.lstrip("\n").partition("\n\n")[0] if not body.startswith("\n\n") else ""
        elif end < len(text):
            body = re.sub(r"\n[ \t\ufeff]*\d+$", "", body.rstrip())
        voice = _VOICE.search(body)
        body = _MARKUP.sub("", re.sub(r"<br ?/?>|\\N", "\n", _VOICE.sub("\n", body)))
        times = _seconds(timing[1], timing[2]), _seconds(timing[3], timing[4])
        yield _Cue(*times, html.unescape(body).replace("\\h", " "), voice[0] if voice else "")


def _seconds(clock: str, fraction: str | None) -> float:
    parts = reversed(clock.split(":"))
    return float(f"0.{fraction or 0}") + sum(int(n) * 60**place for place, n in enumerate(parts))


def _substation_cues(text: str) -> Iterator[_Cue]:
    try:
        events = pysubs2.SSAFile.from_string(text, "ass" if "[v4+" in text.lower() else "ssa")
    except (pysubs2.Pysubs2Error, ValueError, KeyError, IndexError, TypeError):
        raise DocumentError(Cause.DAMAGED) from None
    for event in sorted(events, key=lambda event: event.start):
        if not event.is_comment:
            # What follows \p1 is the outline of a drawing, up to \p0.
            event.text = re.sub(r"\{[^{}]*\\p[1-9][^{}]*\}[^{]*", "", event.text)
            yield _Cue(event.start / 1000, event.end / 1000, event.plaintext, event.name)


def _new_lines(cues: list[_Cue]) -> Iterator[tuple[_Cue, list[str]]]:
    """Each cue's lines, less those that stay on the screen from the cue before."""
    shown: list[str] = []
    for previous, cue in pairwise([_Cue(0, -1, "", ""), *cues]):
        lines = list(filter(None, map(clean, _SOUND.sub("", cue.text).split("\n"))))
        if cue.start - previous.end > 0.02:
            shown = []
        kept = next(
            n
            for n in range(min(len(lines), _MOST_LINES_SHOWN), -1, -1)
            if not n or shown[-n:] == lines[:n]
        )
        new = lines[kept:]
        if not kept and shown and new and new[0].startswith(f"{shown[-1]} "):
            new[0] = new[0][len(shown[-1]) + 1 :]  # Live captions grow word by word.
        shown = lines or shown
        if new and not any(map(_CREDITS.search, new)):
            yield cue, new


def _speaker_names(cues: list[_Cue]) -> set[str]:
    """A label before a colon names a speaker if it is in capitals, or if it comes again."""
    names: set[str] = set()
    seen: set[str] = set()
    for cue in cues:
        for line in _SOUND.sub("", cue.text).split("\n") if ":" in cue.text else ():
            if found := _NAME.match(clean(line).lstrip("-–—> ")):
                if found[1].isupper() or (found[1].istitle() and found[1] in seen):
                    names.add(found[1])
                seen.add(found[1])
    return names


def _speeches(lines: Iterable[str], names: set[str]) -> Iterator[tuple[str, bool]]:
    """What each speaker in a cue says, and whether a dash or a name marks a new speaker."""
    speech: list[str] = []
    is_marked = False
    for line in lines:
        dash = _NEW_SPEAKER.match(line)
        line = line[dash.end() :] if dash else line
        name = _NAME.match(line)
        if is_named := bool(name and name[1] in names):
            line = line.partition(":")[2]
        if is_named or (dash and not (speech and line[:1].islower())):
            yield " ".join(speech), is_marked
            speech, is_marked = [], True
        elif dash:
            line = f"— {line}"
        speech.append(line.lstrip(": "))
    yield " ".join(speech), is_marked

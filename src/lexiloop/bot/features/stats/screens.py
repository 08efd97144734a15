"""Progress in figures, for the chart's caption. Telegram limits that to 1,024 characters."""

from lexiloop.bot.features.goal import habit_lines
from lexiloop.bot.features.topics.screens import hardest_button
from lexiloop.bot.screen import Screen, go, shorten
from lexiloop.languages.texts import Html, Texts, join, paragraphs
from lexiloop.learning.word_state import Status
from lexiloop.services.progress.statistics import Progress, StatsReport

_BAR_CELLS = 10
_MAX_HARD_WORD = 22


def stats(t: Texts, report: StatsReport) -> Screen:
    progress, words = report.progress, report.progress.words
    title = t("stats-title", language=t.language_name(progress.language), level=progress.level)
    text = paragraphs(
        join([title, t("stats-known", count=report.history.known_today)]),
        t(
            "stats-words",
            total=sum(words.values()),
            mastered=words[Status.MASTERED],
            started=words[Status.LEARNING] + words[Status.REVIEWING],
            new=words[Status.NEW],
        ),
        join([t("stats-lessons", count=progress.lessons), habit_lines(t, progress.habit)]),
        _accuracy(t, progress),
        _level(t, progress),
        _hardest(t, report.hardest),
    )
    return Screen(
        text,
        [
            [go(t, "lesson")],
            [hardest_button(t, progress.language)] if report.hardest else [],
            [go(t, "topics"), go(t, "goal")],
            [go(t, "achievements"), go(t, "leaderboard")],
            [go(t, "words"), go(t, "start")],
        ],
    )


def _hardest(t: Texts, pairs: list[tuple[str, str]]) -> Html | None:
    lines = [" — ".join(shorten(side, _MAX_HARD_WORD) for side in pair) for pair in pairs]
    return join([t("stats-hardest"), *lines]) if lines else None


def _accuracy(t: Texts, progress: Progress) -> Html | None:
    lines = [
        t(
            "stats-direction",
            source=t.language_name(source),
            target=t.language_name(target),
            percent=round(100 * tally.right / tally.total),
            answers=tally.total,
        )
        for source, target, tally in progress.directions
        if tally.total
    ]
    return join([t("stats-accuracy"), *lines]) if lines else None


def _level(t: Texts, progress: Progress) -> Html | None:
    done, size = progress.level_typed, progress.level_size
    if not size:
        return None
    full = _BAR_CELLS * done // size
    bar = "▰" * full + "▱" * (_BAR_CELLS - full)
    return t("stats-level", level=progress.level, bar=bar, done=done, total=size)

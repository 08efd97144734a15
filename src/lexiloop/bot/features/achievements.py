"""The list of achievements, and their announcement."""

from collections.abc import Sequence

from aiogram import Router

from lexiloop.bot.chat import Chat
from lexiloop.bot.routing import opens
from lexiloop.bot.screen import Screen, back, go
from lexiloop.languages.texts import Html, Texts, join, paragraphs
from lexiloop.learning.achievements import Achievement, Measure
from lexiloop.services.progress.achievements import Badge, badges

router = Router(name="achievements")


@opens(router, "achievements")
async def show_achievements(chat: Chat) -> None:
    t, listed = chat.t, await chat.learner.read(badges)
    earned = [_badge(t, badge) for badge in listed if badge.earned_on]
    ahead = [_badge(t, badge) for badge in listed if not badge.earned_on]
    text = paragraphs(
        join([t("achievements-title", earned=len(earned), total=len(listed)), *earned]),
        join([t("achievements-ahead"), *ahead]) if ahead else None,
        t("achievements-rules") if ahead else None,
    )
    await chat.show(Screen(text, [[back(t, "start"), go(t, "lesson")]]))


def announcement(t: Texts, earned: Sequence[Achievement]) -> Html | None:
    lines = [_described(t, achievement) for achievement in earned]
    return join([t("achievements-new", count=len(lines)), *lines]) if lines else None


def _badge(t: Texts, badge: Badge) -> Html:
    note = t.day(badge.earned_on) if badge.earned_on else _so_far(t, badge)
    return join([_described(t, badge.achievement), note], " · ")


def _so_far(t: Texts, badge: Badge) -> Html | None:
    if not badge.reached:
        return None
    if badge.achievement.measure is Measure.PERCENT_OF_LEVEL:
        return t("achievements-reached-percent", reached=badge.reached)
    return t("achievements-reached", reached=badge.reached)


def _described(t: Texts, achievement: Achievement) -> Html:
    return t(f"achievement-{achievement.name}", target=achievement.target)

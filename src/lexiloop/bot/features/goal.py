"""The daily goal and the streak."""

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.routing import opens
from lexiloop.bot.screen import Screen, back, button, go, ticked
from lexiloop.languages.texts import Html, Texts, join, paragraphs
from lexiloop.learning.streak import DAYS_PER_FREEZE, MAX_FREEZES
from lexiloop.services.progress.habit import GOALS, Habit, habit, set_goal

router = Router(name="goal")


class PickGoal(CallbackData, prefix="goal"):
    right_answers: int


@opens(router, "goal")
async def show_goal(chat: Chat) -> None:
    await chat.show(_screen(chat.t, await chat.learner.read(habit)))


@router.callback_query(PickGoal.filter())
async def pick_goal(_tap: CallbackQuery, chat: Chat, callback_data: PickGoal) -> None:
    changed = await chat.learner.write(set_goal, callback_data.right_answers)
    await chat.show(_screen(chat.t, changed))


def habit_lines(t: Texts, current: Habit) -> Html:
    """The goal and the streak, as the menu, the statistics and a lesson's summary show them."""
    done, goal, streak = current.right_today, current.goal, current.streak
    return join(
        [
            t("goal-reached") if done >= goal else t("goal-today", done=done, goal=goal),
            t("streak", days=streak.days) if streak.days else t("streak-none"),
            t("streak-freezes", count=streak.freezes) if streak.freezes else None,
        ]
    )


def _screen(t: Texts, current: Habit) -> Screen:
    text = paragraphs(
        join([habit_lines(t, current), t("streak-best", days=current.streak.best)]),
        t("streak-rules", days=DAYS_PER_FREEZE, most=MAX_FREEZES),
        t("goal-choose"),
    )
    goals = [
        button(ticked(str(goal), goal == current.goal), PickGoal(right_answers=goal))
        for goal in GOALS
    ]
    return Screen(text, [goals, [back(t, "start"), go(t, "lesson")]])

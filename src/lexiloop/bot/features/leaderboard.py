"""The weekly leaderboard, which only those who have joined it can see."""

from aiogram import Router
from aiogram.types import Message

from lexiloop.bot.chat import Chat
from lexiloop.bot.routing import Awaiting, opens
from lexiloop.bot.screen import Go, Screen, back, button, go
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.progress import leaderboard, nicknames
from lexiloop.services.progress.leaderboard import (
    BadNicknameError,
    Board,
    LeaderboardRow,
    NicknameTakenError,
)
from lexiloop.services.runtime import dialogue

router = Router(name="leaderboard")


@opens(router, "leaderboard")
async def show_board(chat: Chat) -> None:
    board = await chat.learner.read(leaderboard.board)
    t = chat.t
    await chat.show(_table(t, board) if board else _outside(t, t("leaderboard-invitation")))


@opens(router, "nickname")
async def ask_nickname(chat: Chat) -> None:
    await chat.learner.write(dialogue.expect, leaderboard.NICKNAME)
    await chat.show(_asking(chat.t, chat.t("nickname-ask")))


@router.message(Awaiting(leaderboard.NICKNAME))
async def take_nickname(_message: Message, chat: Chat) -> None:
    try:
        await chat.learner.write(leaderboard.join, chat.text)
    except BadNicknameError:
        await chat.show(_asking(chat.t, chat.t("nickname-bad")))
    except NicknameTakenError:
        await chat.show(_asking(chat.t, chat.t("nickname-taken")))
    else:
        await show_board(chat)


@opens(router, "leave-leaderboard")
async def leave(chat: Chat) -> None:
    await chat.learner.write(leaderboard.leave)
    await chat.show(_outside(chat.t, chat.t("leaderboard-left")))


def _outside(t: Texts, text: Html) -> Screen:
    return Screen(text, [[go(t, "nickname")], [back(t, "start")]])


def _asking(t: Texts, request: Html) -> Screen:
    rules = t("nickname-rules", least=nicknames.MIN_NICKNAME, most=nicknames.MAX_NICKNAME)
    return Screen(join([request, rules]), [[back(t, "leaderboard")]])


def _table(t: Texts, board: Board) -> Screen:
    text = paragraphs(
        t("leaderboard-title", monday=t.day(board.week)),
        join(_line(t, place) for place in board.places),
        t("leaderboard-rules", minutes=leaderboard.RECOUNT_MINUTES),
    )
    rename = button(t.plain("leaderboard-rename"), Go(to="nickname"))
    return Screen(text, [[rename, go(t, "leave-leaderboard")], [back(t, "start"), go(t, "lesson")]])


def _line(t: Texts, place: LeaderboardRow) -> Html:
    line = t("leaderboard-place", rank=place.rank, nickname=place.nickname, points=place.points)
    return tag("b", line) if place.is_own else line

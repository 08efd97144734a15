"""Opening a lesson, and ordering new words from the model when they are running out."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from lexiloop.services.lessons import flow
from lexiloop.services.lessons.focus import Focused
from lexiloop.services.lessons.planning import drills, model_supply
from lexiloop.services.lessons.views import NothingToAsk, Refill, Turn
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.sound import clips

# Words are ordered after it returns, so that "new words are ready" can never come first.
Show = Callable[[Turn | NothingToAsk], Awaitable[None]]


async def open_lesson(
    learner: Learner, show: Show, plan: Callable[[Transaction], Turn | NothingToAsk] = flow.start
) -> None:
    opened, model = await learner.write(plan), learner.context.model
    if isinstance(opened, NothingToAsk) and model is not None:
        shortage = await learner.read(model_supply.shortage)
        refill = Refill.FAILED if model.is_paused else Refill.COMING
        opened = replace(opened, refill=refill if shortage else None)
    await show(opened)
    if learner.context.sound is not None:
        clips.prepare(learner.context, learner.user_id, await learner.read(drills.words_to_hear))
    await model_supply.order(learner, tell_learner=isinstance(opened, NothingToAsk))


async def open_focused(
    learner: Learner, show: Show, plan: Callable[[Transaction], Focused]
) -> bool:
    """Open a lesson in place of the open one. False if there are no such words to ask."""
    focused = await learner.write(plan)
    if focused.start is None:
        return False
    if focused.ended:
        await show(Turn(None, focused.ended))
    await show(focused.start)
    await model_supply.order(learner, tell_learner=False)
    return True

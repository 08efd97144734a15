import pytest

from lexiloop.services.learners import profiles
from lexiloop.services.runtime.learner import Learner


@pytest.fixture
def enrol(context):
    """Registers a learner of Spanish without the chat."""

    async def register(user_id=1):
        learner = Learner(context, user_id)
        await learner.write(profiles.register, "en")
        await learner.write(profiles.take_up, "es", "A1")
        return learner

    return register

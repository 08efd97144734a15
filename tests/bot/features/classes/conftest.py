import pytest

from tests.bot.features.classes.school import School


@pytest.fixture
async def school(newcomer, jobs):
    return await School(newcomer, jobs).open()

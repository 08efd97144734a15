import pytest

from tests.exchange.files import real_anki


@pytest.fixture(autouse=True)
def _without_a_second_process(request):
    """Starting one takes seconds, so only the tests that ask for `second_process` do."""
    if "second_process" not in request.fixturenames:
        request.getfixturevalue("workers_in_threads")


@pytest.fixture
def second_process():
    pass


@pytest.fixture
def anki():
    with real_anki() as program:
        yield program


@pytest.fixture
def russian(newcomer, sql):
    """Makes people who learn English from Russian, with the interface in English."""

    async def make():
        person = newcomer()
        await person.register("ru", "en", "B2")
        sql("UPDATE users SET interface_language = 'en'")
        return person

    return make


@pytest.fixture
async def masha(russian):
    return await russian()


@pytest.fixture
def held(sql):
    """A learner's visible words, in order."""

    def words(person):
        rows = sql(
            "SELECT word FROM user_words JOIN words USING (word_id) "
            "JOIN language_profiles USING (profile_id) "
            "WHERE user_id = :id AND shelf IN ('active', 'parked')",
            id=person.id,
        )
        return sorted(word for (word,) in rows)

    return words

"""From a text to a finished lesson, in each language."""

import pytest

from tests.bot.texts import HARVEST, POSTS, forward, offered, subtitles, tap_data
from tests.standins.person import Person


async def learn_from(person, page, context, sql):
    t, post = context.texts[person.native], POSTS[person.target]
    assert offered(page)[0] == HARVEST[person.target], "it occurs twice"
    await tap_data(person, "take:")
    added = sql(
        "SELECT word, example, translations FROM user_words JOIN words USING (word_id) "
        "WHERE added_by_learner"
    )
    assert len(added) >= 8
    assert all(sentence in post for _, sentence, _ in added)
    [(before,)] = sql("SELECT known_share FROM texts")
    person.own_pairs = pairs_of(sql, person)

    await person.tap(t.plain("read-lesson"))
    while person.question:
        await person.answer()
    assert t("summary", right=len(added), wrong=0, new=len(added), promoted=0) in person.last.html
    listed = (await person.say("/read")).labels[0]
    assert int(listed.split()[1].rstrip("%")) > before * 100 + 10


def pairs_of(sql, person: Person):
    """A synonym from the text is a word of the learner's own, which the list cannot answer."""
    own = sql("SELECT word, translation_key FROM words WHERE owner_id = :id", id=person.id)
    return dict(own) | {translation: word for word, translation in own}


PAIRS = [("ru", "en"), ("en", "es"), ("es", "ru")]


@pytest.mark.parametrize(("native", "target"), PAIRS)
async def test_a_forwarded_post_becomes_a_lesson(newcomer, context, sql, native, target):
    await (person := newcomer()).register(native, target, "A2")
    await learn_from(person, await forward(person, POSTS[target]), context, sql)


@pytest.mark.parametrize(("native", "target"), PAIRS)
async def test_subtitles_become_a_lesson(newcomer, context, sql, native, target):
    await (person := newcomer()).register(native, target, "A2")
    page = await person.upload("Valley_S01E02.srt", subtitles(POSTS[target]))
    assert "Valley S01E02" in page.text
    await learn_from(person, page, context, sql)


@pytest.mark.slow
async def test_a_real_worker_reads_and_refuses(learner, second_process):
    assert "cosecha" in offered(await learner.upload("a.srt", subtitles(POSTS["es"])))
    assert "damaged" in (await learner.upload("a.epub", b"PK\3\4 cut short")).text

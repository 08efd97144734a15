"""Whatever arrives is read, imported, asked about, or refused with its reason."""

import asyncio
import io

import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure

from lexiloop.services.reading import limits
from lexiloop.services.runtime import worker
from tests.bot.texts import FORWARDED, PHOTO, POSTS, forward, offered, subtitles
from tests.fixtures.model import eventually

POST = POSTS["es"]
UNCLEAR = "Buenos días amigo mío\nHasta mañana por favor\nMuchas gracias otra vez"


async def test_pasted_text_and_a_caption_are_read_but_a_phrase_is_looked_up(learner, sql):
    assert "cosecha" in offered(await learner.say(POST))
    assert "cosecha" in offered(await learner.send(learner.message(photo=PHOTO, caption=POST)))
    assert "realize" in (await learner.say("darse cuenta")).text.replace("realise", "realize")
    assert sql("SELECT count(*) FROM texts") == [(1,)], "a text that is sent again is kept once"
    assert sql("SELECT * FROM held_texts") == []


async def test_nothing_sent_in_a_lesson_is_graded_and_the_lesson_goes_on(learner, sql):
    await learner.say("/lesson")
    await learner.tap("I know this word")
    answer = learner.translations()[0]
    await forward(learner, answer)
    await learner.upload("a.srt", subtitles(POST))
    await forward(learner, POST)
    assert "▶️ Lesson" in (await learner.tap("⬜ cosecha")).labels
    await learner.tap("Add ticked")
    assert sql("SELECT * FROM lesson_attempts") == []
    assert (await learner.say(answer)).text.startswith("✅")


@pytest.mark.parametrize("fields", [{}, FORWARDED])
async def test_the_parts_of_a_long_text_get_one_reply(learner, telegram, settle, sql, fields):
    long = " ".join([POST] * 20)
    middle = long.index("cosecha", 4096 - len(POST)) + 3
    long = "y" + " " * (4095 - middle) + long
    replies = len(learner.shown)
    for part in (long[:4096], long[4096:] + " " + " ".join([POST] * 5), "Huelga."):
        telegram.push(learner.message(part, date=1_800_000_000, **fields))
    await settle()
    assert len(learner.shown) == replies + 1
    counts = dict(sql("SELECT word, count FROM offered_words"))
    assert counts["huelga"] == 1
    # A paste is cut in the middle of a word.
    assert counts["cosecha"] == (49 if fields else 50)


async def test_a_late_part_joins_its_text_but_a_later_message_does_not(learner, sql):
    async def send(text, second):
        return await learner.send(learner.message(text, date=1_800_000_000 + second))

    await send(" ".join([POST] * 10), 0)
    assert "strike" in (await send("huelga", 1)).text
    assert "×22" in (await send(POST, 2)).text
    assert sql("SELECT count(*) FROM texts") == [(1,)]
    await send(" ".join([POST] * 10), 10)
    assert "×2\n" in (await send(POST, 20)).text


async def test_an_album_gets_one_reply(learner):
    replies = len(learner.shown)
    for album, captions in (("a", [{"caption": POST}, {}, {}]), ("b", [{}, {}])):
        for caption in captions:
            await learner.send(learner.message(photo=PHOTO, media_group_id=album, **caption))
    read, refused = learner.shown[replies:]
    assert offered(read)
    assert "pictures" in refused.text


async def test_a_list_is_imported_however_it_comes(learner):
    pairs = "cosecha - harvest\nniebla - fog\nzorbo - zorb"
    assert "Ready to import" in (await learner.say(pairs)).text
    assert "Ready to import" in (await forward(learner, pairs)).text
    assert "Ready to import" in (await learner.upload("a.txt", pairs.encode("utf-16"))).text
    await learner.say("/import")
    assert offered(await learner.upload("a.srt", subtitles(POST)))


async def test_the_learner_tells_what_is_unclear(learner, clock):
    await learner.say(UNCLEAR)
    assert "of this text" in (await learner.tap("A text")).text
    await learner.upload("a.txt", UNCLEAR.encode())
    assert "of this text" not in (await learner.tap("A word list")).text
    await learner.say(UNCLEAR)
    clock.advance(hours=1)
    await learner.tap("A text")
    assert "out of date" in learner.toast
    assert "of this text" in (await learner.say(f"/read {UNCLEAR}")).text


async def test_another_language_is_named_and_offered_if_it_is_learned(learner, sql):
    refusal = await learner.say(POSTS["ru"])
    assert "in Russian, but you’re learning Spanish" in refusal.text
    assert not any("Switch" in label for label in refusal.labels)
    await learner.tap("Languages")
    await learner.tap("Русский")
    await learner.tap("A2")
    await learner.upload("a.srt", subtitles(POST))
    assert "cosecha" in offered(await learner.tap("Switch to Spanish"))
    assert sql("SELECT target_language FROM language_profiles WHERE is_active") == [("es",)]


@pytest.mark.parametrize("link", ["https://example.org/a?b=c", "Mira esto: www.example.org/news"])
async def test_a_link_is_not_opened(learner, link):
    assert "don’t open links" in (await learner.say(link)).text
    assert "don’t open links" in (await forward(learner, link)).text


async def test_a_scan_and_an_unknown_format_are_named(learner):
    figure, scan = Figure(), io.BytesIO()
    figure.figimage([[0, 1] * 300] * 400)
    figure.savefig(scan, format="pdf")
    assert "no text" in (await learner.upload("book.pdf", scan.getvalue())).text
    assert "EPUB" in (await learner.upload("book.rtf", b"{\\rtf1 La cosecha}")).text


async def test_books_delay_no_post_and_a_stopped_one_is_explained(learner, newcomer, monkeypatch):
    run, stop, begun = worker.run_limited, asyncio.Event(), []

    async def endless_books(allowed, work):
        if allowed == limits.queue_and_limits(b"", "a.txt")[1]:
            return await run(allowed, work)
        begun.append(work)
        await stop.wait()
        raise worker.WorkerError(worker.Ending.OUT_OF_MEMORY)

    readers = [newcomer() for _ in range(3)]
    for reader in readers:
        await reader.register()
    monkeypatch.setattr(worker, "run_limited", endless_books)
    books = [asyncio.create_task(one.upload("a.epub", b"PK\3\4")) for one in readers]
    await eventually(lambda: len(begun) == 3)
    post = asyncio.create_task(learner.say(POST))
    await eventually(lambda: offered(learner.last))
    stop.set()
    await post
    assert all("too large" in reply.text for reply in await asyncio.gather(*books))


@pytest.mark.parametrize("start", ["/r/noticias", "/stop", "/delete"])
async def test_a_forward_is_never_a_command(learner, start):
    await learner.say("/lesson")
    assert "cosecha" in offered(await forward(learner, f"{start} {POST}"))
    captioned = learner.message(photo=PHOTO, caption=f"{start} {POST}", **FORWARDED)
    assert "cosecha" in offered(await learner.send(captioned))


def pdf_of(rows):
    figure, pdf = Figure(), io.BytesIO()
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            figure.text(0.1 + 0.2 * column, 0.9 - 0.035 * row, cell)
    # With its default font type, matplotlib 3.10 saves Cyrillic as drawings rather than text.
    with rc_context({"pdf.fonttype": 42}):
        figure.savefig(pdf, format="pdf")
    return pdf.getvalue()


@pytest.mark.parametrize("is_table", [False, True])
async def test_a_list_in_a_pdf_is_imported(learner, is_table):
    pairs = {
        "cosecha": "harvest",
        "darse cuenta": "to realize",
        "niebla": "fog",
        "sequía": "drought",
    }
    pdf = pdf_of([pair if is_table else [" - ".join(pair)] for pair in pairs.items()])
    lines = "\n".join(map(" — ".join, pairs.items()))
    assert lines in (await learner.upload("unit.pdf", pdf)).text
    await learner.say("/import")
    assert lines in (await learner.upload("unit.pdf", pdf)).text


async def test_subtitles_are_named_after_their_film(learner):
    reply = await learner.upload("La.Cosecha.S01E02.720p.WEB-DL.x264-ABC.srt", subtitles(POST))
    assert reply.text.startswith("📰 La Cosecha S01E02 ·")


async def test_a_full_cell_of_a_pdfs_table_is_parted_from_its_translation(newcomer):
    await (person := newcomer()).register("ru", "en", "B1")
    rows = [("fog", "туман"), ("to binge-watch смотреть запоем",), ("gossip", "сплетни")]
    preview = await person.upload("unit.pdf", pdf_of(rows))
    assert "туман\nto binge-watch — смотреть запоем\ngossip — сплетни" in preview.text

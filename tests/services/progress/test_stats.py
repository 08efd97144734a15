import asyncio
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from matplotlib.image import imread
from sqlalchemy import select

from lexiloop.bot.charts import canvas, pictures, progress
from lexiloop.bot.features.stats import screens
from lexiloop.languages.texts import load_texts
from lexiloop.learning.memory import Memory, recall_chance
from lexiloop.learning.planner import Tally
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.streak import Streak
from lexiloop.learning.word_state import Direction, Status, WordState
from lexiloop.resident_process import ResidentProcess
from lexiloop.services.learners import profiles
from lexiloop.services.progress import history, statistics
from lexiloop.services.progress.figures import ProgressHistory
from lexiloop.services.progress.habit import Habit
from lexiloop.services.progress.statistics import Progress, StatsReport
from lexiloop.storage.tables.words import UserWord
from tests.services.steps import lesson_of
from tests.standins.telegram_rules import visible_text

pytestmark = pytest.mark.settings(words_per_lesson=5)

TODAY = date(2027, 3, 10)
TEXTS = load_texts(["en", "es", "ru"])


def report_after(days, native):
    """The figures of a very busy learner."""
    past = [TODAY - timedelta(days=ago) for ago in reversed(range(days))]
    figures = Progress(
        language="es" if native == "en" else "en",
        native=native,
        level="B2",
        words=dict.fromkeys(Status, 10 * days),
        due=days,
        lessons=10 * days,
        habit=Habit(goal=100, right_today=99, streak=Streak(days, days, freezes=2)),
        accuracy=dict.fromkeys(Direction, Tally(250 * days, 50 * days)),
        level_typed=days // 2,
        level_size=1500,
    )
    known = {day: 20 * (n + 1) for n, day in enumerate(past)} or {TODAY: 0}
    hardest = [("щ" * 200, "<&>" * 70)] * statistics.HARDEST_LISTED
    return StatsReport(figures, ProgressHistory(TODAY, known, known, [days] * 7), hardest)


async def test_stats_are_one_picture_with_every_figure_in_its_caption(learner):
    await learner.take_lesson(miss={2})
    missed = learner.last.text.splitlines()[-1]
    before = len(learner.shown)
    stats = await learner.say("/stats")

    kind, _, png = stats.file
    assert (len(learner.shown) - before, kind) == (1, "photo")
    assert imread(BytesIO(png)).shape[:2] == (1280, 1024)
    lines = stats.text.splitlines()
    assert lines[1] == "🧠 You would recall 4 words today."
    assert {"Words in all: 60", "🏆 Mastered: 0", "🌱 In progress: 5", "🆕 New: 55"} < set(lines)
    assert {"Lessons: 1", "🔥 1 day in a row", "Right answers", "Level A1"} < set(lines)
    assert lines[-2:] == ["Hardest words", missed]


@pytest.mark.parametrize("command", ["/stats", "/start"])
async def test_every_button_of_the_statistics_and_the_menu_leads_somewhere(learner, command):
    await learner.take_lesson(miss={2})
    for label in (await learner.say(command)).labels:
        await learner.say(command)
        before = len(learner.shown)
        await learner.tap(label)
        assert len(learner.shown) > before, label


@pytest.mark.slow
async def test_pictures_drawn_together_hold_nothing_of_each_other(second_process):
    def drawn(days):
        report = report_after(days, "ru")
        figures = (TEXTS["ru"], report.history, report.progress.directions)
        return pictures.of_progress(process, *figures)

    with closing(ResidentProcess(120, niceness=0)) as process:
        first, other, again = await asyncio.gather(drawn(1), drawn(365), drawn(1))
        has = "{'aiogram', 'matplotlib', 'sqlalchemy'} & __import__('sys').modules.keys()"
        assert await process.run(partial(eval, has)) == {"matplotlib"}
    assert first.startswith(b"\x89PNG")
    assert first == again != other


@pytest.mark.slow
def test_the_bots_own_process_never_loads_matplotlib_or_numpy():
    script = (
        "import sys; from lexiloop.operations.server import dispatcher; dispatcher(); "
        "print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert {"aiogram", "matplotlib", "numpy"} & {*done.stdout.split()} == {"aiogram"}


@pytest.mark.parametrize("language", TEXTS)
def test_the_longest_caption_fits(language):
    caption = screens.stats(TEXTS[language], report_after(3000, language)).text
    assert "щщщ… — <&>" in visible_text(caption, 1024)


@pytest.mark.parametrize("days", [0, 1, 365, 2000])
@pytest.mark.parametrize("language", TEXTS)
def test_no_label_is_cut_off_or_runs_into_another(language, days):
    report = report_after(days, language)
    figure = progress.draw(TEXTS[language], report.history, report.progress.directions)
    labels = [*figure.texts, *(label for axes in figure.axes for label in axes.texts)]
    boxes = [(label.get_text(), label.get_window_extent(canvas.renderer())) for label in labels]
    assert [text for text, box in boxes if figure.bbox.count_contains(box.corners()) < 4] == []
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.overlaps(other)] == []
    if language == "ru":
        assert [text for text, _ in boxes if any("a" <= c <= "z" for c in text.lower())] == []


@pytest.mark.postgresql
async def test_the_words_known_are_the_sum_of_their_chances_of_recall(enrol, context):
    learner, rng = await enrol(), Random(1)

    def remember(session):
        chances = []
        for held in session.scalars(select(UserWord)):
            reviewed = TODAY - timedelta(days=rng.randrange(400))
            memory = Memory(10 ** rng.uniform(-1, 3), 5, reviewed)
            held.state = WordState(Status.REVIEWING, memory, misses_in_a_row=rng.randrange(10) // 9)
            chances.append(0 if held.misses_in_a_row else recall_chance(memory, TODAY))
        return sum(chances)

    exact = await context.database.write(remember)
    assert 20 < exact < 50
    assert await learner.read(history.known_today) == pytest.approx(exact, abs=0.6)


@pytest.mark.postgresql
async def test_the_history_follows_lessons_forgetting_and_a_fresh_start(enrol, clock):
    learner = await enrol()
    await learner.write(lesson_of, Ruling.CORRECT)
    first = (await learner.read(statistics.report)).history
    assert (first.known, first.answers) == ({TODAY: 5}, {TODAY: 5})
    assert first.reviews == [0, 5, 0, 0, 0, 0, 0]

    clock.advance(days=60)
    later = await learner.read(history.history)
    assert later.known == {TODAY: 5, later.today: 3}
    assert later.reviews == [5, 0, 0, 0, 0, 0, 0]

    lesson_id = await learner.read(profiles.latest_lesson)
    await learner.write(profiles.start_afresh, "es", "A2", lesson_id)
    nothing = replace(later, known={later.today: 0}, answers={}, reviews=[0] * 7)
    assert await learner.read(history.history) == nothing


async def test_reviews_fall_on_the_learners_own_days(enrol, clock, sql):
    learner = await enrol()
    sql("UPDATE users SET timezone = 'America/Los_Angeles'")
    await learner.write(lesson_of, Ruling.CORRECT)  # at 01:00 there
    clock.advance(hours=22, minutes=59)
    assert (await learner.read(history.history)).reviews[:2] == [0, 5]
    clock.advance(minutes=1)
    assert (await learner.read(history.history)).reviews[:2] == [5, 0]

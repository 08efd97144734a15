import io

import openpyxl
import pytest

from lexiloop.bot.charts import class_report
from lexiloop.bot.charts.canvas import renderer
from lexiloop.bot.features.classes import chart
from lexiloop.services.classes import reports
from lexiloop.services.runtime.learner import Learner

ZUMBADOR = ("zumbador", "klaxon")


async def test_the_report_tells_who_practised_how_far_they_got_and_what_they_miss(school, sql):
    ana, bea, _ = [await school.student(name) for name in ("Ana", "Bea", "Cruz")]
    await school.assign()
    await school.practise(ana)
    await school.practise(ana)
    await school.practise(bea, miss=ZUMBADOR)
    [(wrong,)] = sql("SELECT lower(user_answer) FROM lesson_attempts WHERE NOT is_correct")

    text = (await school.go("Report")).text
    assert "2 of 3\n✅ Ana, Bea\n💤 Cruz" in text
    assert "done: 1 · 🟡 under way: 1 · ⚪ not begun: 1" in text
    assert f"zumbador — klaxon: 1 student ✗ {wrong} ×1" in text
    assert (await school.teacher.tap("Chart")).file[2].startswith(b"\x89PNG")
    assert "Bea: begun 3, known 0" in (await school.go("Assignments", "·")).text
    assert "7 days: 3, right: 2" in (await school.go("Students", "Bea")).text

    progress, practice, words = await school.sheets()
    assert progress[1:] == [("Ana", 3, 3), ("Bea", 0, 3), ("Cruz", 0, 0)]
    assert [row[2:5] for row in practice[1:]] == [(6, 6, 6), (3, 2, 3), (0, 0, None)]
    assert words[1:] == [("zumbador", "klaxon", 1, 1, f"{wrong} ×1")]


@pytest.mark.slow
async def test_a_word_of_two_assignments_counts_once_and_a_drill_not_at_all(school, sql):
    ana = await school.student("Ana")
    await school.assign()
    await school.assign()
    await school.practise(ana, miss=ZUMBADOR)
    _, practice, words = await school.sheets()
    assert (practice[1][2], words[1][3]) == (3, 1)
    sql("UPDATE lesson_attempts SET drill = 'gender' WHERE NOT is_correct")
    _, practice, words = await school.sheets()
    assert (practice[1][2], words[1:]) == (2, [])


async def test_text_stays_text_in_the_spreadsheet_and_the_chart(school, sql, context):
    ana = await school.student("=1+1")
    await school.assign()
    await school.practise(ana, miss=ZUMBADOR)
    sql("UPDATE lesson_attempts SET user_answer = :typed WHERE NOT is_correct", typed="=a1\x07")
    sql("UPDATE assignments SET title = :title", title="=$\\frac$ 🍎" + "W" * 39)

    book = openpyxl.load_workbook(io.BytesIO((await school.sheet_file()).file[2]))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {"=1+1", "=a1 ×1"} <= {cell.value for cell in cells}
    assert "f" not in {cell.data_type for cell in cells}

    report = await reports.of_class(Learner(context, school.teacher.id), 1)
    for t in context.texts.values():
        figure = class_report.draw(t, chart.figures(report))
        assert any(label.get_text().startswith("=$\\frac$ W") for label in figure.texts)
        for label in figure.texts:
            assert label.get_window_extent(renderer()).x1 < figure.bbox.x1, label


@pytest.mark.slow
async def test_a_real_worker_writes_the_spreadsheet(school, second_process):
    await school.student("Ana")
    await school.assign()
    assert (await school.sheets())[0][1:] == [("Ana", 0, 0)]

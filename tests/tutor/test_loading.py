import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.tutor.courses.documents import MAX_FILE_BYTES, CourseError
from lexiloop.tutor.courses.loading import load_course
from tests.tutor.courses import tutor_of

STAR = "- id: star\n  en:\n    name: Star\n    definition: A star shines.\n"
MOON = "- id: moon\n  en:\n    name: Moon\n    definition: A moon orbits.\n"


def write_course(folder, chapter, title="title: {en: Sky}"):
    (folder / "course.yaml").write_text(title, encoding="utf-8")
    (folder / "one.yaml").write_bytes(chapter if isinstance(chapter, bytes) else chapter.encode())
    return str(folder)


@pytest.mark.parametrize(
    ("name", "languages", "size"),
    [
        ("neural-fuzzy", {"ru"}, 80),
        ("english", {"ru", "es"}, 30),
        ("spanish", {"ru", "en"}, 30),
        ("russian", {"en", "es"}, 30),
    ],
)
def test_built_in_courses_load(name, languages, size):
    course = load_course(name)
    assert set(course.languages) == languages
    assert len(course.concepts) >= size


@pytest.mark.parametrize(
    ("chapter", "message"),
    [
        ("- id: star\n  en:\n    name: Star\n", "one.yaml:2: 'en.definition' is missing"),
        ("- id: star\n", "one.yaml:1: the 'en' block is missing"),
        (STAR + "    fact: [Hot.]\n", "one.yaml:5: 'en.fact' is neither a known field"),
        (STAR + "    facts: Hot.\n", "one.yaml:5: 'en.facts' must be a list"),
        (STAR + "    facts:\n      - Note: hot\n", "one.yaml:6: 'en.facts' must be text"),
        (STAR + "    name: Sun\n", "one.yaml:5: 'name' is given twice"),
        (STAR + STAR, "one.yaml:5: 'star' is already in one.yaml"),
        (STAR.replace("star", "My Star", 1), "one.yaml:1: 'id' must be lower-case"),
        (STAR + MOON + "  is_a: [stra, stars]\n", "one.yaml:9: no concept has id 'stars'; did you"),
        (STAR + "    differences: {sun: Near.}\n", "one.yaml:5: no concept has id 'sun'"),
        (STAR + "  requires: [star]\n", "one.yaml:5: 'star' refers to itself"),
        (
            STAR + "  part_of: [moon]\n" + MOON + "  part_of: [star]\n",
            "one.yaml:5: 'part_of' goes in a circle: star → moon → star",
        ),
        (STAR + "\tfacts: []\n", "one.yaml:5: "),
        (STAR + "    facts: [*goed]\n", "one.yaml:5: put text that starts with '*' in quotes"),
        ("id: star\n", "one.yaml:1: start each concept with '- id: its-id'"),
        ("[" * 12 + "]" * 12, "one.yaml:1: nested more than 10 levels"),
        (STAR.replace("Star", "Звезда").encode("cp1251"), "one.yaml: not UTF-8"),
        ("#" * (MAX_FILE_BYTES + 1), "one.yaml: larger than"),
        ("", "no concepts"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_is_reported_by_file_and_line(tmp_path, chapter, message):
    with pytest.raises(CourseError) as caught:
        load_course(write_course(tmp_path, chapter))
    assert message in str(caught.value)


def test_all_mistakes_are_reported_at_once(tmp_path):
    with pytest.raises(CourseError) as caught:
        load_course(write_course(tmp_path, "- id: star\n- id: moon\n"))
    assert len(str(caught.value).splitlines()) == 2


def test_a_title_needs_its_language(tmp_path):
    with pytest.raises(CourseError, match=r"course\.yaml:1: give a title for each language"):
        load_course(write_course(tmp_path, STAR, title="title: Sky"))


def test_an_unknown_course_lists_the_built_in_ones():
    with pytest.raises(CourseError, match="neural-fuzzy"):
        load_course("astrology")


def test_yes_no_and_numbers_stay_words(tmp_path):
    course = load_course(write_course(tmp_path, STAR + "    aliases: [no, on, 1.10]\n    facts:\n"))
    assert course.concepts["star"].entries["en"].aliases == ("no", "on", "1.10")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_reads_the_same(tmp_path, encoding):
    clean = load_course(write_course(tmp_path, STAR))
    assert load_course(write_course(tmp_path, STAR.replace("\n", "\r\n").encode(encoding))) == clean


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.integers(0, len(STAR)), st.text("-:[]{}\"'&*!?|>#, \nax", max_size=6))
def test_a_damaged_file_loads_or_names_itself(tmp_path_factory, position, noise):
    folder = tmp_path_factory.mktemp("course")
    try:
        outcome = len(
            load_course(write_course(folder, STAR[:position] + noise + STAR[position:])).concepts
        )
    except CourseError as error:
        outcome = str(error)
    assert outcome == 1 or str(folder) in outcome


def test_the_manuals_course_loads_and_answers_as_it_says(tmp_path):
    page = (Path(__file__).parents[2] / "docs/reference/courses.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    for name, block in zip(["course.yaml", "bodies.yaml"], blocks, strict=True):
        (tmp_path / name).write_text(block, encoding="utf-8")
    tutor = tutor_of(str(tmp_path))
    assert len(tutor.course.concepts) == 5
    for question, words in {
        "How is a planet different from a star?": "only reflects light",
        "What are the kinds of planet?": "includes: Gas giant",
        "What are the parts of the Solar System?": "includes: Planet",
        "What should I know before the Solar System?": "builds on: Star",
    }.items():
        assert question in page
        assert words in tutor.answer(question).text

"""Building again keeps what the teacher did to the course."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.tutor.building.saving.folder import RECORD
from lexiloop.tutor.courses.documents import CourseError
from tests.tutor.building.notes import build, entry
from tests.tutor.building.test_concepts import STRUCTURES

NOTES = """\
# Moon

It circles us.

Its far side was first photographed in 1959.

It has no air.

# Sun

It shines.

# Mars

It looks red.
"""
ANSWER = "- id: answer-1\n  requires: [mars]\n  en: {name: When is the exam, definition: In May.}\n"


@pytest.fixture
def chapter(tmp_path):
    build(tmp_path, NOTES)
    return tmp_path / "01-notes.yaml"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_same_notes_change_nothing(tmp_path):
    build(tmp_path, STRUCTURES)
    before = contents(tmp_path)
    _, report = build(tmp_path, STRUCTURES)
    assert contents(tmp_path) == before
    assert report.edited == []


def test_edits_and_new_notes_both_arrive(tmp_path, chapter):
    edit(chapter, "name: Moon", "name: Moon  # ask Ann\n    aliases: [Luna]")
    edit(chapter, "It circles us.", "The Moon circles the Earth.")
    edit(chapter, "- It has no air.", "- It makes the tides.")
    edit(tmp_path / "course.yaml", "notes", "Sky")
    notes = NOTES.replace("It shines.", "It burns.").replace("1959.", "1959.\n\nMen came in 1969.")
    for _ in range(2):
        concepts, report = build(tmp_path, notes)
        moon = entry(concepts["moon"])
        assert (moon.aliases, moon.definition) == (("Luna",), "The Moon circles the Earth.")
        assert moon.facts[1:] == ("Men came in 1969.", "It makes the tides.")
        assert entry(concepts["sun"]).definition == "It burns."
        assert report.edited == ["moon"]
    assert chapter.read_text().count("# ask Ann") == 1
    assert "Sky" in (tmp_path / "course.yaml").read_text()


def test_a_passage_changed_on_both_sides_is_the_teachers_and_is_reported(tmp_path, chapter):
    edit(chapter, "first photographed", "first seen")
    concepts, report = build(tmp_path, NOTES.replace("1959", "1958"))
    assert entry(concepts["moon"]).facts == (
        "Its far side was first seen in 1959.",
        "It has no air.",
    )
    assert report.conflicts == ["moon"]


def test_a_deleted_concept_stays_deleted_and_an_added_one_stays(tmp_path, chapter):
    edit(chapter, "id: sun", "id: our-star")
    for _ in range(2):
        assert set(build(tmp_path, NOTES)[0]) == {"moon", "our-star", "mars"}


def test_a_section_that_left_the_notes_goes_unless_something_needs_it(tmp_path, chapter):
    (tmp_path / "answer-1.yaml").write_text(ANSWER)
    for _ in range(2):
        concepts, _ = build(tmp_path, NOTES.partition("# Sun")[0])
        assert set(concepts) == {"moon", "mars", "answer-1"}
        assert (tmp_path / "answer-1.yaml").read_text() == ANSWER
    assert "sun" not in chapter.read_text()


def test_notes_can_be_added_one_file_at_a_time(tmp_path, chapter):
    before = chapter.read_bytes()
    concepts, report = build(tmp_path, "# Moon\n\nUnlike Mars, the Moon is near.", "week2.md")
    assert len(concepts) == 4
    assert chapter.read_bytes() == before
    assert report.untouched == [chapter.name]
    assert set(build(tmp_path, NOTES)[0]) == set(concepts)


def test_a_renamed_chapter_is_found_and_a_deleted_one_is_made_anew(tmp_path, chapter):
    renamed = chapter.rename(tmp_path / "sky.yaml")
    assert len(build(tmp_path, NOTES)[0]) == 3
    assert not chapter.exists()
    renamed.unlink()
    assert set(build(tmp_path, NOTES)[0]) == {"moon", "sun", "mars"}


def test_without_the_record_nothing_is_lost_or_doubled(tmp_path, chapter):
    edit(chapter, "It shines.", "The Sun is a star.")
    (tmp_path / RECORD).unlink()
    concepts, _ = build(tmp_path, NOTES)
    assert len(concepts) == 3
    assert entry(concepts["sun"]).definition == "The Sun is a star."
    assert len(entry(concepts["moon"]).facts) == 2


def test_a_translation_is_left_as_it_is(tmp_path, chapter):
    edit(tmp_path / "course.yaml", "en: notes", "en: Sky\n  es: Cielo")
    edit(chapter, "  en:", "  es: {name: Astro, definition: Está lejos.}\n  en:")
    for _ in range(2):
        spanish = build(tmp_path, NOTES)[0]["moon"].entries["es"]
        assert (spanish.definition, spanish.facts) == ("Está lejos.", ())


def test_a_course_with_a_mistake_is_left_alone(tmp_path, chapter):
    edit(chapter, "definition: It shines.", "definiton: It shines.")
    before = contents(tmp_path)
    with pytest.raises(CourseError, match=r"01-notes\.yaml:\d+: 'en.definition' is missing"):
        build(tmp_path, NOTES + "\nIt has two moons.")
    assert contents(tmp_path) == before


PIECES = [
    *"\n\n\t -#*`$|>[]{}:'\"&!%@\\.1aЯ",
    "\n\n",
    "\n# ",
    "```\n",
    "    ",
    "A cat is a small pet. ",
    "no",
]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_whatever_is_written_reads_back_the_same(tmp_path_factory, noise):
    folder = tmp_path_factory.mktemp("course")
    first, _ = build(folder, f"Start.\n\n{noise}")
    second, report = build(folder, f"Start.\n\n{noise}")
    assert (second, report.edited) == (first, [])

"""Builds a course from notes given as text."""

from lexiloop.tutor.building import build_course
from lexiloop.tutor.courses.loading import load_course


def build(folder, text, name="notes.md", **options):
    """The course's concepts, and the report."""
    report = build_course([(name, text.encode())], folder, **options)
    return load_course(str(folder)).concepts, report


def entry(concept):
    return next(iter(concept.entries.values()))

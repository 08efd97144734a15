"""Builds a course from a teacher's notes. Every fact in it is the teacher's own text."""

from lexiloop.tutor.building.build import build_course
from lexiloop.tutor.building.report import BuildReport

__all__ = ["BuildReport", "build_course"]

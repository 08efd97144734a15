"""What the use cases about classes hand to the screens."""

from dataclasses import dataclass, field
from datetime import date

from lexiloop.storage.tables.classes import Assignment, SchoolClass


@dataclass(frozen=True)
class ClassName:
    class_id: int
    name: str
    language: str

    @classmethod
    def of(cls, row: SchoolClass) -> "ClassName":
        return cls(row.class_id, row.name, row.language)


@dataclass(frozen=True)
class Task:
    """An assignment that has been given out."""

    assignment_id: int
    title: str
    size: int
    due_on: date

    @classmethod
    def of(cls, row: Assignment) -> "Task":
        assert row.due_on is not None
        return cls(row.assignment_id, row.title, row.size, row.due_on)


@dataclass(frozen=True)
class AssignmentProgress:
    """How many of an assignment's words a student has been asked, and how many they know."""

    begun: int
    known: int


@dataclass(frozen=True)
class Answers:
    given: int
    right: int


@dataclass
class Student:
    member_id: int
    name: str
    # By assignment id. An assignment that was over when they joined is missing.
    progress: dict[int, AssignmentProgress] = field(default_factory=dict)
    days: dict[date, Answers] = field(default_factory=dict)

    def answers_from(self, first: date) -> Answers:
        days = [answers for day, answers in self.days.items() if day >= first]
        return Answers(sum(one.given for one in days), sum(one.right for one in days))

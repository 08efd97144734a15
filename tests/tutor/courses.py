"""The small course that the tutor's tests share, and the mark for those that need torch."""

from functools import cache
from pathlib import Path

import pytest

from lexiloop.tutor.answering import Tutor
from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.courses.loading import load_course
from lexiloop.tutor.neural import has_neural
from lexiloop.tutor.search.index import Index

SKY = str(Path(__file__).parent / "sky")
DATA = Path(__file__).parents[2] / "benchmarks" / "data"

NEURAL = [pytest.mark.slow, pytest.mark.skipif(not has_neural(), reason="needs the neural extra")]


def neural(test):
    for mark in NEURAL:
        test = mark(test)
    return test


@cache
def tutor_of(course):
    return Tutor(Index(load_course(course)))


def talk(course, *messages):
    """The replies to messages, with the conversation stored as text between them."""
    tutor = tutor_of(course)
    replies, stored = [], None
    for message in messages:
        replies.append(tutor.answer(message, conversation=Conversation.from_json(stored)))
        stored = replies[-1].conversation.to_json()
    return replies


def evidence_for(question, course=SKY):
    [part] = tutor_of(course).answer(question).parts
    return part.evidence

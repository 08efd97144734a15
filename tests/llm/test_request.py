"""Finding the JSON in what a model wrote."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.llm.request import Request
from lexiloop.llm.tasks.judge import Opinion

REQUEST = Request("judge", "", {}, Opinion, 100)
PIECES = ["<think>", "```", "{", "}", '"', "\n", " ", "да", '{"reason": "", "accept": false}']


def made_of(pieces):
    return st.lists(st.sampled_from(pieces), max_size=6).map("".join)


@settings(derandomize=True, deadline=None)
@given(
    reasoning=st.sampled_from(["", "<think>{}</think>", "\n<think>{}</think>\n\n", "So{}</think>"]),
    thoughts=made_of(PIECES),
    fence=st.sampled_from(["{}", "```json\n{}\n```", "```\n{}```\n"]),
    reason=made_of([*PIECES, "</think>"]),
)
def test_the_reply_is_read_whole_whatever_surrounds_it(reasoning, thoughts, fence, reason):
    opinion = Opinion(reason=reason, accept=True)
    content = reasoning.format(thoughts) + fence.format(opinion.model_dump_json())
    assert REQUEST.read(content) == opinion


@pytest.mark.parametrize("ending", ["", "</think>"])
def test_json_inside_the_reasoning_is_no_reply(ending):
    with pytest.raises(ModelUnavailableError, match="malformed"):
        REQUEST.read(f'<think>{{"reason": "", "accept": true}}{ending}')

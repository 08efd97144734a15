"""Scripts that use a release's `learning`, `lexicon`, `exchange` or `settings` keep working."""

from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.releases.signatures import parameters

LISTS = sorted(Path(__file__).parent.glob("*/signatures.txt"))


def takes_the_same_calls(old, new):
    def positional(names):
        return [name.rstrip("=") for name in names if name[0] not in ".*"]

    def required(names):
        return {name.lstrip(".") for name in names if name[-1] != "=" and name[0] != "*"}

    return (
        positional(new)[: len(positional(old))] == positional(old)
        and {name.strip(".=") for name in old} <= {name.strip(".=") for name in new}
        and required(new) <= required(old)
    )


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b= .c=", True),
        ("a= b= d= c=", True),
        ("a b .c=", False),
        ("b= a= .c=", False),
        ("a b=", False),
        ("a .b= .c=", False),
        ("a b= .c= .d", False),
    ],
)
def test_only_a_signature_that_takes_every_old_call_fits(new, fits):
    assert takes_the_same_calls(["a", "b=", ".c="], new.split()) is fits


def test_every_released_name_is_still_there_and_takes_the_same_calls():
    lines = [line.split() for path in LISTS for line in path.read_text().splitlines()]
    broken = []
    for path, *old in lines:
        try:
            new = parameters(resolve_name(path))
        except (ImportError, AttributeError):
            broken.append(f"{path} is gone")
            continue
        if not takes_the_same_calls(old, new):
            broken.append(f"{path} took {old}, and now takes {new}")
    assert lines
    assert not broken, "\n".join(broken)

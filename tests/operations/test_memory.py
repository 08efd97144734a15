import platform

import psutil
import pytest

from lexiloop.operations.memory import trim_heap


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc can trim its heap")
def test_gaps_between_live_blocks_are_given_back():
    blocks = [b"x" * (100_000 + number) for number in range(1000)]
    del blocks[::2]
    before = psutil.Process().memory_info().rss
    trim_heap()
    assert before - psutil.Process().memory_info().rss > 30_000_000

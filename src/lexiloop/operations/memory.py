"""Keeping the memory of a long-running process flat.

asyncio takes a 256 KB buffer for every read from a socket. In time that leaves many gaps in the C
heap, and glibc keeps them unless it is asked to give them back.
"""

import asyncio
import ctypes

_SECONDS_BETWEEN_TRIMS = 30


def trim_heap() -> None:
    """Only glibc has the function."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


async def keep_trimming() -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_TRIMS)
        trim_heap()

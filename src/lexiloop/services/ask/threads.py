"""Quick and slow work have separate threads, so that a slow model or mail server delays nothing."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

_quick = ThreadPoolExecutor(2, thread_name_prefix="tutor")
_slow = ThreadPoolExecutor(8, thread_name_prefix="tutor-waiting")
_single = ThreadPoolExecutor(1, thread_name_prefix="tutor-loading")


async def quickly(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_quick, work)


async def patiently(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_slow, work)


async def one_at_a_time(work: Callable[[], T]) -> T:
    """This is for work that takes memory, such as indexing notes."""
    return await asyncio.get_running_loop().run_in_executor(_single, work)

"""Quick and slow work have separate threads, so that a slow model or mail server delays nothing."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

_quick = ThreadPoolExecutor(2, thread_name_prefix="tutor")
_slow = ThreadPoolExecutor(8, thread_name_prefix="tutor-waiting")


async def quickly(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_quick, work)


async def patiently(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_slow, work)

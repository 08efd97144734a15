"""The real `lexiloop` command as a child process."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager

COMMAND = (sys.executable, "-m", "lexiloop")


def lexiloop(*arguments, stdin="", **variables):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        env=_environment(variables),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )


@asynccontextmanager
async def serving(prelude=None, **variables):
    """`lexiloop run`, from the moment it says that it serves. `prelude` is Python to run first."""
    script = f"{prelude}\nfrom lexiloop.cli import main\nmain()"
    command = (sys.executable, "-c", script) if prelude else COMMAND
    process = await asyncio.create_subprocess_exec(
        *command, "run", env=_environment(variables), stdout=subprocess.PIPE
    )
    try:
        assert b"Serving" in await asyncio.wait_for(process.stdout.readline(), 300)
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def deliver_and_await_reply(person, update):
    """Delivery to another process, whose only sign of being done is its reply."""
    telegram = person.telegram
    replies = telegram.toasts[person.id] if "callback_query" in update else person.shown
    before = len(replies)
    telegram.push(update)
    await telegram.until(lambda: len(replies) > before)


async def eventually(condition, seconds=180, every=0.1):
    """Wait for what another process brings about without telling anybody, and return it."""

    async def wait():
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(every)
        return found

    return await asyncio.wait_for(wait(), seconds)


def _environment(variables):
    return os.environ | {name.upper(): str(value) for name, value in variables.items()}

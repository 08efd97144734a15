"""The process that makes clips. It stays, since loading a voice takes as long as many clips do.

Requests and replies are pickled through its standard input and output. It ends when its input
closes, so it never outlives the bot.
"""

import asyncio
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen

from lexiloop.sound.speech import Speech
from lexiloop.sound.voices import BrokenVoiceError

SECONDS_FOR_CLIP = 60
IDLE_SECONDS = 1800
_NICENESS = 10


class SynthesisError(Exception):
    """No clip was made. The message names the cause, and never the text."""


class VoiceProcess:
    """It starts on first use, and again after a failure. It makes one clip at a time."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def synthesise(self, speech: Speech, model: Path | None) -> bytes:
        if self._idle:
            self._idle.cancel()
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = _start()
        try:
            exchange = asyncio.to_thread(_exchange, self._process, speech, model)
            reply = await asyncio.wait_for(exchange, SECONDS_FOR_CLIP)
        except (asyncio.TimeoutError, OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise SynthesisError(f"the process failed ({type(error).__name__})") from None
        except asyncio.CancelledError:
            self.close()  # Its late reply would be taken for the next clip.
            raise
        self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()


def _start() -> Popen[bytes]:
    # The process gets our import path, in place of one that starts with the current folder.
    script = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import serve; serve()"
    return Popen([sys.executable, "-c", script], stdin=PIPE, stdout=PIPE, start_new_session=True)


def _exchange(process: Popen[bytes], speech: Speech, model: Path | None) -> bytes | Exception:
    assert process.stdin is not None
    assert process.stdout is not None
    pickle.dump((speech, model), process.stdin)
    process.stdin.flush()
    reply: bytes | Exception = pickle.load(process.stdout)
    return reply


def serve() -> None:
    os.nice(_NICENESS)
    # Whatever a library prints goes to standard error, so that it cannot spoil a reply.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    from lexiloop.sound.synthesis import synthesise

    with suppress(EOFError, BrokenPipeError):
        while True:
            request = pickle.load(sys.stdin.buffer)
            reply: bytes | Exception
            try:
                reply = synthesise(*request)
            except BrokenVoiceError as error:
                reply = error
            except Exception as error:
                reply = SynthesisError(type(error).__name__)
            pickle.dump(reply, replies)
            replies.flush()

"""The checks of `lexiloop doctor`. Each describes what it found, or raises `LexiloopError`."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import aiohttp
from yarl import URL

from lexiloop.app import open_database
from lexiloop.dictionaries.indexing import current_index, updated_index
from lexiloop.dictionaries.installed import InstalledDictionaries, installed_files
from lexiloop.errors import LexiloopError
from lexiloop.languages.catalog import BUILT_IN, load_languages
from lexiloop.languages.texts import load_texts
from lexiloop.llm.client import LOAD_SECONDS, ModelClient
from lexiloop.llm.errors import FailureCause, ModelUnavailableError
from lexiloop.llm.tasks.judge import AnswerToJudge, judge
from lexiloop.llm.tasks.text import bounded
from lexiloop.services.lessons.grading import judging
from lexiloop.settings import Settings
from lexiloop.sound import checkup as sound_checkup
from lexiloop.storage.setup import checkup

TIMEOUT_SECONDS = 30.0

_REASONING_CURE = "If it reasons, turn that off with LLM_REASONING_EFFORT or LLM_EXTRA_BODY."
_CURES = {
    FailureCause.TIMEOUT: "It did not reply in time: check LLM_BASE_URL and the server's load.",
    FailureCause.UNREACHABLE: (
        "No working OpenAI-compatible server is there: check LLM_BASE_URL, "
        "and ALL_PROXY or HTTPS_PROXY if one is set."
    ),
    FailureCause.RATE_LIMITED: "It is rate-limited: try again later.",
    FailureCause.OUT_OF_CREDIT: "The account's budget is exhausted.",
    FailureCause.DENIED: "Access is denied: check LLM_API_KEY, LLM_BASE_URL and the model's name.",
    FailureCause.FORBIDDEN: (
        "Access is forbidden: check what LLM_API_KEY may use, "
        "or set ALL_PROXY if the provider does not serve your country."
    ),
    FailureCause.REJECTED: (
        "The request was rejected: check the name, LLM_RESPONSE_FORMAT, "
        "LLM_TOKEN_LIMIT_PARAMETER, LLM_REASONING_EFFORT and LLM_EXTRA_BODY."
    ),
    FailureCause.TRUNCATED: f"It ran out of tokens. {_REASONING_CURE}",
}


async def check_token(settings: Settings) -> str:
    from lexiloop.bot.sending import telegram  # aiogram takes seconds to import.

    async with telegram.connect(settings) as bot:
        try:
            me = await asyncio.wait_for(telegram.identify(bot), TIMEOUT_SECONDS)
        except asyncio.TimeoutError:
            raise LexiloopError(
                "Telegram does not reply: check TELEGRAM_PROXY and TELEGRAM_API_URL."
            ) from None
    return f"the token is that of @{me.username}"


async def check_database(settings: Settings) -> str:
    with closing(open_database(settings)) as database:
        if database.file:
            folder = next(parent for parent in database.file.parents if parent.exists())
            if not (folder.is_dir() and os.access(folder, os.W_OK)):
                raise LexiloopError(f"Cannot write in {folder}: check DATA_DIR and DATABASE_URL.")
        return f"{database.file or 'PostgreSQL'}: {checkup.describe(database)}"


async def check_running_bot(settings: Settings) -> str | None:
    """Ask the bot's own `/health`, since only the running process knows whether polls succeed.

    None if no bot listens there.
    """
    url = local_url(settings, settings.metrics_port, "/health")
    try:
        async with aiohttp.request(
            "GET", url, timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS)
        ) as reply:
            text = "; ".join((await reply.text()).splitlines())
    except asyncio.TimeoutError:
        raise LexiloopError("It does not answer on METRICS_PORT: restart it.") from None
    except aiohttp.ClientError:
        return None
    if reply.status == HTTPStatus.SERVICE_UNAVAILABLE:
        raise LexiloopError(f"It says that {text}. Its log in DATA_DIR/logs has the cause.")
    return "it receives updates and stores them" if text == "ok" else None


def local_url(settings: Settings, port: int, path: str) -> URL:
    """Where a process that listens on METRICS_HOST is reached from this machine."""
    everywhere = {"0.0.0.0": "127.0.0.1", "::": "::1"}
    host = everywhere.get(settings.metrics_host, settings.metrics_host)
    return URL.build(scheme="http", host=host, port=port, path=path)


async def check_languages(settings: Settings) -> str:
    languages = load_languages(settings.languages_dir)
    texts = load_texts(languages, settings.languages_dir)

    def describe(code: str) -> str:
        lacks = [] if code in texts else ["interface in English"]
        if code not in BUILT_IN and not settings.has_model:
            lacks.append("no words without a model")
        return f"{code} ({'; '.join(lacks)})" if lacks else code

    return ", ".join(map(describe, languages))


async def check_dictionaries(settings: Settings) -> str | None:
    files = installed_files(settings)
    if not files:
        return None
    index = current_index(settings.data_dir, files)
    if not index and not _is_writable(settings.data_dir):
        raise LexiloopError("They cannot be indexed: set DATA_DIR to a writable folder.")
    # The doctor changes nothing, so new files are tried in a temporary index.
    with (
        TemporaryDirectory() as trial,
        InstalledDictionaries(index or updated_index(Path(trial), files)) as dictionaries,
    ):
        found = ", ".join(f"{s.name} ({s.senses:,} senses)" for s in dictionaries.sources)
        if dictionaries.problems:
            raise LexiloopError(" ".join([*dictionaries.problems, f"In use: {found or 'none'}."]))
        return found


async def check_sound(settings: Settings) -> str:
    languages = load_languages(settings.languages_dir)
    return await sound_checkup.describe(settings.voices_folder, languages)


def _is_writable(folder: Path) -> bool:
    """Whether the folder can be written to, or else created."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    return nearest.is_dir() and os.access(nearest, os.W_OK)


async def check_model(settings: Settings, name: str) -> str:
    async with only_model(settings, name) as client:
        try:
            first = seconds = await _time_a_verdict(client, LOAD_SECONDS)
            if first > judging.DEADLINE:  # A local server may have had to load the model.
                seconds = await _time_a_verdict(client, TIMEOUT_SECONDS)
        except ModelUnavailableError as error:
            raise LexiloopError(_explain(error, settings)) from None
    finding = f"judged an answer in {seconds:.1f} s"
    if seconds > judging.DEADLINE:
        return f"{finding}, but lessons wait only {judging.DEADLINE} s. {_REASONING_CURE}"
    if first > judging.DEADLINE:
        return (
            f"{finding}, but the first took {first:.1f} s. With Ollama, set OLLAMA_KEEP_ALIVE=-1."
        )
    return finding


async def _time_a_verdict(client: ModelClient, deadline: float) -> float:
    languages = load_languages()
    case = AnswerToJudge(languages["es"], languages["en"], "casa", "house", "home", "noun")
    started = monotonic()
    await judge(client, case, languages["en"], deadline)
    return monotonic() - started


@asynccontextmanager
async def only_model(settings: Settings, name: str) -> AsyncIterator[ModelClient]:
    """A client with no fallback, which would hide this model's faults."""
    client = ModelClient(
        settings.model_copy(update={"llm_model": name, "llm_fallback_model": None})
    )
    try:
        yield client
    finally:
        await client.close()


def _explain(error: ModelUnavailableError, settings: Settings) -> str:
    cure = _CURES.get(error.cause, f"Its reply is unusable ({error.cause.value}): try another.")
    detail = error.detail
    for secret in settings.secrets:
        detail = detail.replace(secret, "[secret]")
    return f"{cure} The server says: {bounded(detail, 300)}" if detail else cure

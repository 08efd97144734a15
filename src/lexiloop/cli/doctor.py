"""`lexiloop doctor`: is everything that the bot needs in order?"""

from collections.abc import Awaitable
from typing import TYPE_CHECKING, Annotated

import typer

from lexiloop.errors import LexiloopError

if TYPE_CHECKING:
    from lexiloop.llm.measure import Sample, Trial
    from lexiloop.settings import Settings

app = typer.Typer()

SAY_WAITING_AFTER = 10.0


@app.command()
def doctor(
    measure: Annotated[
        bool, typer.Option("--measure", help="Also measure LLM_MODEL on a sample of 240 requests")
    ] = False,
) -> None:
    """Check the token, the database, the running bot, languages, mail and model."""
    import asyncio

    import structlog

    from lexiloop.settings import load_settings

    settings = load_settings()
    if measure and not settings.has_model:
        raise LexiloopError("There is no model to measure: set LLM_API_KEY or LLM_BASE_URL.")
    # Logs are turned off, since the findings report every problem.
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    if not asyncio.run(_examine(settings, measure)):
        raise typer.Exit(1)


async def _examine(settings: "Settings", measure: bool) -> bool:
    from lexiloop.operations import doctor as checks

    passed = []
    if settings.telegram_bot_token:
        passed.append(await _report("Telegram", checks.check_token(settings)))
    else:
        _line("off", "Telegram", "TELEGRAM_BOT_TOKEN is not set, so only `lexiloop chat` works")
    passed.append(await _report("Database", checks.check_database(settings)))
    if not settings.metrics_port:
        _line("off", "Running bot", "METRICS_PORT is 0, so it cannot be asked")
    else:
        passed.append(await _report("Running bot", checks.check_running_bot(settings)))
    passed.append(await _report("Languages", checks.check_languages(settings)))
    if passed[-1]:  # The languages decide which dictionaries are read.
        passed.append(await _report("Dictionaries", checks.check_dictionaries(settings)))
    if settings.sound:
        passed.append(await _report("Sound", checks.check_sound(settings)))
    else:
        _line("off", "Sound", "SOUND is not true")
    passed += await _report_mail()
    if not settings.has_model:
        _line("off", "Model", "neither LLM_API_KEY nor LLM_BASE_URL is set")
        return all(passed)
    models = {
        name: await _report_model(settings, name)
        for name in filter(None, (settings.llm_model, settings.llm_fallback_model))
    }
    if measure and models[settings.llm_model]:
        passed += await _measure(settings)
    return all(passed) and all(models.values())


async def _report(subject: str, check: Awaitable[str | None]) -> bool:
    try:
        finding = await check
        _line("ok" if finding else "off", subject, finding or "none was found")
    except LexiloopError as error:
        _line("FAIL", subject, str(error))
        return False
    return True


async def _report_mail() -> list[bool]:
    """Nothing is reported where mail is not set up."""
    import asyncio

    from lexiloop.tutor.mail.settings import load_configured

    try:
        settings = load_configured()
    except LexiloopError as error:
        _line("FAIL", "Mail", str(error))
        return [False]
    if settings is None:
        return []
    from lexiloop.operations.mail_doctor import mail_checks

    return [await _report(name, asyncio.to_thread(check)) for name, check in mail_checks(settings)]


async def _report_model(settings: "Settings", name: str) -> bool:
    import asyncio

    from lexiloop.llm.client import LOAD_SECONDS
    from lexiloop.operations.doctor import check_model

    subject = f"Model {name}"
    report = asyncio.create_task(_report(subject, check_model(settings, name)))
    await asyncio.wait([report], timeout=SAY_WAITING_AFTER)
    if not report.done():
        typer.echo(f"{subject} may be loading: waiting up to {LOAD_SECONDS:.0f} s.", err=True)
    return await report


async def _measure(settings: "Settings") -> list[bool]:
    from lexiloop.languages.catalog import load_languages
    from lexiloop.llm.measure import SAMPLES
    from lexiloop.operations.doctor import only_model

    languages, passed = load_languages(), []
    typer.echo(f"\nMeasuring {settings.llm_model} on the model-labelled sample.")
    async with only_model(settings, settings.llm_model) as client:
        for sample in SAMPLES:
            trials = []
            for row in sample.rows:
                trials.append(trial := await sample.run(client, languages, row))
                if not trial.is_right:
                    _line("miss", sample.name, trial.description)
            passed += _summarise(sample, trials)
    return passed


def _summarise(sample: "Sample", trials: list["Trial"]) -> list[bool]:
    from lexiloop.llm.measure import REQUIRED_ACCURACY, percentile

    def share(count: int, what: str, more: str) -> bool:
        is_met = count / len(trials) >= REQUIRED_ACCURACY
        figure = f"{count} of {len(trials)} {what} ({count / len(trials):.1%}"
        finding = f"{figure}, {REQUIRED_ACCURACY:.0%} required); {more}"
        _line("ok" if is_met else "FAIL", sample.name, finding)
        return is_met

    times = [trial.seconds for trial in trials if trial.seconds is not None]
    spread = "no replies"
    if times:
        median, slow = percentile(times, 0.5), percentile(times, 0.95)
        spread = f"median {median:.2f} s, 95th percentile {slow:.2f} s"
    in_time = sum(seconds <= sample.allowed_seconds for seconds in times)
    return [
        share(sum(t.is_right for t in trials), "right", f"{len(trials) - len(times)} unanswered"),
        share(in_time, f"within {sample.allowed_seconds} s", spread),
    ]


def _line(status: str, subject: str, finding: str) -> None:
    typer.echo(f"{status:<5}{subject}: {finding}")

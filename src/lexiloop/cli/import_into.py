"""`lexiloop import` without `--dry-run`: the chat's import, confirmed in advance."""

import asyncio

from rich.console import Console
from rich.text import Text

from lexiloop.app import BOT_DATABASE, TERMINAL_DATABASE, open_context
from lexiloop.cli.import_file import ImportOptions, english, language, say, unmarked
from lexiloop.errors import LexiloopError
from lexiloop.exchange.omissions import omissions
from lexiloop.logs import configure_logs
from lexiloop.services.importing import preview, status, steps, wording
from lexiloop.services.importing.command_line import TERMINAL_USER_ID, create_profile, setup_for
from lexiloop.services.importing.write import parts
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner


def add_words(request: ImportOptions, user_id: int | None) -> None:
    data = request.content()
    configure_logs(request.settings, "import", to_console=False)
    with open_context(request.settings, BOT_DATABASE if user_id else TERMINAL_DATABASE) as context:
        asyncio.run(_add(context, request, data, user_id or TERMINAL_USER_ID))


async def _add(context: AppContext, request: ImportOptions, data: bytes, user_id: int) -> None:
    t, learner = english(), Learner(context, user_id)
    native = language(request.native, "--native", context.languages)
    target = language(request.target, "--target", context.languages)
    try:
        # An import that was interrupted, by Ctrl-C for instance, is finished first.
        if (last := await learner.read(status.latest)) and last.is_writing:
            await _finish(learner, last)
        codes = (native.code if native else None, target.code if target else None)
        setup = await learner.read(setup_for, *codes)
        plan = await preview.plan(
            context, setup, data, request.file.name, request.answer, request.choice
        )
        found = plan.preview
        say(wording.counts(t, found))
        say(omissions(t, found.skipped, found.title, most=None))
        if not (found.changes_anything or found.already_there):
            raise LexiloopError(f"{request.file} has no words that can be added.")
        if found.changes_anything:
            await learner.write(create_profile, setup)
        offered = await preview.offer(learner, setup, plan)
        if offered.import_id is None:
            say([t("import-nothing-new")])
        else:
            confirmed = await learner.write(parts.confirm, offered.import_id)
            ended = await _finish(learner, confirmed)
            say(wording.progress(t, ended))
            if ended.has_failed:
                raise LexiloopError("The cause is in the log, in DATA_DIR/logs.")
    finally:
        if context.model:
            await context.model.close()


async def _finish(learner: Learner, progress: status.ImportStatus) -> status.ImportStatus:
    t = english()
    with Console(stderr=True).status("") as line:
        async for progress in steps.run(learner, progress):  # noqa: B020
            line.update(Text(unmarked(" ".join(wording.progress(t, progress)))))
    return progress

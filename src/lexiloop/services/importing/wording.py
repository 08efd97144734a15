"""An import's figures in words, for the chat and the command line alike."""

from collections.abc import Iterator

from lexiloop.languages.texts import Html, Texts
from lexiloop.services.importing.match.plan import ImportPreview
from lexiloop.services.importing.status import ImportStatus, Stage

_LONGEST_LIST = 400


def counts(t: Texts, preview: ImportPreview) -> Iterator[Html]:
    yield t("import-count-new", count=preview.new)
    yield t("import-count-there", count=preview.already_there)
    yield t("import-count-skipped", count=len(preview.skipped))
    if preview.with_progress:
        yield t("import-count-progress", count=preview.with_progress)
    if preview.lists:
        yield t("import-count-lists", count=preview.lists)
    if preview.to_look_up:
        yield t("import-count-look-up", count=preview.to_look_up)
    if preview.texts:
        yield t("import-count-texts", count=preview.texts)
    if preview.familiar:
        yield t("import-count-familiar", count=preview.familiar)


def progress(t: Texts, now: ImportStatus) -> Iterator[Html]:
    if now.has_failed:
        yield from _failure(t, now)
    elif now.stage is Stage.ADDING:
        yield t("import-adding", percent=100 * now.parts_written // (now.parts + 1))
    elif now.stage is Stage.UNDOING:
        yield t("import-undoing")
    elif now.stage is Stage.UNDONE:
        yield t("import-undone")
    else:
        is_wordless = not (now.added or now.to_look_up)
        yield t("import-finished") if is_wordless else t("import-added", count=now.added)
        if now.with_progress:
            yield t("import-count-progress", count=now.with_progress)
        if now.stage is Stage.LOOKING_UP:
            yield t("import-looking-up", done=now.looked_up, total=now.to_look_up)
        if now.stage is Stage.PAUSED:
            yield t("import-paused", count=now.to_look_up - now.looked_up)
        if now.not_found:
            words = ", ".join(now.not_found)
            if now.not_found_count > len(now.not_found) or len(words) > _LONGEST_LIST:
                words = f"{words[:_LONGEST_LIST]}, …"
            yield t("import-not-found", count=now.not_found_count, words=words)


def _failure(t: Texts, now: ImportStatus) -> Iterator[Html]:
    if now.stage is Stage.PAUSED:
        yield t("import-added", count=now.added)
        yield t("import-look-up-failed", count=now.to_look_up - now.looked_up)
    elif now.stage is Stage.DONE:
        yield t("import-undo-failed")
    else:
        yield t("import-failed")

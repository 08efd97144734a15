"""`lexiloop tutor`: mail and answers."""

import signal
from typing import Annotated

import typer

from lexiloop.errors import LexiloopError

app = typer.Typer()


@app.command()
def mail(
    course: Annotated[str, typer.Option(help="A built-in course's name, or a course's folder.")],
    once: Annotated[bool, typer.Option("--once", help="Answer what is waiting and exit.")] = False,
) -> None:
    """Answer students' letters in the mailbox that the MAIL_* settings name."""
    from lexiloop.logs import configure_logs
    from lexiloop.tutor.answering import open_tutor
    from lexiloop.tutor.mail.service import open_service
    from lexiloop.tutor.mail.settings import load_mail_settings

    settings = load_mail_settings()
    configure_logs(settings, "mail", to_console=True)
    with open_service(settings, open_tutor(course, settings)) as service:
        # The service stops between two letters, so that a restart does not answer one twice.
        for stopping in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stopping, lambda *_: service.stop.set())
        if once:
            service.run_once()
        else:
            typer.echo(f"Answering mail to {settings.mail_address}. Press Ctrl+C to stop.")
            service.run()
        tally = ", ".join(f"{outcome} ({count})" for outcome, count in service.outcomes.items())
        typer.echo(f"New letters: {tally}." if tally else "No new letters.")


@app.command()
def answers(
    approve: Annotated[int | None, typer.Option(help="Add this answer to the course.")] = None,
    reject: Annotated[int | None, typer.Option(help="Forget this answer.")] = None,
    course: Annotated[str | None, typer.Option(help="The course's folder, to approve.")] = None,
    name: Annotated[
        str | None, typer.Option(help="The new concept's name.", show_default="the question")
    ] = None,
) -> None:
    """List the teacher's kept answers, or approve or reject one by its number."""
    from lexiloop.settings import load_settings
    from lexiloop.storage.mailbox import open_mailbox
    from lexiloop.tutor.mail.approval import add_to_course, is_found

    if approve is not None and reject is not None:
        raise LexiloopError("Give either --approve or --reject, not both.")
    if approve is not None and course is None:
        raise LexiloopError("--approve needs --course, the folder to add the answer to.")
    number = reject if approve is None else approve
    with open_mailbox(load_settings().data_dir) as mailbox:
        kept = {one.number: one for one in mailbox.kept_answers()}
        if number is None:
            typer.echo("number\tquestion\tanswer")
            for one in kept.values():
                cells = (str(one.number), one.question, one.answer)
                typer.echo("\t".join(" ".join(cell.split()) for cell in cells))
            return
        if number not in kept:
            raise LexiloopError(
                f"No kept answer has number {number}: see `lexiloop tutor answers`."
            )
        if approve is not None and course is not None:
            path = add_to_course(kept[number], course, name)
            typer.echo(f"Wrote {path}. Check its wording, then restart the tutor to use it.")
            if not is_found(kept[number], course, path):
                typer.echo(
                    "The tutor still declines the question, or answers it from another concept: "
                    "try another name or alias there."
                )
        else:
            typer.echo(f"Rejected answer {number}.")
        mailbox.drop_answer(number)

"""`lexiloop tutor`: mail, login, answers and digest."""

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
    from lexiloop.tutor.mail.metrics import serve_metrics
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
            with serve_metrics(settings):
                service.run()
        tally = ", ".join(f"{outcome} ({count})" for outcome, count in service.outcomes.items())
        typer.echo(f"New letters: {tally}." if tally else "No new letters.")


@app.command()
def login() -> None:
    """Sign the mailbox in by OAuth, with a code that you enter on any device."""
    from lexiloop.tutor.mail.servers.oauth import DeviceCode, sign_in
    from lexiloop.tutor.mail.settings import load_oauth_settings

    settings = load_oauth_settings()

    def show(code: DeviceCode) -> None:
        typer.echo(f"Open {code.verification_uri} and enter the code {code.user_code}")
        typer.echo(f"Sign in there as {settings.login_name}. Waiting…")

    sign_in(settings, show)
    typer.echo("Signed in. `lexiloop doctor` will show whether both servers accept it.")


@app.command()
def digest(
    send: Annotated[
        bool, typer.Option("--send", help="Mail it to the teacher now, and start counting anew.")
    ] = False,
) -> None:
    """Print what has been asked, declined and found unhelpful since the last digest."""
    from datetime import datetime, timezone

    from lexiloop.settings import load_settings
    from lexiloop.storage.mailbox import open_mailbox
    from lexiloop.tutor.mail.servers.sending import empty_outbox
    from lexiloop.tutor.mail.settings import load_teacher_settings
    from lexiloop.tutor.mail.teacher.digest import digests, queue_digests

    settings, sending = load_settings(), load_teacher_settings() if send else None
    if send and sending is None:
        raise LexiloopError("MAIL_TEACHER is not set: set it to the teacher's e-mail address.")
    now = datetime.now(timezone.utc).astimezone(settings.timezone)
    with open_mailbox(settings.data_dir) as mailbox:
        bodies = [body for _, body in digests(mailbox, now.date())]
        typer.echo("\n\n".join(bodies) or "No questions have been counted since the last digest.")
        if sending:
            queue_digests(sending, mailbox, now.date())
            empty_outbox(sending, mailbox, now)
            if waiting := mailbox.backlog().for_teacher:
                typer.echo(f"Letters to the teacher that must still wait: {waiting}.")


@app.command()
def answers(
    approve: Annotated[int | None, typer.Option(help="Add this answer to the course.")] = None,
    reject: Annotated[int | None, typer.Option(help="Forget this answer.")] = None,
    course: Annotated[str | None, typer.Option(help="The course's folder, to approve.")] = None,
    name: Annotated[
        str | None, typer.Option(help="The new concept's name.", show_default="the question")
    ] = None,
    approved: Annotated[
        bool, typer.Option("--approved", help="List the answers that were approved by letter.")
    ] = False,
) -> None:
    """List the teacher's kept answers, or approve or reject one by its number."""
    from lexiloop.settings import load_settings
    from lexiloop.storage.mailbox import open_mailbox
    from lexiloop.tutor.mail.teacher.approval import add_to_course, is_found

    if approve is not None and reject is not None:
        raise LexiloopError("Give either --approve or --reject, not both.")
    if approve is not None and course is None:
        raise LexiloopError("--approve needs --course, the folder to add the answer to.")
    number = reject if approve is None else approve
    with open_mailbox(load_settings().data_dir) as mailbox:
        waiting, in_use = mailbox.kept_answers(), mailbox.approved_answers()
        kept = {one.number: one for one in (*waiting, *in_use)}
        if number is None:
            typer.echo("number\tquestion\tanswer")
            for one in in_use if approved else waiting:
                cells = (str(one.number), one.question, one.answer)
                typer.echo("\t".join(" ".join(cell.split()) for cell in cells))
            return
        if number not in kept:
            raise LexiloopError(
                f"No kept answer has number {number}: see `lexiloop tutor answers`."
            )
        if approve is not None and course is not None:
            path = add_to_course(kept[number], course, name)
            typer.echo(f"Wrote {path}. Check its wording: a running tutor already uses it.")
            if not is_found(kept[number], course, path):
                typer.echo(
                    "The tutor still declines the question, or answers it from another concept: "
                    "try another name or alias there."
                )
        else:
            typer.echo(f"Rejected answer {number}.")
        mailbox.drop_answer(number)

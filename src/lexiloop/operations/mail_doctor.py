"""The checks of `lexiloop doctor` for the tutor's mailbox. They block, and send no letter."""

from collections.abc import Callable, Iterator
from functools import partial

import httpx2
from prometheus_client.parser import text_string_to_metric_families

from lexiloop.errors import LexiloopError
from lexiloop.operations.doctor import TIMEOUT_SECONDS, local_url
from lexiloop.storage.mailbox import FILE_NAME, copy_of_mailbox
from lexiloop.tutor.mail.servers.inbox import open_inbox
from lexiloop.tutor.mail.servers.sending import open_smtp
from lexiloop.tutor.mail.settings import MailSettings, SendingSettings


def mail_checks(settings: SendingSettings) -> Iterator[tuple[str, Callable[[], str | None]]]:
    """The subjects and checks that apply. The chat alone needs no IMAP and no mail tutor."""
    if isinstance(settings, MailSettings):
        yield "IMAP", partial(check_imap, settings)
    yield "SMTP", partial(check_smtp, settings)
    yield "Mail store", partial(check_store, settings)
    if isinstance(settings, MailSettings) and settings.mail_metrics_port:
        yield "Running mail tutor", partial(check_running_tutor, settings)


def check_imap(settings: MailSettings) -> str:
    with open_inbox(settings, read_only=True):
        return _logged_in(settings, settings.imap)


def check_smtp(settings: SendingSettings) -> str:
    """The envelope of a letter to the teacher is tried too, and then abandoned."""
    with open_smtp(settings, TIMEOUT_SECONDS) as smtp:
        codes = {"MAIL_ADDRESS": smtp.mail(settings.mail_address)[0]}
        if settings.mail_teacher:
            codes["MAIL_TEACHER"] = smtp.rcpt(settings.mail_teacher)[0]
        for variable, code in codes.items():
            if code >= 500:
                raise LexiloopError(f"The server refuses the address in {variable} (code {code}).")
        if not smtp.has_extn("auth"):
            return f"{settings.mail_smtp_host} takes letters without a login"
        return _logged_in(settings, settings.smtp)


def _logged_in(settings: SendingSettings, server: tuple[str, int, str]) -> str:
    host, port, security = server
    way = "OAuth" if settings.uses_oauth else "password"
    warning = ", with no encryption" if security == "none" else ""
    return f"logged in to {host}:{port} as {settings.login_name} by {way}{warning}"


def check_store(settings: SendingSettings) -> str | None:
    path = settings.data_dir / FILE_NAME
    if not path.exists():
        return None
    with copy_of_mailbox(settings.data_dir) as mailbox:
        backlog = mailbox.backlog()
        counts = {
            "replies to send": backlog.replies,
            "letters waiting for the teacher": backlog.for_teacher,
            "letters given up": backlog.given_up,
            "answers approved": len(mailbox.approved_answers()),
            "answers not approved": len(mailbox.kept_answers()),
        }
    return f"{path}: " + ", ".join(f"{name} {count}" for name, count in counts.items())


def check_running_tutor(settings: MailSettings) -> str | None:
    """None if no mail tutor listens on its port."""
    url = str(local_url(settings, settings.mail_metrics_port, "/metrics"))
    try:
        text = httpx2.get(url, timeout=TIMEOUT_SECONDS, trust_env=False).text
        families = {family.name: family for family in text_string_to_metric_families(text)}
        outage = families["lexiloop_mail_outage"].samples[0].value
    except httpx2.TimeoutException:
        raise LexiloopError("It does not answer on MAIL_METRICS_PORT: restart it.") from None
    except (httpx2.HTTPError, ValueError, LookupError):
        return None
    if outage:
        raise LexiloopError("Its last round failed. DATA_DIR/logs/mail.log has the cause.")
    return "it serves the mailbox"

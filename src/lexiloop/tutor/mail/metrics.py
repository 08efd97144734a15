"""What the mail tutor counts for Prometheus, on a port of its own."""

from collections.abc import Iterator
from contextlib import contextmanager

import structlog
from prometheus_client import CollectorRegistry, Counter, Gauge, start_http_server

from lexiloop.metrics import LOGGED_PROBLEMS
from lexiloop.tutor.mail.settings import MailSettings

# The bot imports this module too, and must not report a mail tutor that it does not run.
REGISTRY = CollectorRegistry()
REGISTRY.register(LOGGED_PROBLEMS)

LETTERS = Counter("lexiloop_mail_letters", "Letters read.", ["outcome"], registry=REGISTRY)
SENDINGS = Counter("lexiloop_mail_sendings", "Attempts to send.", ["result"], registry=REGISTRY)
OUTBOX = Gauge("lexiloop_mail_outbox", "Letters not yet sent.", ["kind"], registry=REGISTRY)
OUTAGE = Gauge("lexiloop_mail_outage", "Whether the last round failed.", registry=REGISTRY)
LAST_ROUND = Gauge(
    "lexiloop_mail_last_round_timestamp_seconds",
    "When the last whole round ended, or else when the tutor started.",
    registry=REGISTRY,
)

log = structlog.get_logger()


@contextmanager
def serve_metrics(settings: MailSettings) -> Iterator[None]:
    """Listen on MAIL_METRICS_PORT unless it is 0. If the port is unavailable, only warn."""
    LAST_ROUND.set_to_current_time()
    server, port = None, settings.mail_metrics_port
    try:
        if port:
            server, _ = start_http_server(port, settings.metrics_host, REGISTRY)
    except (OSError, UnicodeError) as error:
        cure = "set METRICS_HOST and MAIL_METRICS_PORT to a free address, or the port to 0"
        log.warning("metrics_not_served", error=str(error), cure=cure)
    try:
        yield
    finally:
        if server:
            server.shutdown()
            server.server_close()

"""A mailbox on real servers, with TLS from an authority that only these tests trust."""

import os
from datetime import datetime, timedelta, timezone
from itertools import count

import pytest
import trustme

from lexiloop.tutor.mail.service import open_service
from lexiloop.tutor.mail.settings import load_mail_settings
from tests.standins.mail_imap import HOST, PASSWORD, Dovecot, program
from tests.standins.mail_smtp import Smtp
from tests.standins.oauth import TokenServer
from tests.tutor.courses import SKY, tutor_of
from tests.tutor.mail.letters import TEACHER

_accounts = count(1)


class Post:
    """One tutor's mailbox. Each `serve` is a new start, with only the files left from the last."""

    def __init__(self, dovecot, smtp, variables):
        self.dovecot, self.smtp, self.variables = dovecot, smtp, variables
        self.address = variables["mail_address"]
        self.tutor = tutor_of(SKY)
        self.outcomes = {}
        # Dovecot accepts no arrival in the future. On a Monday, the next digest is a week away.
        today = datetime.now(timezone.utc)
        self._lead = -timedelta(days=63 + today.weekday(), hours=today.hour - 9)

    def now(self):
        return datetime.now(timezone.utc) + self._lead

    def wait(self, **period):
        self._lead += timedelta(**period)

    def deliver(self, *letters, flags=()):
        with self.dovecot.session(self.address) as client:
            for one in letters:
                client.append("INBOX", bytes(one), flags, self.now())

    def flags(self):
        with self.dovecot.session(self.address) as client:
            found = client.get_flags(client.search())
        return [set(flags) - {rb"\Recent"} for _, flags in sorted(found.items())]

    def service(self, **changes):
        return open_service(load_mail_settings(**self.variables | changes), self.tutor)

    def serve(self, *letters, **changes):
        """Deliver the letters, run one round, and return what it sent."""
        if letters:
            self.deliver(*letters)
        before = len(self.smtp.envelopes)
        with self.service(**changes) as service:
            service.clock, self.outcomes = self.now, service.outcomes
            service.run_once()
        return self.smtp.letters[before:]


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()


@pytest.fixture(scope="session")
def certificate(authority):
    return authority.issue_cert(HOST)


@pytest.fixture(scope="session")
def token_server():
    with TokenServer() as server:
        yield server


@pytest.fixture(scope="session")
def dovecot(certificate, token_server):
    if program() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Dovecot is not installed")
    with Dovecot(certificate, token_server) as server:
        yield server


@pytest.fixture
def smtp(certificate, token_server):
    with Smtp(certificate, token_server=token_server) as server:
        yield server


@pytest.fixture
def sending(smtp, authority, tmp_path, monkeypatch):
    """The variables that it takes to send."""
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    return {
        "data_dir": tmp_path / "data",
        "mail_address": f"tutor{next(_accounts)}@uni.test",
        "mail_password": PASSWORD,
        "mail_smtp_host": HOST,
        "mail_smtp_port": smtp.port,
        "mail_teacher": TEACHER,
    }


@pytest.fixture
def post(dovecot, smtp, sending, logged):
    reading = {"mail_imap_host": HOST, "mail_imap_port": dovecot.tls_port}
    others = {"mail_allowed": "uni.test", "mail_metrics_port": 0}
    return Post(dovecot, smtp, sending | reading | others)

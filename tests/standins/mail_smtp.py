"""A real SMTP server on loopback, which demands a login and keeps what it accepts."""

import re
import ssl
from base64 import b64decode
from contextlib import contextmanager
from email import message_from_bytes, policy
from threading import Condition

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, AuthResult

from tests.standins.mail_imap import HOST, PASSWORD
from tests.standins.postgres import free_port


class _Session(SMTP):
    line_length_limit = 12288  # RFC 4954 allows a line of this length during a login.


class _Controller(Controller):
    def factory(self):
        return _Session(self.handler, **self.SMTP_kwargs)


class Smtp:
    """`refusals` maps a recipient to a reply, and `hangs_up_on` holds recipients too."""

    def __init__(self, certificate, security="tls", token_server=None, **options):
        self.token_server, self._options = token_server, options
        self.port = free_port()
        self.security = security
        self.envelopes, self.logins = [], []
        self.refusals, self.hangs_up_on = {}, set()
        self.after_accepting = lambda: None
        self._arrival = Condition()
        self._context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(self._context)

    def __enter__(self):
        securities = {
            "tls": {"ssl_context": self._context, "auth_require_tls": False},
            "starttls": {"tls_context": self._context, "require_starttls": True},
            "none": {"auth_require_tls": False},
        }
        self._controller = _Controller(
            self,
            HOST,
            self.port,
            server_hostname="smtp.test",
            ready_timeout=120,
            authenticator=self._authenticate,
            **securities[self.security] | self._options,
        )
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    @contextmanager
    def down(self):
        self.__exit__()
        try:
            yield
        finally:
            self.__enter__()

    @property
    def letters(self):
        return [message_from_bytes(one.content, policy=policy.default) for one in self.envelopes]

    def wait_for(self, count):
        with self._arrival:
            assert self._arrival.wait_for(lambda: len(self.envelopes) >= count, 300)

    def _authenticate(self, _server, _session, _envelope, _mechanism, given):
        self.logins.append(given.login.decode())
        if given.password.decode() == PASSWORD:
            return AuthResult(success=True)
        # A careless server repeats what it was sent.
        return AuthResult(success=False, handled=False, message=f"535 {given.password.decode()}?")

    async def auth_XOAUTH2(self, server, arguments):  # noqa: N802
        if len(arguments) > 1:
            given = b64decode(arguments[1])
        else:
            given = await server.challenge_auth("")
        name, token = re.fullmatch("user=(.+)\1auth=Bearer (.+)\1\1", given.decode()).groups()
        self.logins.append(name)
        if self.token_server and self.token_server.access.get(token) == name:
            return AuthResult(success=True)
        # The error comes as a challenge, which the client must answer with an empty line.
        assert await server.challenge_auth('{"status":"401"}') == b""
        return AuthResult(success=False, handled=False, message=f"535 {token[:400]}?")

    async def handle_RCPT(self, server, session, envelope, address, _options):  # noqa: N802
        if not session.authenticated:
            return "530 Log in first"
        if address in self.hangs_up_on:
            server.transport.abort()
        envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        with self._arrival:
            self.envelopes.append(envelope)
            self._arrival.notify_all()
        self.after_accepting()
        return "250 OK"

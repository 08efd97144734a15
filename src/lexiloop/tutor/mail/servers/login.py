"""Logs in to either server, by password or by XOAUTH2."""

import smtplib
from collections.abc import Callable
from functools import partial

from imapclient import IMAPClient
from imapclient.exceptions import LoginError

from lexiloop.tutor.mail.settings import SendingSettings

_LONGEST_IN_COMMAND = 360  # Encoded, a longer credential would not fit SMTP's line of 512 bytes.


def log_in_to_imap(client: IMAPClient, settings: SendingSettings) -> None:
    _log_in(settings, client.login, client.oauth2_login)


def log_in_to_smtp(smtp: smtplib.SMTP, settings: SendingSettings) -> None:
    _log_in(settings, smtp.login, partial(_smtp_xoauth2, smtp))


def _log_in(
    settings: SendingSettings,
    by_password: Callable[[str, str], object],
    by_token: Callable[[str, str], object],
) -> None:
    if not settings.uses_oauth:
        assert settings.mail_password is not None
        by_password(settings.login_name, settings.mail_password.get_secret_value())
        return
    # It is imported here, so that a bot that logs in by password does not load oauthlib.
    from lexiloop.tutor.mail.servers.oauth import access_token

    token = access_token(settings)
    try:
        by_token(settings.login_name, token)
    except (LoginError, smtplib.SMTPAuthenticationError):
        # A provider may revoke a token before its time.
        by_token(settings.login_name, access_token(settings, refused=token))


def _smtp_xoauth2(smtp: smtplib.SMTP, name: str, token: str) -> None:
    credential = f"user={name}\1auth=Bearer {token}\1\1"

    def answer(challenge: bytes | None = None) -> str:
        # A challenge with content is the server's error, and must be answered with an empty line.
        return "" if challenge else credential

    smtp.auth("XOAUTH2", answer, initial_response_ok=len(credential) <= _LONGEST_IN_COMMAND)

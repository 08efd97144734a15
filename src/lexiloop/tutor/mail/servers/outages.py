"""Failures of a mail server, worded for the operator."""

import imaplib
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

from imapclient.exceptions import LoginError

from lexiloop.errors import LexiloopError

TIMEOUT_SECONDS = 60

_OAUTH_CURE = (
    "check MAIL_USERNAME and MAIL_OAUTH_SCOPE, that the mailbox itself was signed in by "
    "`lexiloop tutor login`, and that the provider allows this protocol for it"
)


class OutageError(LexiloopError):
    """A server cannot be used for now. Nothing is lost."""


class SetupError(OutageError):
    """A server cannot be used, and waiting is unlikely to help."""


@contextmanager
def talking_to(protocol: str, host: str, port: int, by_oauth: bool = False) -> Iterator[None]:
    """Word the errors of IMAP or SMTP. A server's own words are left out: they may echo ours."""
    server, prefix = f"The {protocol} server {host}:{port}", f"MAIL_{protocol}"
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise SetupError(
            f"{server} has a certificate that cannot be trusted ({error.verify_message}): "
            f"check {prefix}_HOST, or set SSL_CERT_FILE to your own authority's certificate."
        ) from None
    except (LoginError, smtplib.SMTPAuthenticationError) as error:
        if _will_pass(error):
            raise OutageError(f"{server} takes no logins just now.") from None
        cure = _OAUTH_CURE if by_oauth else "check MAIL_USERNAME and MAIL_PASSWORD"
        raise SetupError(f"{server} refused the login: {cure}.") from None
    except smtplib.SMTPSenderRefused as error:
        raise OutageError(
            f"{server} refused the sender (code {error.smtp_code}): check MAIL_ADDRESS."
        ) from None
    except (OSError, imaplib.IMAP4.error) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise OutageError(
            f"{server} cannot be used ({cause}): "
            f"check {prefix}_HOST, {prefix}_PORT and {prefix}_SECURITY."
        ) from None


def _will_pass(refusal: Exception) -> bool:
    if isinstance(refusal, smtplib.SMTPAuthenticationError):
        return refusal.smtp_code < 500
    # imapclient reports a connection lost during the login as a refusal too.
    return "[UNAVAILABLE]" in str(refusal) or isinstance(refusal.__context__, imaplib.IMAP4.abort)

"""The MAIL_* variables. Each description completes the sentence "Set it to …"."""

import re
from email.utils import parseaddr
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import NoDecode

from lexiloop.errors import LexiloopError
from lexiloop.settings import Settings, Url

S = TypeVar("S", bound=Settings)

# No quotes, spaces, % or !: an address goes into headers and SMTP commands as it is.
_ADDRESS = re.compile(r"[\w.+'=&#$*/^~-]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)*", re.ASCII)


def plain_address(text: str) -> str:
    """An address with its domain in lower-case ASCII. Anything else is a ValueError."""
    name, _, domain = text.strip().rpartition("@")
    address = f"{name}@{domain.lower().encode('idna').decode()}"
    if not _ADDRESS.fullmatch(address) or "=?" in address:
        raise ValueError("not a plain address")
    return address


def person(address: str) -> str:
    """The address without its letter case and `+tag`, which do not make another mailbox."""
    return re.sub(r"\+[^@]*", "", address.lower())


def _senders(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [_sender(entry) for entry in re.findall(r"[^\s,;]+", value.lower())]


def _sender(entry: str) -> str:
    """An address as it is, a domain as `@domain`, and one with its subdomains as `.domain`."""
    if "@" in entry.removeprefix("*")[1:]:
        return plain_address(entry)
    domain = entry.removeprefix("*@").removeprefix("@")
    parent = re.sub(r"^\*?\.", "", domain)
    return ("@" if parent == domain else ".") + plain_address(f"x@{parent}").removeprefix("x@")


def _private(url: str) -> str:
    """Tokens travel in the clear only within this machine."""
    parts = urlsplit(url)
    if parts.scheme != "https" and parts.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise ValueError("not https")
    return url


def _ascii(password: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[ -~]+", password.get_secret_value()):
        raise ValueError("imaplib and smtplib send passwords as ASCII")
    return password


Address = Annotated[str, AfterValidator(lambda text: plain_address(parseaddr(text)[1]))]
Host = Annotated[str, Field(pattern=r"^([\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f]*:[0-9a-f:]+)$")]
Port = Annotated[int, Field(ge=1, le=65535)]
PrivateUrl = Annotated[Url, AfterValidator(_private)]
Security = Annotated[Literal["tls", "starttls", "none"], BeforeValidator(str.lower)]


class _TeacherSettings(Settings):
    mail_teacher: Address | None = Field(None, description="the teacher's e-mail address")


class _InboxSettings(Settings):
    mail_imap_host: str | None = None


class SendingSettings(_TeacherSettings):
    """What it takes to send a letter."""

    mail_address: Address = Field(description="the e-mail address of the tutor's own mailbox")
    mail_username: str | None = Field(
        None, pattern=r"^[!-~]+$", description="the mailbox's login, if it is not the address"
    )
    mail_password: Annotated[SecretStr, AfterValidator(_ascii)] | None = Field(
        None, description="the mailbox's password, in Latin letters, digits and punctuation"
    )
    mail_oauth_client_id: str | None = Field(
        None, description="the id of the application that is registered with the provider"
    )
    mail_oauth_client_secret: SecretStr | None = Field(None, description="that id's secret")
    mail_oauth_token_url: PrivateUrl | None = Field(
        None, description="the https address of the provider's token endpoint"
    )
    mail_oauth_device_url: PrivateUrl | None = Field(
        None, description="the https address of the provider's device code endpoint"
    )
    mail_oauth_scope: str | None = Field(None, description="the scopes, separated by spaces")
    mail_oauth_refresh_token: SecretStr | None = Field(None, description="a refresh token")
    mail_smtp_host: Host = Field(description="the SMTP server's name, such as smtp.example.org")
    mail_smtp_port: Port | None = Field(None, description="a port number")
    mail_smtp_security: Security | None = Field(None, description="tls, starttls or none")
    mail_chat_questions_per_day: int = Field(20, ge=0, description="a whole number from 0")
    mail_teacher_language: (
        Annotated[Literal["en", "es", "ru"], BeforeValidator(str.lower)] | None
    ) = Field(None, description="en, es or ru")
    mail_teacher_letters_per_day: int = Field(50, ge=1, description="a whole number from 1")

    @property
    def login_name(self) -> str:
        """The name for both servers."""
        return self.mail_username or self.mail_address

    @property
    def uses_oauth(self) -> bool:
        """OAuth wins over a password that is still set."""
        return bool(
            self.mail_oauth_client_id or self.mail_oauth_token_url or self.mail_oauth_refresh_token
        )

    @property
    def smtp(self) -> tuple[str, int, str]:
        """Host, port and security. Either of the last two implies the other."""
        usual = "starttls" if self.mail_smtp_port in (25, 587) else "tls"
        security = self.mail_smtp_security or usual
        port = self.mail_smtp_port or {"tls": 465, "starttls": 587, "none": 25}[security]
        return self.mail_smtp_host, port, security


class MailSettings(SendingSettings):
    """What it takes to serve the mailbox."""

    mail_imap_host: Host = Field(description="the IMAP server's name, such as imap.example.org")
    mail_imap_port: Port | None = Field(None, description="a port number")
    mail_imap_security: Security | None = Field(None, description="tls, starttls or none")
    mail_allowed: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_senders)] = Field(
        min_length=1,
        description="the addresses or domains to answer, such as example.edu,ann@example.org",
    )
    mail_poll_seconds: float = Field(30, gt=0, le=86400, description="seconds, up to 86400")
    mail_replies_per_sender: int = Field(30, ge=1, description="a whole number a day, from 1")
    mail_replies_per_thread: int = Field(20, ge=1, description="a whole number from 1")
    mail_metrics_port: int = Field(
        9465, ge=0, le=65535, description="a port number, or 0 for no metrics"
    )

    @property
    def imap(self) -> tuple[str, int, str]:
        """Host, port and security. Either of the last two implies the other."""
        security = self.mail_imap_security or ("starttls" if self.mail_imap_port == 143 else "tls")
        port = self.mail_imap_port or (993 if security == "tls" else 143)
        return self.mail_imap_host, port, security


def load_mail_settings(**overrides: Any) -> MailSettings:
    """The settings of `tutor mail`, or a message that says which is wrong and how to cure it."""
    return _load_sending(MailSettings, overrides)


def load_teacher_settings(**overrides: Any) -> SendingSettings | None:
    """The settings for writing to the teacher, or None when MAIL_TEACHER is not set."""
    if _load(_TeacherSettings, overrides).mail_teacher is None:
        return None
    return _load_sending(SendingSettings, overrides)


def load_oauth_settings() -> SendingSettings:
    """The settings of `tutor login`, which needs no teacher and no IMAP server."""
    return _load_sending(SendingSettings, {}, needs_oauth=True)


def load_configured(**overrides: Any) -> SendingSettings | None:
    """The settings of `tutor mail`, or those for the chat alone, or None if mail is not set up."""
    if _load(_InboxSettings, overrides).mail_imap_host:
        return load_mail_settings(**overrides)
    return load_teacher_settings(**overrides)


Sending = TypeVar("Sending", bound=SendingSettings)


def _load_sending(
    kind: type[Sending], overrides: dict[str, Any], needs_oauth: bool = False
) -> Sending:
    settings = _load(kind, overrides)
    oauth = ("mail_oauth_client_id", "mail_oauth_token_url")
    for name in oauth if needs_oauth or settings.uses_oauth else ("mail_password",):
        if getattr(settings, name) is None:
            cure = kind.model_fields[name].description
            raise LexiloopError(f"{name.upper()} is not set: set it to {cure}.")
    if person(settings.mail_teacher or "") == person(settings.mail_address):
        raise LexiloopError(
            "MAIL_TEACHER is not valid: set it to another mailbox than the tutor's."
        )
    return settings


def _load(kind: type[S], overrides: dict[str, Any]) -> S:
    try:
        return kind(**overrides)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        fault = "not set" if first["type"] == "missing" else "not valid"
        cure = kind.model_fields[name].description
        # Not chained: pydantic's own message would quote the value, which may be a secret.
        raise LexiloopError(f"{name.upper()} is {fault}: set it to {cure}.") from None
    except UnicodeDecodeError:
        raise LexiloopError(".env is not readable: save it as UTF-8.") from None

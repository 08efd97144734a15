"""The MAIL_* variables. Each description completes the sentence "Set it to …"."""

import re
from email.utils import parseaddr
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import NoDecode

from lexiloop.errors import LexiloopError
from lexiloop.settings import Settings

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
    """Addresses as they are, and domains as `@domain`."""
    if not isinstance(value, str):
        return value
    entries = re.findall(r"[^\s,;]+", value.lower())
    return [
        plain_address(entry)
        if "@" in entry.removeprefix("*")[1:]
        else plain_address("x@" + entry.removeprefix("*@").removeprefix("@"))[1:]
        for entry in entries
    ]


def _ascii(password: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[ -~]+", password.get_secret_value()):
        raise ValueError("imaplib and smtplib send passwords as ASCII")
    return password


Address = Annotated[str, AfterValidator(lambda text: plain_address(parseaddr(text)[1]))]
Host = Annotated[str, Field(pattern=r"^([\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f]*:[0-9a-f:]+)$")]
Port = Annotated[int, Field(ge=1, le=65535)]
Security = Annotated[Literal["tls", "starttls", "none"], BeforeValidator(str.lower)]


class _TeacherSettings(Settings):
    mail_teacher: Address | None = Field(None, description="the teacher's e-mail address")


class SendingSettings(_TeacherSettings):
    """What it takes to send a letter."""

    mail_address: Address = Field(description="the e-mail address of the tutor's own mailbox")
    mail_username: str | None = Field(
        None, pattern=r"^[!-~]+$", description="the mailbox's login, if it is not the address"
    )
    mail_password: Annotated[SecretStr, AfterValidator(_ascii)] = Field(
        description="the mailbox's password, in Latin letters, digits and punctuation"
    )
    mail_smtp_host: Host = Field(description="the SMTP server's name, such as smtp.example.org")
    mail_smtp_port: Port | None = Field(None, description="a port number")
    mail_smtp_security: Security | None = Field(None, description="tls, starttls or none")
    mail_chat_questions_per_day: int = Field(20, ge=0, description="a whole number from 0")

    @property
    def login(self) -> tuple[str, str]:
        """The name and password for both servers."""
        return self.mail_username or self.mail_address, self.mail_password.get_secret_value()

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


Sending = TypeVar("Sending", bound=SendingSettings)


def _load_sending(kind: type[Sending], overrides: dict[str, Any]) -> Sending:
    settings = _load(kind, overrides)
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

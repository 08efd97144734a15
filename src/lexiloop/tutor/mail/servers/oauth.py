"""OAuth 2: the device flow that signs the mailbox in once, and the refresh flow that keeps it so.

No message here repeats a token or the server's own words, which may quote one.
"""

import hashlib
import os
import re
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import httpx2
from filelock import FileLock
from oauthlib.oauth2 import DeviceClient, OAuth2Error
from pydantic import BaseModel, Field, ValidationError
from pydantic.aliases import AliasChoices

from lexiloop.tutor.mail.servers.outages import OutageError, SetupError
from lexiloop.tutor.mail.settings import SendingSettings

FILE_NAME = "mail-token.json"

_TIMEOUT_SECONDS = 20
_MARGIN_SECONDS = 120  # A token must outlast the login for which it is fetched.
_USUAL_LIFE_SECONDS = 600  # This is assumed of a token whose life is not stated.
_SLOW_DOWN_SECONDS = 5  # RFC 8628 prescribes this step.
_SIGN_IN = "run `lexiloop tutor login`"
_CURES = {
    "invalid_grant": f"the sign-in has expired or was revoked, so {_SIGN_IN}",
    "interaction_required": _SIGN_IN,
    "expired_token": f"the code was not entered in time, so {_SIGN_IN} again",
    "access_denied": "the sign-in was declined",
    "authorization_declined": "the sign-in was declined",
    "invalid_scope": "check MAIL_OAUTH_SCOPE",
}

Printable = Annotated[str, Field(pattern=r"^[ -~]+$")]


class DeviceCode(BaseModel):
    """What a person needs to sign in on another device."""

    device_code: str = Field(repr=False)
    user_code: Printable
    verification_uri: Printable = Field(
        validation_alias=AliasChoices("verification_uri", "verification_url")
    )
    expires_in: float = 900
    interval: float = Field(5, ge=0)


class _Tokens(BaseModel):
    settings: str  # This is a hash of the settings for which the tokens were issued.
    refresh_token: str = Field(repr=False)
    access_token: Printable | None = Field(None, repr=False)
    expires_at: float = 0


class _RefusalError(SetupError):
    def __init__(self, code: str) -> None:
        self.code = code if re.fullmatch(r"[a-z_]{1,40}", code) else "an unknown error"
        cure = _CURES.get(code, "check MAIL_OAUTH_CLIENT_ID and the other MAIL_OAUTH_* settings")
        super().__init__(f"The OAuth server refused ({self.code}): {cure}.")


def access_token(settings: SendingSettings, refused: str | None = None) -> str:
    """A current token, other than the one that a mail server has just `refused`."""
    with _token_file(settings) as save:
        tokens = _stored(settings)
        is_fresh = tokens.expires_at > time.time() + _MARGIN_SECONDS
        if not is_fresh or tokens.access_token in (None, refused):
            save(tokens)  # A refresh token may work only once, so a full disk must show first.
            request = _client(settings).prepare_refresh_body(
                refresh_token=tokens.refresh_token, **_identity(settings)
            )
            save(tokens := _ask_for_tokens(settings, request, tokens.refresh_token))
        assert tokens.access_token is not None
        return tokens.access_token


def sign_in(settings: SendingSettings, show: Callable[[DeviceCode], None]) -> None:
    """Show a code, wait until a person has entered it, and store the tokens."""
    if not settings.mail_oauth_device_url:
        raise SetupError("MAIL_OAUTH_DEVICE_URL is not set: set it to the provider's address.")
    fields = _identity(settings) | {"scope": settings.mail_oauth_scope or ""}
    reply = _post(settings.mail_oauth_device_url, data=fields)
    with _understanding("MAIL_OAUTH_DEVICE_URL"):
        if reply.is_error:
            raise _RefusalError(str(reply.json()["error"]))
        code = DeviceCode.model_validate_json(reply.content)
    show(code)
    request = _client(settings).prepare_request_body(
        code.device_code, include_client_id=True, client_secret=fields.get("client_secret")
    )
    pause, deadline = code.interval, time.monotonic() + code.expires_in
    while time.monotonic() < deadline:
        time.sleep(pause)
        try:
            tokens = _ask_for_tokens(settings, request)
        except _RefusalError as refusal:
            if refusal.code not in ("authorization_pending", "slow_down"):
                raise
            pause += _SLOW_DOWN_SECONDS * (refusal.code == "slow_down")
            continue
        with _token_file(settings) as save:
            return save(tokens)
    raise _RefusalError("expired_token")


def _client(settings: SendingSettings) -> DeviceClient:
    # It is given no scope: a token then keeps the scope of the sign-in.
    return DeviceClient(settings.mail_oauth_client_id or "")


def _identity(settings: SendingSettings) -> dict[str, Any]:
    secret = settings.mail_oauth_client_secret
    identity = {"client_id": settings.mail_oauth_client_id}
    return identity | ({"client_secret": secret.get_secret_value()} if secret else {})


def _ask_for_tokens(settings: SendingSettings, request: str, old: str | None = None) -> _Tokens:
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = _post(settings.mail_oauth_token_url or "", content=request, headers=form)
    with _understanding("MAIL_OAUTH_TOKEN_URL"):
        granted = _client(settings).parse_request_body_response(reply.text)
        if not (refresh_token := granted.get("refresh_token") or old):
            raise SetupError(
                "The OAuth server gave no refresh token: add offline_access to MAIL_OAUTH_SCOPE."
            )
        return _Tokens(
            settings=_settings_hash(settings),
            refresh_token=refresh_token,
            access_token=str(granted["access_token"]),
            expires_at=granted.get("expires_at") or time.time() + _USUAL_LIFE_SECONDS,
        )


def _post(url: str, **request: Any) -> httpx2.Response:
    server, context = f"The OAuth server {httpx2.URL(url).host}", ssl.create_default_context()
    try:
        reply = httpx2.post(url, verify=context, timeout=_TIMEOUT_SECONDS, **request)
    except httpx2.HTTPError as error:
        raise OutageError(f"{server} cannot be reached ({type(error).__name__}).") from None
    if reply.is_server_error or reply.status_code == httpx2.codes.TOO_MANY_REQUESTS:
        raise OutageError(f"{server} gives no tokens just now (status {reply.status_code}).")
    return reply


@contextmanager
def _understanding(variable: str) -> Iterator[None]:
    unknown = SetupError(f"The reply is not an OAuth server's: check {variable}.")
    try:
        yield
    except OAuth2Error as error:
        code = str(error.error)
        raise (unknown if code == "missing_token" else _RefusalError(code)) from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise unknown from None


def _settings_hash(settings: SendingSettings) -> str:
    """It changes when the operator pastes a new refresh token, which must then be used."""
    given = settings.mail_oauth_refresh_token
    values = (
        settings.login_name,
        settings.mail_oauth_client_id,
        settings.mail_oauth_token_url,
        given and given.get_secret_value(),
    )
    return hashlib.sha256(repr(values).encode()).hexdigest()


def _stored(settings: SendingSettings) -> _Tokens:
    try:
        tokens = _Tokens.model_validate_json((settings.data_dir / FILE_NAME).read_bytes())
        if tokens.settings == _settings_hash(settings):
            return tokens
    except (FileNotFoundError, ValidationError):
        pass
    if settings.mail_oauth_refresh_token is None:
        raise SetupError(f"The mailbox is not signed in: {_SIGN_IN}.")
    given = settings.mail_oauth_refresh_token.get_secret_value()
    return _Tokens(settings=_settings_hash(settings), refresh_token=given)


@contextmanager
def _token_file(settings: SendingSettings) -> Iterator[Callable[[_Tokens], None]]:
    """Lock the file, since the bot and the mail tutor share it, and give the way to write it."""
    path = settings.data_dir / FILE_NAME

    def save(tokens: _Tokens) -> None:
        draft = path.with_suffix(".new")
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            file.write(tokens.model_dump_json())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)

    try:
        settings.data_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            yield save
    except OSError as error:
        raise SetupError(f"Cannot use {path} ({error.strerror}): check DATA_DIR.") from None

"""Every environment variable, typed. Each description completes the sentence "Set it to …"."""

from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    DirectoryPath,
    Field,
    HttpUrl,
    JsonValue,
    SecretStr,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from lexiloop.errors import LexiloopError

MAX_LESSON_SIZE = 100

_PROXY_PORTS = {"http": 80, "socks5": 1080}


def _shaped(pattern: str) -> BeforeValidator:
    """Check a secret's shape before it is wrapped."""
    shape: TypeAdapter[str] = TypeAdapter(Annotated[str, StringConstraints(pattern=pattern)])
    return BeforeValidator(shape.validate_python)


def _listed(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _sum_to_one(weights: tuple[float, float, float]) -> tuple[float, float, float]:
    if min(weights) < 0 or abs(sum(weights) - 1) > 0.011:
        raise ValueError("the weights do not sum to 1")
    return weights


def _request_fields(text: str) -> str:
    """Check a JSON object, but keep it as text so that the settings stay hashable."""
    fields = TypeAdapter(dict[str, JsonValue]).validate_json(text)
    if fields.keys() & {"model", "messages", "stream", "response_format"}:
        raise ValueError("the client must set these itself")
    return text


def _proxy(url: str) -> str:
    """The address with its port, and with the scheme that aiogram knows it by."""
    parts = urlsplit(url.strip())
    # aiogram always lets a SOCKS proxy look up names, which is what the "h" asks for.
    scheme = "socks5" if parts.scheme == "socks5h" else parts.scheme
    if scheme not in _PROXY_PORTS or not parts.hostname:
        raise ValueError("not the address of a proxy")
    port = "" if parts.port else f":{_PROXY_PORTS[scheme]}"
    return f"{scheme}://{parts.netloc}{port}"


def _zone(name: object) -> object:
    try:
        return ZoneInfo(name) if isinstance(name, str) else name
    except (KeyError, OSError) as error:  # "Europe" is a folder of zones.
        raise ValueError("no such zone") from error


Url = Annotated[str, AfterValidator(lambda url: HttpUrl(url) and url)]
Port = Annotated[int, Field(ge=0, le=65535)]
TimeOfDay = Annotated[
    time,
    BeforeValidator(lambda value: str(value).zfill(5) if ":" in str(value) else None),
    AfterValidator(lambda value: value.replace(tzinfo=None)),
]
LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(str.upper)
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    telegram_bot_token: Annotated[SecretStr, _shaped(r"^\d+:[\w-]+$")] | None = Field(
        None, description="the token from @BotFather, which looks like 123456:ABC-DEF"
    )
    telegram_api_url: Url = Field(
        "https://api.telegram.org", description="the http(s) address of a Bot API server"
    )
    telegram_proxy: Annotated[SecretStr, BeforeValidator(_proxy)] | None = Field(
        None, description="an address such as socks5://user:password@host:1080 or http://host:3128"
    )
    telegram_messages_per_second: int = Field(30, ge=1, description="a whole number from 1")

    data_dir: Path = Field(Path("data"), description="a folder for the database, logs and backups")
    database_url: SecretStr | None = Field(
        None, description="a file path, sqlite:///… or postgresql://…"
    )
    languages_dir: DirectoryPath | None = Field(
        None, description="an existing folder with extra language files"
    )
    dictionaries_dir: Path | None = Field(None, description="a folder with FreeDict's dictd files")
    freedict_url: Url = Field(
        "https://freedict.org/freedict-database.json",
        description="the http(s) address of a freedict-database.json",
    )

    sound: bool = Field(False, description="true or false")
    voices_dir: Path | None = Field(None, description="a folder for Piper's voices")

    words_per_lesson: int = Field(
        30, ge=1, le=MAX_LESSON_SIZE, description=f"a whole number from 1 to {MAX_LESSON_SIZE}"
    )
    new_words_per_day: int | None = Field(None, ge=0, description="a whole number from 0")
    choices_before_input: int = Field(2, ge=1, description="a whole number from 1")
    mastered_threshold: int = Field(30, ge=1, description="a whole number from 1")
    desired_retention: float = Field(0.75, ge=0.5, le=0.99, description="a number from 0.5 to 0.99")

    timezone: Annotated[ZoneInfo, BeforeValidator(_zone)] = Field(
        ZoneInfo("Europe/Moscow"), description="an IANA time zone, such as Europe/Moscow"
    )
    notification_interval_hours: float = Field(
        6, gt=0, le=8760, description="a number of hours above 0 and up to 8760"
    )
    notification_time_start: TimeOfDay = Field(time(7), description="a time such as 07:00")
    notification_time_end: TimeOfDay = Field(time(23), description="a time such as 23:00")

    llm_api_key: SecretStr | None = Field(None, description="the model server's API key")
    llm_base_url: Url | None = Field(
        None, description="the http(s) address of an OpenAI-compatible server"
    )
    llm_model: str = Field("gpt-4o-mini", description="a model's name")
    llm_fallback_model: str | None = Field(None, description="a second model's name")
    llm_token_limit_parameter: Literal["max_completion_tokens", "max_tokens"] = Field(
        "max_completion_tokens", description="max_completion_tokens or max_tokens"
    )
    llm_response_format: Literal["json_schema", "json_object"] = Field(
        "json_schema", description="json_schema or json_object"
    )
    llm_reasoning_effort: str | None = Field(
        None, pattern=r"^[a-z]+$", description="a level that the model knows, such as none or low"
    )
    llm_extra_body: Annotated[str, AfterValidator(_request_fields)] | None = Field(
        None,
        description="a JSON object in single quotes, "
        "without the keys model, messages, stream and response_format",
    )
    llm_daily_calls: int = Field(500, ge=0, description="a whole number of calls per learner")

    webhook_url: Url | None = Field(None, description="the public https address of the bot")
    webhook_secret: Annotated[SecretStr, _shaped(r"^[A-Za-z0-9_-]{1,256}$")] | None = Field(
        None, description="1 to 256 of the characters A-Z, a-z, 0-9, _ and -"
    )
    webhook_host: str = Field("127.0.0.1", description="the address to listen on")
    webhook_port: Port = Field(8080, description="a port number")
    replica_name: str = Field("main", description="a name that is this replica's alone")
    metrics_host: str = Field("127.0.0.1", description="the address to listen on")
    metrics_port: Port = Field(9464, description="a port number, or 0 for no metrics")
    log_level: LogLevel = Field("INFO", description="DEBUG, INFO, WARNING, ERROR or CRITICAL")
    backup_days: int = Field(14, ge=1, description="a whole number of days from 1")

    tutor_generator: Literal["course", "model", "recurrent"] = Field(
        "course", description="course, model or recurrent"
    )
    tutor_embeddings: bool = Field(False, description="true or false")
    tutor_embedding_model: str = Field(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        description="a sentence-transformers model's name or folder",
    )
    tutor_weights: Annotated[
        tuple[float, float, float], NoDecode, BeforeValidator(_listed), AfterValidator(_sum_to_one)
    ] = Field((0.45, 0.39, 0.16), description="three numbers that sum to 1, such as 0.45,0.39,0.16")
    tutor_threshold: float = Field(0.75, ge=0, le=1, description="a number from 0 to 1")

    @property
    def dictionaries_folder(self) -> Path:
        return self.dictionaries_dir or self.data_dir / "dictionaries"

    @property
    def voices_folder(self) -> Path:
        return self.voices_dir or self.data_dir / "voices"

    @property
    def has_model(self) -> bool:
        """Local servers need no key, so an address alone is enough."""
        return self.llm_api_key is not None or self.llm_base_url is not None

    @property
    def secrets(self) -> list[str]:
        """The values that must never be logged."""
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]


def load_settings(**overrides: Any) -> Settings:
    """Read the environment and `.env`, or say which variable is wrong and how to cure it."""
    try:
        return Settings(**overrides)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        cure = Settings.model_fields[name].description
        # Not chained: pydantic's own message would quote the value, which may be a secret.
        raise LexiloopError(f"{name.upper()} is not valid: set it to {cure}.") from None
    except UnicodeDecodeError:
        raise LexiloopError(".env is not readable: save it as UTF-8.") from None

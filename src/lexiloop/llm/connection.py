"""The SDK's client: the key, the server's address, and whether a proxy is used."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import httpx2
import openai

from lexiloop.errors import LexiloopError
from lexiloop.settings import Settings

OPENAI_URL = "https://api.openai.com/v1"


def connect(settings: Settings) -> openai.AsyncOpenAI:
    key = settings.llm_api_key.get_secret_value().strip() if settings.llm_api_key else ""
    if not (key.isascii() and key.isprintable()):  # It could not be put in a header.
        raise LexiloopError("LLM_API_KEY is not valid: copy the key again, and nothing else.")
    url = settings.llm_base_url or OPENAI_URL
    return openai.AsyncOpenAI(
        api_key=key or "none",  # A local server needs no key, but the SDK insists on one.
        base_url=url,
        http_client=_http_client(url),
        # The SDK's timeout is per read, and it would retry an exhausted budget.
        timeout=None,
        max_retries=0,
    )


def is_loopback(url: str) -> bool:
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    # People copy 0.0.0.0 from a server's listening address, and it also leads to this machine.
    return address.is_loopback or address.is_unspecified


def _http_client(url: str) -> httpx2.AsyncClient:
    if is_loopback(url):
        # A client that is given a transport ignores the proxy variables.
        direct = httpx2.AsyncHTTPTransport(limits=openai.DEFAULT_CONNECTION_LIMITS)
        return openai.DefaultAsyncHttpxClient(transport=direct)
    try:
        return openai.DefaultAsyncHttpxClient()
    except (ValueError, httpx2.InvalidURL):
        # The library's message is dropped, because it may quote the proxy's password.
        raise LexiloopError(
            "ALL_PROXY, HTTPS_PROXY, HTTP_PROXY or NO_PROXY is not valid: "
            "give a proxy as http://host:port or socks5://host:port."
        ) from None

"""The proxy variables, with real proxies. Every connection here ends at loopback."""

import asyncio
import os

import pytest

from lexiloop.errors import LexiloopError
from lexiloop.llm import connection
from lexiloop.operations.doctor import check_model
from lexiloop.settings import load_settings
from tests.standins.proxy import PROXIES, SocksProxy, running

LOGIN = ("ann", "pr0xy-secret")


@pytest.fixture(autouse=True)
def _no_proxy_of_the_developers(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def remote(monkeypatch):
    """The stand-in is on loopback, so the client has to be told that it is elsewhere."""
    monkeypatch.setattr(connection, "is_loopback", lambda _url: False)


@pytest.fixture
def ask(model, overrides, logged):
    return lambda: check_model(load_settings(**overrides), "gpt-4o-mini")


@pytest.mark.usefixtures("remote")
@pytest.mark.parametrize("login", [None, LOGIN])
@pytest.mark.parametrize("kind", PROXIES)
async def test_a_remote_model_is_reached_through_the_proxy(ask, model, monkeypatch, kind, login):
    with running(kind, login) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url)
        assert "judged an answer" in await ask()
        assert proxy.reached(model.url)


@pytest.mark.parametrize("variable", ["ALL_PROXY", "http_proxy"])
@pytest.mark.parametrize("kind", PROXIES)
async def test_a_model_on_loopback_is_never_proxied(ask, model, monkeypatch, kind, variable):
    with running(kind) as proxy:
        monkeypatch.setenv(variable, proxy.url)
        assert "judged an answer" in await ask()
        assert not proxy.reached(model.url)


@pytest.mark.usefixtures("remote")
async def test_a_proxy_that_refuses_us_is_named_and_not_bypassed(ask, model, monkeypatch):
    with running(SocksProxy, LOGIN) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url.replace(LOGIN[1], "mistyped"))
        with pytest.raises(LexiloopError, match="ALL_PROXY"):
            await ask()
    assert model.calls == []


@pytest.mark.usefixtures("remote")
async def test_a_socks_address_that_leads_to_another_kind_of_server_is_named(ask, monkeypatch):
    async def hang_up(reader, writer):
        await reader.read(1)
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1", 0) as server:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        with pytest.raises(LexiloopError, match="ALL_PROXY"):
            await ask()


@pytest.mark.parametrize("proxy", ["socks4://ann:secret@127.0.0.1:1", "http://127.0.0.1:secret"])
async def test_an_unusable_proxy_address_matters_only_for_a_remote_model(
    ask, monkeypatch, request, proxy
):
    monkeypatch.setenv("ALL_PROXY", proxy)
    assert "judged an answer" in await ask()
    request.getfixturevalue("remote")
    with pytest.raises(LexiloopError, match=r"ALL_PROXY.* is not valid") as raised:
        await ask()
    assert "secret" not in str(raised.value)


def test_every_usual_name_of_this_machine_is_loopback_and_no_other_is():
    local = ["localhost", "LOCALHOST.", "llm.localhost", "127.0.0.1", "127.8.9.1", "0.0.0.0"]
    local += ["[::1]", "[::ffff:127.0.0.1]"]
    others = ["api.example", "localhost.example", "127.0.0.1.example", "notlocalhost", "192.0.2.1"]
    found = [host for host in local + others if connection.is_loopback(f"http://{host}:80/v1")]
    assert found == local

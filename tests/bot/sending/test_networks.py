"""Telegram behind a proxy, and a Bot API server of one's own."""

import pytest

from lexiloop.bot.sending import telegram as connection
from lexiloop.errors import LexiloopError
from lexiloop.exchange.limits import MAX_FILE_BYTES
from lexiloop.settings import load_settings
from tests.standins.proxy import PROXIES, running

WORDS = "alféizar,windowsill\nbisagra,hinge\n".encode()


class TestThroughAProxy:
    @pytest.fixture(params=PROXIES)
    def proxy(self, request):
        with running(request.param, login=("bot", "hunter2")) as proxy:
            yield proxy

    @pytest.fixture
    def overrides(self, proxy):
        return {"telegram_proxy": proxy.url}

    async def test_a_learner_registers_and_imports_a_file(self, learner, proxy, telegram):
        assert "windowsill" in (await learner.upload("words.csv", WORDS)).text
        assert proxy.reached(telegram.url)

    async def test_a_proxy_that_refuses_is_named_and_never_bypassed(self, variables, telegram):
        wrong = {"telegram_proxy": variables["telegram_proxy"].replace("hunter2", "hunter3")}
        async with connection.connect(load_settings(**variables | wrong)) as bot:
            with pytest.raises(LexiloopError, match="TELEGRAM_PROXY"):
                await connection.identify(bot)
        assert telegram.calls == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("socks5h://u:p@host", "socks5://u:p@host:1080"), ("HTTP://host:3128/", "http://host:3128")],
)
def test_a_proxy_is_read_as_people_write_it(typed, meant):
    assert load_settings(telegram_proxy=typed).telegram_proxy.get_secret_value() == meant


@pytest.mark.parametrize("typed", ["host:1080", "ftp://u:hunter2@host", "socks5://host:port"])
def test_a_wrong_proxy_is_named_and_not_repeated(typed):
    with pytest.raises(LexiloopError, match=r"^TELEGRAM_PROXY is not valid") as raised:
        load_settings(telegram_proxy=typed)
    assert "hunter2" not in str(raised.value)


async def test_a_local_server_gives_files_by_their_path(learner, telegram, tmp_path):
    telegram.local_folder = tmp_path
    assert "windowsill" in (await learner.upload("words.csv", WORDS)).text

    telegram.files["large"] = b"a" * (MAX_FILE_BYTES + 1)
    sent = learner.message(document={"file_id": "large", "file_unique_id": "large"})
    assert "20 MB" in (await learner.send(sent)).text

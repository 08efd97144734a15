"""XOAUTH2 against Dovecot, which asks the token server about each token."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from lexiloop.cli.mail import app
from lexiloop.errors import LexiloopError
from lexiloop.storage.mailbox import open_mailbox
from lexiloop.tutor.mail.servers import oauth
from lexiloop.tutor.mail.servers.outages import OutageError, SetupError
from lexiloop.tutor.mail.servers.sending import empty_outbox
from lexiloop.tutor.mail.settings import load_mail_settings
from tests.standins.oauth import CLIENT_ID, DEVICE_GRANT, SCOPE, USER_CODE
from tests.standins.process import lexiloop
from tests.tutor.courses import SKY
from tests.tutor.mail.letters import letter


@pytest.fixture
def server(post, token_server):
    token_server.reset()
    token_server.person = post.address
    del post.variables["mail_password"]
    post.variables |= {
        "mail_oauth_client_id": CLIENT_ID,
        "mail_oauth_token_url": f"{token_server.url}/token",
        "mail_oauth_device_url": f"{token_server.url}/device",
        "mail_oauth_scope": SCOPE,
    }
    return token_server


@pytest.fixture
def pasted(post, server):
    post.variables["mail_oauth_refresh_token"] = server.refresh_token_for(post.address)


def log_in(post, **changes):
    variables = {name.upper(): str(value) for name, value in (post.variables | changes).items()}
    return CliRunner().invoke(app, ["login"], env=variables, catch_exceptions=False).output


def test_one_sign_in_by_device_code_serves_both_servers_across_restarts(post, server, monkeypatch):
    with pytest.raises(SetupError, match="not signed in: run `lexiloop tutor login`"):
        post.serve()
    server.polls, pauses = ["authorization_pending", "slow_down"], []
    with monkeypatch.context() as patch:
        patch.setattr(oauth.time, "sleep", pauses.append)
        assert f"{server.url}/go and enter the code {USER_CODE}" in log_in(post)
    assert pauses == [0, 0, 5]
    assert [len(post.serve(letter())) for _ in range(2)] == [1, 1]
    assert server.grants == [DEVICE_GRANT] * 3
    assert (post.variables["data_dir"] / oauth.FILE_NAME).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("rotates", [True, False])
def test_tokens_that_expire_at_once_are_renewed_even_by_several_threads(
    post, server, pasted, rotates
):
    server.lifetime, server.rotates = 1, rotates
    settings = load_mail_settings(**post.variables)
    with ThreadPoolExecutor(4) as pool:
        tokens = set(pool.map(lambda _: oauth.access_token(settings), range(4)))
    assert len(tokens) == 4
    assert len(post.serve(letter())) == 1


def test_a_revoked_token_is_replaced_and_a_revoked_sign_in_is_explained(post, server, pasted):
    post.smtp.refusals["ann@uni.test"] = "451 Later"
    post.serve(letter())
    post.smtp.refusals.clear()
    server.access.clear()
    with open_mailbox(post.variables["data_dir"]) as mailbox:
        empty_outbox(load_mail_settings(**post.variables), mailbox, post.now())
    server.access.clear()
    post.serve()
    assert (len(post.smtp.letters), len(server.grants)) == (1, 3)

    server.access.clear()
    server.refresh.clear()
    with pytest.raises(SetupError, match=r"invalid_grant.*tutor login"):
        post.serve()
    new = server.refresh_token_for(post.address)
    assert len(post.serve(letter(), mail_oauth_refresh_token=new)) == 1


def test_an_outage_of_the_token_server_is_waited_out(post, server, pasted):
    server.status = 503
    with pytest.raises(OutageError) as caught:
        post.serve(letter())
    assert not isinstance(caught.value, SetupError)
    server.status = None
    assert len(post.serve()) == 1


def test_each_mistake_in_signing_in_is_named(post, server):
    server.polls = ["access_denied", "expired_token"]
    for changes, cause in [
        ({}, "was declined"),
        ({}, "not entered in time"),
        ({"mail_oauth_client_id": "other"}, "MAIL_OAUTH_CLIENT_ID"),
        ({"mail_oauth_scope": "other"}, "MAIL_OAUTH_SCOPE"),
        ({"mail_oauth_device_url": server.url}, "check MAIL_OAUTH_DEVICE_URL"),
        ({"mail_oauth_token_url": server.url}, "check MAIL_OAUTH_TOKEN_URL"),
        ({"mail_oauth_token_url": ""}, "MAIL_OAUTH_TOKEN_URL is not set"),
    ]:
        with pytest.raises(LexiloopError, match=cause):
            log_in(post, **changes)
    server.person = "admin@uni.test"
    log_in(post)
    with pytest.raises(SetupError, match="that the mailbox itself was signed in"):
        post.serve()


def test_no_token_reaches_a_log_or_the_screen(post, server, pasted):
    post.deliver(letter())
    server.lifetime = 1
    post.smtp.token_server = None  # It now refuses every token, and repeats it.
    done = lexiloop("tutor", "mail", "--course", SKY, "--once", **post.variables, log_level="DEBUG")
    assert (done.returncode, "SMTP server" in done.stderr) == (1, True)
    log = (post.variables["data_dir"] / "logs" / "mail.log").read_text("utf-8")
    assert "answered" in log
    assert not any(token[:20] in log + done.stdout + done.stderr for token in server.issued)

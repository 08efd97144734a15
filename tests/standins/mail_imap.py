"""A real Dovecot 2.3 of one's own, in a temporary folder on free loopback ports."""

import grp
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from imapclient import IMAPClient

from tests.standins.postgres import free_port

HOST = "127.0.0.1"
PASSWORD = 'mail-"pa55\\word'  # IMAP and JSON must both escape it

_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
listen = {host}
protocols = imap
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_failure_delay = 0
mail_location = maildir:{folder}/mail/%n
mail_fsync = never
passdb {{
  driver = static
  mechanisms = plain
  args = password={{PLAIN.HEX}}{password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain_port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""

_OAUTH = """
auth_mechanisms = plain xoauth2
passdb {{
  driver = oauth2
  mechanisms = xoauth2
  args = {folder}/oauth.conf
}}
"""
_INTROSPECTION = """
introspection_url = {url}/introspect
introspection_mode = post
username_attribute = email
active_attribute = active
active_value = true
timeout_msecs = 120000
"""


def program():
    """Dovecot's path, which is off an ordinary user's PATH; or None."""
    return shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin")


class Dovecot:
    """Any name logs in with PASSWORD or a token of `token_server`, to a mailbox of its own."""

    def __init__(self, certificate, token_server=None):
        self._token_server = token_server
        self.tls_port = self.plain_port = free_port()
        while self.plain_port == self.tls_port:
            self.plain_port = free_port()
        self._certificate = certificate
        # Never root, so that one configuration serves everybody.
        self._as_root = os.geteuid() == 0
        self._user = pwd.getpwnam("nobody") if self._as_root else pwd.getpwuid(os.geteuid())

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="lexiloop-dovecot-"))
        self._certificate.private_key_and_cert_chain_pem.write_to_path(self._folder / "server.pem")
        (self._folder / "dovecot.conf").write_text(
            _CONFIG.format(
                folder=self._folder,
                host=HOST,
                user=self._user.pw_name,
                group=grp.getgrgid(self._user.pw_gid).gr_name,
                password=PASSWORD.encode().hex(),
                plain_port=self.plain_port,
                tls_port=self.tls_port,
            )
        )
        if self._token_server:
            with (self._folder / "dovecot.conf").open("a") as config:
                config.write(_OAUTH.format(folder=self._folder))
            introspection = _INTROSPECTION.format(url=self._token_server.url)
            (self._folder / "oauth.conf").write_text(introspection)
        for path in (self._folder, *self._folder.iterdir()):
            os.chown(path, self._user.pw_uid, self._user.pw_gid)
        self._start()
        return self

    def __exit__(self, *_):
        self._stop()
        shutil.rmtree(self._folder)

    @contextmanager
    def down(self):
        self._stop()
        try:
            yield
        finally:
            self._start()

    @contextmanager
    def session(self, address):
        with IMAPClient(HOST, self.plain_port, ssl=False, timeout=120) as client:
            client.login(address, PASSWORD)
            client.select_folder("INBOX")
            yield client

    def files(self, address):
        """The letters' files, oldest first."""
        return sorted(self._maildir(address).glob("[cn][ue][rw]/*"), key=os.path.getmtime)

    def renumber(self, address):
        """Lose the UIDs, as a move to another server does."""
        with self.session(address) as client:
            validity = client.select_folder("INBOX")[b"UIDVALIDITY"]
        for path in self._maildir(address).glob("dovecot*index*"):
            path.unlink()
        (self._maildir(address) / "dovecot-uidlist").write_text(f"3 V{validity + 1} N1000\n")

    def _maildir(self, address):
        return self._folder / "mail" / address.partition("@")[0]

    def _start(self):
        identity = {"user": self._user.pw_uid, "group": self._user.pw_gid, "extra_groups": []}
        self._process = subprocess.Popen(
            [program(), "-F", "-c", self._folder / "dovecot.conf"],
            cwd=self._folder,
            **(identity if self._as_root else {}),
        )
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection((HOST, self.plain_port), 120) as probe:
                if probe.recv(4) == b"* OK":
                    return
            time.sleep(0.05)
        self._stop()
        raise AssertionError("Dovecot did not start: see its standard error")

    def _stop(self):
        self._process.terminate()
        self._process.wait()

"""Real proxies on a free loopback port: Debian's microsocks and tinyproxy.

    with running(SocksProxy) as proxy:  # or HttpProxy; the test is skipped if it is not installed
        ...                             # connect through proxy.url
        assert proxy.reached(server_url)

They connect onwards from 127.0.0.1, so they can reach nothing outside this machine.
"""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.standins.postgres import free_port


class _Proxy:
    def __init__(self, folder, login):
        self.port = free_port()
        self.log = folder / "log"
        self._login = login
        credentials = f"{':'.join(login)}@" if login else ""
        self.url = f"{self.scheme}://{credentials}127.0.0.1:{self.port}"

    def reached(self, url):
        """Whether the proxy's own log shows a request for this server."""
        return bool(re.search(rf"{re.escape(urlsplit(url).netloc)}\b", self.log.read_text()))

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class SocksProxy(_Proxy):
    program, scheme = "microsocks", "socks5"

    def arguments(self):
        login = ["-u", self._login[0], "-P", self._login[1]] if self._login else []
        return ["-i", "127.0.0.1", "-p", str(self.port), "-b", "127.0.0.1", *login]


class HttpProxy(_Proxy):
    program, scheme = "tinyproxy", "http"

    def arguments(self):
        lines = ["Listen 127.0.0.1", f"Port {self.port}", "Bind 127.0.0.1", "Timeout 600"]
        if self._login:
            lines.append(f"BasicAuth {' '.join(self._login)}")
        configuration = self.log.with_name("tinyproxy.conf")
        configuration.write_text("\n".join([*lines, "LogLevel Connect", ""]))
        return ["-d", "-c", configuration]


PROXIES = (SocksProxy, HttpProxy)


@contextmanager
def running(kind, login=None):
    """`login` is the user name and password that the proxy demands, if any."""
    if not shutil.which(kind.program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{kind.program} is not installed")
    with tempfile.TemporaryDirectory(prefix="lexiloop-proxy-") as folder:
        proxy = kind(Path(folder), login)
        with proxy.log.open("w") as log:
            process = subprocess.Popen([kind.program, *proxy.arguments()], stdout=log, stderr=log)
        try:
            while not proxy.is_listening():
                assert process.poll() is None, proxy.log.read_text()
                time.sleep(0.01)
            yield proxy
        finally:
            process.kill()
            process.wait()

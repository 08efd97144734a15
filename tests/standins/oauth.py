"""An OAuth 2 server on loopback: RFC 8628's device flow, refresh tokens that work once, and the
introspection by which Dovecot checks an access token."""

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

HOST = "127.0.0.1"
CLIENT_ID = "lexiloop-test"
SCOPE = "mail offline_access"
USER_CODE = "WDJB-MJHT"
DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


class TokenServer:
    """`polls` are the errors that the next polls get, before `person` is signed in."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.access, self.refresh = {}, {}
        self.issued, self.grants, self.polls = [], [], []
        self.person, self.lifetime, self.status = None, 3600, None
        self.rotates = True

    def __enter__(self):
        routes = {"/device": self._device, "/token": self._token, "/introspect": self._introspect}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                form = self.rfile.read(int(self.headers["Content-Length"])).decode()
                is_form = self.headers["Content-Type"] == "application/x-www-form-urlencoded"
                known = is_form and self.path in routes
                status, reply = routes[self.path](dict(parse_qsl(form))) if known else (404, None)
                body = json.dumps(reply).encode() if reply else b"<html>Not here</html>"
                self.send_response(status)
                self.send_header("Content-Type", "application/json" if reply else "text/html")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer((HOST, 0), Handler)
        self.url = f"http://{HOST}:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def refresh_token_for(self, person):
        return self._issue(self.refresh, person)

    def _issue(self, tokens, person):
        token = secrets.token_urlsafe(900)  # Microsoft's tokens do not fit an SMTP command either.
        tokens[token] = person
        self.issued.append(token)
        return token

    def _device(self, form):
        if form.get("client_id") != CLIENT_ID:
            return 401, {"error": "invalid_client"}
        if form.get("scope") != SCOPE:
            return 400, {"error": "invalid_scope"}
        code = {"device_code": "the-device-code", "user_code": USER_CODE}
        return 200, code | {"verification_uri": f"{self.url}/go", "expires_in": 900, "interval": 0}

    def _token(self, form):
        self.grants.append(form.get("grant_type"))
        if self.status:
            return self.status, None
        if form.get("client_id") != CLIENT_ID:
            return 401, {"error": "invalid_client"}
        person = None
        if form["grant_type"] == DEVICE_GRANT and form["device_code"] == "the-device-code":
            if self.polls:
                return 400, {"error": self.polls.pop(0)}
            person = self.person
        elif form["grant_type"] == "refresh_token":
            take = self.refresh.pop if self.rotates else self.refresh.get
            person = take(form["refresh_token"], None)
        if person is None:  # A careless server repeats what it was sent.
            return 400, {"error": "invalid_grant", "error_description": str(form)}
        granted = {"token_type": "Bearer", "expires_in": self.lifetime, "scope": "mail"}
        if self.rotates or form["grant_type"] == DEVICE_GRANT:
            granted["refresh_token"] = self.refresh_token_for(person)
        return 200, granted | {"access_token": self._issue(self.access, person)}

    def _introspect(self, form):
        person = self.access.get(form.get("token"))
        return 200, {"active": "true", "email": person} if person else {"active": "false"}

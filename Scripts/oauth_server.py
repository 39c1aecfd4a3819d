"""Runs a command while an Authlib OAuth 2 server listens on loopback, at the address in SHRIKE_OAUTH_SERVER.

Authlib makes every protocol decision. This file only gives it one public client and a list to keep tokens in.
"""

import logging
import os
import secrets
import subprocess
import sys
import threading
from dataclasses import dataclass

from authlib.integrations.flask_oauth2 import AuthorizationServer, ResourceProtector, current_token
from authlib.oauth2.rfc6749 import ClientMixin, TokenMixin, grants
from authlib.oauth2.rfc6750 import BearerTokenValidator
from authlib.oauth2.rfc7009 import RevocationEndpoint
from flask import Flask, redirect, request
from werkzeug.serving import make_server


class Client(ClientMixin):
    def get_client_id(self):
        return "wallet"

    def get_allowed_scope(self, scope):
        return ""

    def check_endpoint_auth_method(self, method, endpoint):
        return method == "none"

    def check_grant_type(self, grant_type):
        return grant_type in ("password", "refresh_token")


@dataclass
class Token(TokenMixin):
    user: str
    access: str
    refresh: str
    is_access_revoked: bool = False
    is_refresh_revoked: bool = False

    def check_client(self, client):
        return True

    def get_scope(self):
        return ""

    def is_expired(self):
        return False

    def is_revoked(self):
        return self.is_access_revoked


tokens = []
is_holding = threading.Event()


def find(value):
    return next((token for token in tokens if value in (token.access, token.refresh)), None)


class PasswordGrant(grants.ResourceOwnerPasswordCredentialsGrant):
    """Lets a test log in without a browser."""

    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    def authenticate_user(self, username, password):
        return username


class RotatingGrant(grants.RefreshTokenGrant):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]
    INCLUDE_NEW_REFRESH_TOKEN = True

    def authenticate_refresh_token(self, refresh_token):
        token = find(refresh_token)
        return token if token and token.refresh == refresh_token and not token.is_refresh_revoked else None

    def authenticate_user(self, refresh_token):
        return refresh_token.user

    def revoke_old_credential(self, refresh_token):
        refresh_token.is_access_revoked = refresh_token.is_refresh_revoked = True


class Revocation(RevocationEndpoint):
    def query_token(self, token_string, token_type_hint):
        return find(token_string)

    def revoke_token(self, token, request):
        token.is_access_revoked = True
        token.is_refresh_revoked |= request.form["token"] == token.refresh


class Validator(BearerTokenValidator):
    def authenticate_token(self, token_string):
        token = find(token_string)
        return token if token and token.access == token_string else None


app = Flask(__name__)
# These refresh tokens survive only if the client form-encodes them properly.
app.config["OAUTH2_REFRESH_TOKEN_GENERATOR"] = lambda *_, **__: secrets.token_hex() + "+/=&"
authorization = AuthorizationServer(
    app,
    query_client=lambda client_id: Client() if client_id == "wallet" else None,
    save_token=lambda issued, asked: tokens.append(Token(asked.user, issued["access_token"], issued["refresh_token"])),
)
authorization.register_grant(PasswordGrant)
authorization.register_grant(RotatingGrant)
authorization.register_endpoint(Revocation)
require_token = ResourceProtector()
require_token.register_token_validator(Validator())


@app.post("/token")
def issue():
    return authorization.create_token_response()


@app.post("/revoke")
def revoke():
    return authorization.create_endpoint_response("revocation")


@app.get("/account")
@require_token()
def account():
    return {"refreshes": sum(token.user == current_token.user for token in tokens) - 1}


@app.get("/hold")
def hold():
    """Never answers, so that a test can cancel a request that has arrived."""
    is_holding.set()
    threading.Event().wait()


@app.post("/await-hold")
def await_hold():
    is_holding.wait()
    return {}


@app.get("/moved/account")
def moved():
    return redirect("/account", 307)


@app.post("/elsewhere/token")
def elsewhere():
    """Redirects to this same server under another name, which makes it another origin."""
    return redirect(request.host_url.replace("127.0.0.1", "localhost") + "token", 307)


if __name__ == "__main__":
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "SHRIKE_OAUTH_SERVER": address}))

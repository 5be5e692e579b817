"""Requests to a platform's services, with the access tokens that they need."""

from functools import lru_cache
from typing import Any

import httpx
from pydantic import Field

from grader.courses import clock
from grader.lti import keys
from grader.lti.claims import Document
from grader.lti.network import PlatformError, fetch, parsed
from grader.lti.platforms import Platform
from grader.store import Database

_RENEWAL_SECONDS = 60


class TokenError(PlatformError):
    """The platform gave no access token, so no other request to it can succeed either."""


class _Grant(Document):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: float = 3600


class Service:
    """One platform's service for one scope."""

    def __init__(self, database: Database, platform: Platform, scope: str) -> None:
        self._database, self._platform, self._scope = database, platform, scope
        self._token, self._renew_at = "", 0.0

    def call(
        self, method: str, address: str, headers: dict[str, str], **options: Any
    ) -> httpx.Response:
        """`address` must come from something that this platform has signed."""

        def send() -> httpx.Response:
            bearer = {"Authorization": f"Bearer {self._current_token()}"}
            allowed = self._platform.allowed
            return fetch(method, address, allowed, headers=headers | bearer, **options)

        try:
            return send()
        except PlatformError as error:
            if isinstance(error, TokenError) or not error.reply or error.reply.status_code != 401:
                raise
        self._renew_at = 0
        return send()

    def _current_token(self) -> str:
        if clock.now() >= self._renew_at:
            try:
                grant = self._request_token()
            except PlatformError as error:
                raise TokenError(f"The LMS gave no access token. {error}", error.reply) from error
            self._token = grant.access_token
            self._renew_at = clock.now() + grant.expires_in - _RENEWAL_SECONDS
        return self._token

    def _request_token(self) -> _Grant:
        platform = self._platform
        audience = platform.token_audience or platform.token_url
        claims = {"iss": platform.client_id, "sub": platform.client_id, "aud": audience}
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": keys.sign(self._database, claims),
            "scope": self._scope,
        }
        headers = {"Accept": "application/json"}
        reply = fetch("POST", platform.token_url, platform.allowed, headers=headers, data=form)
        return parsed(reply, _Grant, "access token")


# A platform is its issuer, client id and addresses, so no token passes from one to another.
service = lru_cache(1024)(Service)

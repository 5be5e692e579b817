"""Checking a signature against a platform's published keys."""

import json
import threading
from collections import deque
from contextlib import suppress
from typing import Any

from joserfc import jws
from joserfc.errors import JoseError
from joserfc.jwk import RSAKey

from grader.courses import clock
from grader.lti.claims import Document
from grader.lti.network import PlatformError, fetch, parsed
from grader.lti.platforms import Platform
from grader.lti.refusals import RefusalError, Remedy

FETCHES_A_MINUTE = 6  # For one platform in one worker. Anyone can send a bad signature.
_FRESH_SECONDS = 3600
_RS256 = jws.JWSRegistry(algorithms=["RS256"], strict_check_header=False)


class _KeySet(Document):
    keys: list[dict[str, Any]]


class PlatformKeys:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._keys: list[RSAKey] = []
        self._fetched_at = 0.0
        self._tried_at = deque([0.0] * FETCHES_A_MINUTE, maxlen=FETCHES_A_MINUTE)
        self._failure: str | None = None
        self._lock = threading.Lock()  # A class that launches at once causes one fetch.

    def verified(self, token: str) -> Any:
        """The claims of a token that one of the platform's keys has signed."""
        try:
            message = jws.extract_compact(token.encode(), registry=_RS256)
            header, claims = message.headers(), json.loads(message.payload)
            algorithm, key_id = header["alg"], header.get("kid")
        except (JoseError, ValueError, TypeError, LookupError, RecursionError):
            raise RefusalError("The id_token is not a JWT.", Remedy.ADMINISTRATOR) from None
        if algorithm != "RS256":
            raise RefusalError("The id_token is not signed with RS256.", Remedy.ADMINISTRATOR)
        self._check(message, key_id)
        return claims

    def _check(self, message: jws.CompactSignature, key_id: object) -> None:
        """Any failure may mean a new key: a platform need not give it a new id, or any."""
        with self._lock:
            now = clock.now()
            if now - self._fetched_at <= _FRESH_SECONDS and self._has_signed(message, key_id):
                return
            if now - self._tried_at[0] > 60:
                self._tried_at.append(now)
                self._refresh()
            if self._has_signed(message, key_id):
                return
            if self._failure:
                cause = f"The LMS's keys cannot be fetched. {self._failure}"
                raise RefusalError(cause, Remedy.OPERATOR, 424)
        cause = f"The launch's signature matches no key at {self._platform.jwks_url}."
        raise RefusalError(cause, Remedy.OPERATOR, 401)

    def _has_signed(self, message: jws.CompactSignature, key_id: object) -> bool:
        for key in self._keys:
            if key.kid is None or key_id in (None, key.kid):
                with suppress(JoseError, ValueError):
                    if jws.validate_compact(message, key, registry=_RS256):
                        return True
        return False

    def _refresh(self) -> None:
        """While the platform cannot be reached, the keys that it last published stand."""
        platform, headers = self._platform, {"Accept": "application/json"}
        try:
            reply = fetch("GET", platform.jwks_url, platform.allowed, headers=headers)
            published = parsed(reply, _KeySet, "key set").keys
        except PlatformError as error:
            self._failure = str(error)
            return
        self._keys, self._fetched_at, self._failure = [], clock.now(), None
        for key in published:
            with suppress(JoseError, ValueError):  # A set may hold keys of other kinds too.
                self._keys.append(RSAKey.import_key(key))

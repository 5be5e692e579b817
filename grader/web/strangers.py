"""Telling who has never signed in, cheaply enough for the event loop.

It goes by signatures alone, so an expired or revoked sign-in counts as one. That decides how much
of the server a request may use, and never what it may see.
"""

import re
from collections.abc import Callable
from wsgiref.types import WSGIEnvironment

from flask import Flask, current_app, request
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import BadData
from werkzeug.exceptions import RequestEntityTooLarge

from grader.web.teach import known_browsers
from grader.web.teach.context import passes

MAX_STRANGER_BYTES = 256 * 1024


def _finder(name: str) -> Callable[[str], str]:
    """A full parse of a long header would hold up the event loop."""
    search = re.compile(rf"(?:^|[;& ]){name}=([\w.-]+)", re.ASCII).search
    return lambda text: found[1] if (found := search(text)) else ""


_pass_in, _session_in, _known_in = map(_finder, ("pass", "session", known_browsers.COOKIE))


def is_stranger(app: Flask, environ: WSGIEnvironment) -> bool:
    cookies, token = environ.get("HTTP_COOKIE", ""), _pass_in(environ.get("QUERY_STRING", ""))
    return not (
        (token and passes(app).is_genuine(token))
        or (cookies and _has_pass(app, _session_in(cookies)))
        or (cookies and known_browsers.read(app, _known_in(cookies)))
    )


def _has_pass(app: Flask, session: str) -> bool:
    signer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert signer
    try:
        return "pass" in signer.loads(session)
    except BadData:
        return False


def _limit_body() -> None:
    """Merely to parse a form of 2 MB can take over a second."""
    is_long = (request.content_length or 0) > MAX_STRANGER_BYTES
    if is_long and is_stranger(current_app, request.environ):
        request.max_content_length = MAX_STRANGER_BYTES
        raise RequestEntityTooLarge


def register(app: Flask) -> None:
    app.before_request(_limit_body)

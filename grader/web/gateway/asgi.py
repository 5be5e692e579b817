"""The Flask app as ASGI sees it, for a request whose body is already in memory."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.test import run_wsgi_app

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_PIECE_BYTES = 128 * 1024
PIECE_SECONDS = 30


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    async def send(self, send: Send) -> None:
        """In pieces, so that a long reply which nobody reads is not kept in memory for good."""
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        if len(self.body) <= _PIECE_BYTES:
            await send({"type": "http.response.body", "body": self.body})
            return
        with suppress(TimeoutError):
            for start in range(0, len(self.body), _PIECE_BYTES):
                end = start + _PIECE_BYTES
                piece = {"body": self.body[start:end], "more_body": end < len(self.body)}
                async with asyncio.timeout(PIECE_SECONDS):
                    await send({"type": "http.response.body", **piece})


def reply_from(app: WSGIApplication, environ: WSGIEnvironment) -> Reply:
    """The whole reply, so that a client that is slow to read it holds no thread."""
    chunks, status, headers = run_wsgi_app(app, environ, buffered=True)
    encoded = [(name.lower().encode("latin-1"), text.encode("latin-1")) for name, text in headers]
    return Reply(int(status[:3]), encoded, b"".join(chunks))


def environ_of(scope: Message) -> WSGIEnvironment:
    """All but the body, by the ASGI specification's table for WSGI."""
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        if name not in (b"content-length", b"content-type"):
            key = f"HTTP_{key}"
        separator = "; " if name == b"cookie" else ","
        environ[key] = environ[key] + separator + text if key in environ else text
    return environ

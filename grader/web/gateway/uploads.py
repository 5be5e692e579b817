"""Taking in a request's body on the event loop, where waiting for a client holds no thread."""

import asyncio
from io import BytesIO
from wsgiref.types import WSGIEnvironment

from grader.web.gateway.asgi import Receive

# A body has this long to arrive, and a second more for each 20 kB that does.
BODY_SECONDS = 20
_SLOWEST_BYTES_A_SECOND = 20_000
# What all of a worker's unfinished bodies may hold. Each is charged for its connection too.
MAX_HELD_BYTES = 256 * 1024 * 1024
_CONNECTION_BYTES = 128 * 1024


class UnfinishedError(Exception):
    """The body stopped short, came too slowly, or had to make room for newer ones."""


class Uploads:
    def __init__(self) -> None:
        self._unfinished: dict[asyncio.Timeout, int] = {}  # Bytes held, oldest first.
        self._held = 0

    async def take_in(self, environ: WSGIEnvironment, receive: Receive, limit: int) -> None:
        """Adds the body to `environ`.

        Of a body past the limit only the length is added, so that its route refuses it.
        """
        body, length = b"", int(environ.get("CONTENT_LENGTH", 0))
        if environ.pop("HTTP_TRANSFER_ENCODING", None):
            body = await self._read(receive, limit + 1)
            length = len(body)
        elif 0 < length <= limit:
            body = await self._read(receive, length)
        environ["CONTENT_LENGTH"] = str(length)
        environ["wsgi.input"] = BytesIO(body if length <= limit else b"")

    async def _read(self, receive: Receive, enough: int) -> bytes:
        body, more = bytearray(), True
        deadline = asyncio.get_running_loop().time() + BODY_SECONDS
        timeout = asyncio.timeout_at(deadline)
        self._unfinished[timeout] = 0
        try:
            async with timeout:
                while more and len(body) < enough:
                    self._hold(timeout, len(body), deadline)
                    message = await receive()
                    if message["type"] != "http.request":
                        raise UnfinishedError
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
        except TimeoutError:
            raise UnfinishedError from None
        finally:
            self._held -= self._unfinished.pop(timeout, 0)
        return bytes(body)

    def _hold(self, timeout: asyncio.Timeout, size: int, deadline: float) -> None:
        if timeout not in self._unfinished:
            raise UnfinishedError
        if size:
            timeout.reschedule(deadline + size / _SLOWEST_BYTES_A_SECOND)
        self._held += size + _CONNECTION_BYTES - self._unfinished[timeout]
        self._unfinished[timeout] = size + _CONNECTION_BYTES
        while self._held > MAX_HELD_BYTES:
            oldest = next(iter(self._unfinished))
            self._held -= self._unfinished.pop(oldest)
            if not oldest.expired():
                oldest.reschedule(0)

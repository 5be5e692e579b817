"""An HTTP/1.1 connection for asyncio, light enough that a thousand leave the server its cores."""

import asyncio
import time
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit


class Reply(NamedTuple):
    status: int
    location: str
    body: bytes
    sent_at: float
    received_at: float

    @property
    def seconds(self):
        return self.received_at - self.sent_at


class Connection:
    def __init__(self, url):
        self._address, self._streams = urlsplit(url), None

    async def get(self, path):
        return await self.exchange(f"GET {path} HTTP/1.1\r\nHost: {self._address.netloc}\r\n\r\n")

    async def post(self, path, fields, length=None):
        """With a `length` greater than the form's, the body never finishes."""
        body = urlencode(fields)
        return await self.exchange(
            f"POST {path} HTTP/1.1\r\nHost: {self._address.netloc}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {length or len(body)}\r\n\r\n{body}"
        )

    async def exchange(self, request):
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection(
                self._address.hostname, self._address.port
            )
        reader, writer = self._streams
        writer.write(request.encode())
        sent_at = time.time()
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        if headers.get("connection") == "close":
            self.close()
        location = headers.get("location", "").partition("#")[0]
        return Reply(int(status.split()[1]), location, body, sent_at, time.time())

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None

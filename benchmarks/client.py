"""A client light enough that a thousand of them leave the processor to the server."""

import json
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit


class Client:
    def __init__(self, url, headers=None):
        self._connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
        self._headers = headers or {}

    def _send(self, method, path, body=None, content_type="application/json"):
        headers = {"Content-Type": content_type, **self._headers}
        self._connection.request(method, path, body, headers)
        reply = self._connection.getresponse()
        content = reply.read()
        if reply.status >= 400:
            raise RuntimeError(f"{method} {path[:60]}: {reply.status} {content[:200]}")
        return reply, content

    def api(self, path, body=None):
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        return json.loads(self._send(method, f"/api/v1{path}", text)[1])

    def page(self, path):
        return self._send("GET", path)[1]

    def form(self, path, fields):
        """Posts a form, and gives the address that the reply leads to."""
        body = urlencode(fields, doseq=True).encode()
        reply, _ = self._send("POST", path, body, "application/x-www-form-urlencoded")
        return reply.getheader("Location", "").partition("#")[0]

    def close(self):
        self._connection.close()

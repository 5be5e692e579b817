"""A TCP proxy on the loopback interface, which a test can cut as a network would be."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Proxy:
    """Playwright's offline mode lets beacons through, so it cannot stand in for this."""

    def __init__(self, target_url):
        self._target = ("127.0.0.1", urlsplit(target_url).port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._lock = threading.Lock()
        self._is_cut = False
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Ends every connection, and each new one until `mend`."""
        with self._lock:
            self._is_cut = True
            while self._sockets:
                _end(self._sockets.pop())

    def mend(self):
        self._is_cut = False

    def close(self):
        self.cut()
        _end(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, client):
        with self._lock:
            if self._is_cut:
                _end(client)
                return
            server = socket.create_connection(self._target)
            self._sockets += [client, server]
        for ends in ((client, server), (server, client)):
            threading.Thread(target=_relay, args=ends, daemon=True).start()


def _relay(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def _end(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()

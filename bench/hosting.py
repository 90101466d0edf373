"""A local stand-in for GitHub Pages, for the benchmarks and the browser tests."""

import socket
import threading
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any, Self

from tableside.site.server import SiteHandler, SiteServer


class _Handler(SiteHandler):
    server: "Pages"

    def answer(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes) -> None:
        name = self.path.partition("?")[0].removeprefix(self.server.prefix) or "index.html"
        if any(part in name for part in self.server.held):
            self.server.released.wait()
        if any(part in name for part in self.server.cut_short):
            body, self.close_connection = body[: len(body) // 2], True
        if body:
            self.server.sent.append((name, len(body)))
        super().answer(status, headers, body)


class Pages(SiteServer):
    """Serves `files` on loopback under a sub-path, gzipped and cacheable for ten minutes.

    `sent` lists each body's path and size. A path that contains one of `cut_short` breaks
    off halfway, and one that contains one of `held` waits until `released` is set.
    """

    handler = _Handler
    prefix = "/tableside/"
    cache_control = "max-age=600"

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__("127.0.0.1", 0)
        self.files = files
        self.url = f"http://127.0.0.1:{self.port}{self.prefix}"
        self.sent: list[tuple[str, int]] = []
        self.cut_short: list[str] = []
        self.held: list[str] = []
        self.released = threading.Event()
        self._connections: list[socket.socket] = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.append(request)
        super().process_request(request, client_address)

    def stop(self) -> None:
        """Go away altogether, kept-alive connections included."""
        self.released.set()
        self.shutdown()
        self.server_close()
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

"""Serves a site from memory, to this computer alone."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files

_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # A page asks for all of its modules at once.

    def __init__(self, files: Files, port: int) -> None:
        """Port 0 is any that is free."""
        self.files = files
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise UserError(
                f"port {port} cannot be used ({error.strerror}); give another with --port"
            ) from None
        self.address = f"http://localhost:{self.server_port}/"


@contextmanager
def serving(files: Files) -> Iterator[Server]:
    """In the background, on any free port."""
    with Server(files, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed while it loaded.
            super().handle()

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        name = (path + "index.html" * path.endswith("/")).removeprefix("/")
        data = self.server.files.get(name)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    do_HEAD = do_GET  # noqa: N815 - the base class looks for this name.

    def log_message(self, format: str, *args: object) -> None:
        pass

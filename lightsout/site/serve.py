"""Serving the site from memory, on this computer only."""

import errno
import os
import sys
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Thread
from zlib import crc32

from lightsout.site.build import whole_site
from lightsout.site.cache import Files
from lightsout.site.errors import SiteError

# Stated here because Windows takes them from the registry, and often gets modules wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/")
        name += "index.html" if name.endswith("/") or not name else ""
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content, headers = self.server.response(name)
        headers["ETag"] = f'"{crc32(content)}-{len(content)}"'
        unchanged = self.headers["If-None-Match"] == headers["ETag"]
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        for header in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(*header)
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.wfile.write(content)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.files: Files = {}
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def response(self, name: str) -> tuple[bytes, dict[str, str]]:
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        return self.files[name], {"Content-Type": kind, "Cache-Control": "no-cache"}

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed
            print(f"lightsout: {sys.exception()}", file=sys.stderr)


def serve(port: int, open_browser: bool) -> None:
    try:
        server = Server(port)
    except OSError as error:
        why = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise SiteError(f"Port {port} {why}. Choose another with --port.") from None
    with server:
        server.files = whole_site(offline=False)
        print(f"Lights Out is at {server.url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()

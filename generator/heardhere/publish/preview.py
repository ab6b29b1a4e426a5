"""A web server for looking at the site on this computer."""

from collections.abc import Callable
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def guess_type(self, path: Any) -> str:
        """Browsers would guess the encoding of Markdown; Windows can have scripts as plain text."""
        known = {".md": "text/plain; charset=utf-8", ".js": "text/javascript; charset=utf-8"}
        return known.get(Path(path).suffix) or super().guess_type(path)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def preview_server(site: Callable[[], Path], port: int) -> ThreadingHTTPServer:
    """Only this computer can reach it. Uses a free port when the one asked for is taken.

    `site` is asked for the folder at each request, since the settings can move it.
    """

    def handler(*request: Any) -> _Handler:
        return _Handler(*request, directory=str(site()))

    try:
        return ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError:
        return ThreadingHTTPServer(("127.0.0.1", 0), handler)

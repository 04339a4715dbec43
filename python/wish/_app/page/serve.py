"""Gives out the one page on this machine alone, and accepts nothing."""

import os
import socket
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

HOST = "127.0.0.1"
# A browser stores games by address, so the port must be the same from run to run. This one is
# below the ranges from which systems hand out ports of their own.
USUAL_PORT = 24517
_SPARE_PORTS = 9


class PageServer(ThreadingTCPServer):
    daemon_threads = True
    # It lets a restart have its port at once. On Windows it would take a port that is in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, page: str, port: int) -> None:
        self.page = page.encode()
        super().__init__((HOST, port), _Handler)
        self.port = self.server_address[1]

    def handle_error(
        self, request: socket.socket | tuple[bytes, socket.socket], client_address: object
    ) -> None:
        """A browser that hangs up is no error of ours."""


def start_server(page: str) -> PageServer:
    for port in range(USUAL_PORT, USUAL_PORT + 1 + _SPARE_PORTS):
        with suppress(OSError):
            return PageServer(page, port)
    return PageServer(page, 0)


class _Handler(BaseHTTPRequestHandler):
    server: PageServer
    timeout = 30

    def do_HEAD(self) -> None:
        self._send_headers()

    def do_GET(self) -> None:
        if self._send_headers():
            self.wfile.write(self.server.page)

    def _send_headers(self) -> bool:
        # A site whose name has been pointed at this machine must not read the page.
        if self.headers.get("Host", "").partition(":")[0].lower() not in (HOST, "localhost"):
            self.send_error(HTTPStatus.MISDIRECTED_REQUEST)
            return False
        if self.path.partition("?")[0] != "/":
            self.send_error(HTTPStatus.NOT_FOUND)
            return False
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(self.server.page)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", "frame-ancestors 'none'")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return True

    def log_message(self, format: str, *args: object) -> None:
        """The terminal shows only the address."""

"""Who may use the console: a browser that came to it by its own name, and has the token if there is one."""

import ipaddress
import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

OWN_HEADER = "x-weedpoint"  # another site's page cannot send it without asking, and nothing answers that
HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


@dataclass(frozen=True)
class Access:
    host: str
    port: int
    token: str | None

    @classmethod
    def to(cls, host: str, port: int) -> "Access":
        return cls(host.lower(), port, None if is_loopback(host.lower()) else secrets.token_urlsafe(16))

    @property
    def cookie(self) -> str:
        return f"weedpoint-{self.port}"  # browsers share cookies between ports

    def answers_to(self, name: str) -> bool:
        """Another site can point its own name at this machine, so no other name is taken."""
        if is_loopback(name) or self.token is None:
            return is_loopback(name)
        with suppress(ValueError):
            return bool(ipaddress.ip_address(name))
        own = socket.gethostname().lower()
        return name in (self.host, own, f"{own}.local")

    def refusal(self, request: Request) -> Response | None:
        headers, reads = request.headers, request.method in ("GET", "HEAD")
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if not self.answers_to(name):
            return PlainTextResponse("Open the console by the address that `weedpoint serve` printed.", 421)
        opening = reads and request.scope["path"] == "/"  # a link may lead here; the page holds no data
        foreign = headers.get("origin", f"http://{host}") != f"http://{host}"
        foreign |= headers.get("sec-fetch-site", "none") not in ("same-origin", "none") and not opening
        if foreign or not (reads or OWN_HEADER in headers):
            return PlainTextResponse("Only the console's own page may ask this.", 403)
        offered = (request.cookies.get(self.cookie, ""), request.query_params.get("token", ""))
        if self.token and not any(secrets.compare_digest(t.encode(), self.token.encode()) for t in offered):
            return PlainTextResponse(
                "Open the whole link that `weedpoint serve` printed, with its token.", 401
            )
        return None


class Doorkeeper:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for key, value in HEADERS.items():
                    headers.setdefault(key, value)
            await send(message)

        await (self._access.refusal(Request(scope)) or self._app)(scope, receive, with_headers)

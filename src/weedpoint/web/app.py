"""The console as an ASGI application, and the server that runs it."""

import socket
from pathlib import Path

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from weedpoint.errors import InputError, first_fault
from weedpoint.web.access import Access, Doorkeeper
from weedpoint.web.console import Console
from weedpoint.web.pages.field import FieldPage
from weedpoint.web.pages.files import FilesPage
from weedpoint.web.pages.review import ReviewPage
from weedpoint.web.pages.rig import RigPage
from weedpoint.web.pages.runs import RunsPage
from weedpoint.web.pages.trial import TrialPage
from weedpoint.web.routes import as_json, routes_of
from weedpoint.web.uploads import take_upload

STATIC = Path(__file__).parent / "static"
PAGES = {
    "field": FieldPage,
    "try": TrialPage,
    "review": ReviewPage,
    "rig": RigPage,
    "runs": RunsPage,
    "files": FilesPage,
}


def make_app(console: Console, access: Access) -> Doorkeeper:
    async def index(request: Request) -> Response:
        response = FileResponse(STATIC / "index.html")
        if access.token:
            response.set_cookie(access.cookie, access.token, httponly=True, samesite="strict")
        return response

    async def upload(request: Request) -> Response:
        console.check_unarmed()
        return as_json(await take_upload(console.project, request))

    async def refuse(request: Request, error: Exception) -> Response:
        cause = first_fault(error) if isinstance(error, ValidationError) else error
        if isinstance(error, OSError) and error.filename:
            cause = f"{error.filename}: {error.strerror}"
        return as_json({"error": console.project.shown(cause).encode(errors="replace").decode()}, 400)

    routes = [
        Route("/", index),
        Route("/api/upload", upload, methods=["PUT"]),
        *(route for name, page in PAGES.items() for route in routes_of(name, page(console))),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    refused = dict.fromkeys((InputError, ValidationError, OSError, ClientDisconnect), refuse)
    return Doorkeeper(Starlette(routes=routes, exception_handlers=refused), access)


class Server(uvicorn.Server):
    def __init__(self, console: Console, host: str, port: int) -> None:
        """This takes the port; 0 takes any that is free."""
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._socket = socket.create_server((host, port), family=family)
        except OSError as error:
            cause = str(error.strerror).partition(" (while")[0]
            raise InputError(
                f"cannot listen on {host}:{port}: {cause}; try another --port or --host"
            ) from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or small answers wait 40 ms
        self.access, self._console = Access.to(host, self._socket.getsockname()[1]), console
        settings = uvicorn.Config(
            make_app(console, self.access),
            lifespan="off",
            ws="none",
            log_level="warning",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(settings)

    @property
    def link(self) -> str:
        host, port, token = self.access.host, self.access.port, self.access.token
        name = socket.gethostname() if host in ("", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        return f"http://{name}:{port}/" + (f"?token={token}" if token else "")

    def serve_until_stopped(self) -> None:
        try:
            self.run([self._socket])
        finally:
            self._console.close()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Outputs go off before any slow request is waited for."""
        self._console.close()
        await super().shutdown(sockets)

"""Methods as routes: `@get` or `@post` on `name` serves /api/PAGE/name, with its arguments checked.

A plain method runs in a worker thread. An `async` one runs at once, and so must be quick.
"""

import inspect
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import msgspec
from pydantic import ConfigDict, validate_call
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from weedpoint.errors import InputError

JSON_BYTES = 1_000_000

F = TypeVar("F", bound=Callable[..., Any])


def get(method: F) -> F:
    """It changes nothing, and takes its arguments from the query."""
    vars(method)["verb"] = "GET"
    return method


def post(method: F) -> F:
    """It takes its arguments from a JSON object."""
    vars(method)["verb"] = "POST"
    return method


def routes_of(name: str, page: object) -> Iterator[Route]:
    for key, member in vars(type(page)).items():
        if verb := getattr(member, "verb", None):
            yield Route(f"/api/{name}/{key}", _endpoint(getattr(page, key)), methods=[verb])


def as_json(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


def _endpoint(method: Callable[..., Any]) -> Callable[[Request], Any]:
    checked = validate_call(config=ConfigDict(allow_inf_nan=False))(method)

    async def endpoint(request: Request) -> Response:
        given = await _body(request) if request.method == "POST" else dict(request.query_params)
        if inspect.iscoroutinefunction(method):
            result = await checked(**given)
        else:
            result = await run_in_threadpool(lambda: checked(**given))
        return result if isinstance(result, Response) else as_json(result)

    return endpoint


async def _body(request: Request) -> dict[str, Any]:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > JSON_BYTES:
            raise InputError(f"the request is over the limit of {JSON_BYTES // 10**6} MB")
    try:
        return msgspec.json.decode(body, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        raise InputError("the request is not a JSON object") from None

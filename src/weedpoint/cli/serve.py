"""`weedpoint serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from weedpoint.cli import options
from weedpoint.cli.show import out
from weedpoint.errors import InputError


def serve(
    folder: Annotated[
        Path, typer.Argument(metavar="PROJECT", help="The only folder that the console reads and writes.")
    ] = Path(),
    model: options.Model = None,
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets a tablet in, with a token that is made and printed.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 8470,
    arm: Annotated[
        bool, typer.Option("--arm", help="Let a browser arm the machine. Without it, nothing can fire.")
    ] = False,
) -> None:
    """A console in the browser: watch a run, try a model, correct labels and set up a rig."""
    options.require_extra("web", "starlette", "uvicorn")
    from weedpoint.detect.detector import Detector
    from weedpoint.web.app import Server
    from weedpoint.web.console import Console
    from weedpoint.web.project import Project

    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: not a folder")
    if model:
        Detector.load(model)  # a bad one is refused now, not on the first page
    folder.mkdir(parents=True, exist_ok=True)
    named = str(model.resolve() if model.exists() else model) if model else None
    server = Server(Console(Project(folder), arm, named), host, port)
    out.print(f"Open {server.link}")
    out.print(f"The project is {folder.resolve()}. Ctrl-C stops the console, and any run.")
    if server.access.token:
        out.print("If a tablet does not know that name, put this computer's IP address in its place.")
        out.print(
            "Whoever has that link has the console, and it is not encrypted: use a network of your own."
        )
    out.print("A browser may ARM the machine." if arm else "Nothing can fire without --arm.")
    with suppress(KeyboardInterrupt):
        server.serve_until_stopped()

"""What all pages need: the project's contents, its pictures and output, and cancelling a job."""

from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field
from starlette.responses import FileResponse, Response

from weedpoint.data.pictures import read_picture, small_jpeg
from weedpoint.errors import InputError
from weedpoint.ground.rig_file import preset_names
from weedpoint.web.console import PRESET, Console
from weedpoint.web.contents import contents_of
from weedpoint.web.project import OUT
from weedpoint.web.routes import get, post
from weedpoint.web.uploads import LIMITS_MB

# A report is a file that anybody may have changed, so it runs no script and loads nothing.
REPORT_POLICY = (
    "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'"
)


class FilesPage:
    def __init__(self, console: Console) -> None:
        self._console, self._project = console, console.project

    @get
    def contents(self) -> dict[str, Any]:
        found = contents_of(self._project)
        found.models[:0] = given = self._console.given_models
        found.rigs += [PRESET + name for name in preset_names()]
        about = {"project": self._project.root.name, "given_models": given, "limits_mb": LIMITS_MB}
        return asdict(found) | about

    @get
    def picture(self, path: str, side: Annotated[int, Field(ge=16, le=4096)] = 4096) -> Response:
        """Upright, and as a JPEG whatever it is stored as."""
        frame = read_picture(self._project.path(path), least_side_px=side)
        return Response(small_jpeg(frame, side), media_type="image/jpeg")

    @get
    def output(self, path: str, version: str = "") -> Response:
        """A file that Weedpoint made. `version` only makes a browser ask again."""
        file = self._project.path(path)
        made = file.is_relative_to(self._project.root / OUT) or file.name.endswith("curves.png")
        if not (made and file.is_file()):
            raise InputError(f"{path}: no such result")
        saved_as = None if file.suffix in (".html", ".png") else file.name
        return FileResponse(file, headers={"content-security-policy": REPORT_POLICY}, filename=saved_as)

    @post
    async def cancel(self, kind: str) -> None:
        if job := self._console.jobs.latest.get(kind):
            job.cancel()

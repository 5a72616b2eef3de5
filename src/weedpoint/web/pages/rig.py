"""Rig: editing and checking one, looking through its cameras, and simulating it."""

from dataclasses import asdict
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, JsonValue
from starlette.responses import Response

from weedpoint.data.focus import focus_grid
from weedpoint.data.pictures import small_jpeg
from weedpoint.devices.cameras import is_stream, source_for
from weedpoint.devices.driver import check_devices
from weedpoint.errors import InputError
from weedpoint.field.live_view import packed
from weedpoint.field.rehearsal import RenderedCamera
from weedpoint.field.setup import arming_lacks
from weedpoint.files import write_file
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.rig import Rig
from weedpoint.ground.rig_edit import settings_in, with_setting
from weedpoint.ground.rig_file import parse_rig
from weedpoint.treat.limits import speed_limits
from weedpoint.web.console import PRESET, RENDERED, Console
from weedpoint.web.jobs import Job
from weedpoint.web.pages.trial import Scale
from weedpoint.web.routes import get, post

FRAME_PX = 4096

Text = Annotated[str, Field(max_length=100_000)]


class RigPage:
    """The text being edited stays in the browser until it is saved."""

    def __init__(self, console: Console) -> None:
        self._console, self._project = console, console.project
        self._rendered = lru_cache(1)(lambda camera: RenderedCamera(camera, 0))

    @get
    def read(self, rig: str) -> dict[str, Any]:
        return self.check(self._console.rig_named(rig)[0])

    @post
    def check(self, text: Text) -> dict[str, Any]:
        about = {"text": text, "settings": settings_in(text)}
        try:
            return about | _figures(_parsed(text))
        except InputError as error:
            return about | {"fault": str(error)}

    @post
    def change(
        self, text: Text, key: Annotated[list[str | int], Field(min_length=1)], value: JsonValue
    ) -> dict[str, Any]:
        return self.check(with_setting(text, key, value))

    @post
    def save(self, rig: str, text: Text, before: Text | None = None) -> dict[str, str]:
        """`before` is the text that was edited. With none, `rig` is the name of a new file."""
        _parsed(text)
        if before is None:
            path = self._project.new("", rig if rig.endswith(".toml") else f"{rig}.toml")
            if path.exists():
                raise InputError(f"{path}: it exists already; choose another name")
        else:
            now, path = self._console.rig_named(rig)
            if rig.startswith(PRESET) or now != before:
                raise InputError(f"{rig}: it was changed elsewhere; save yours under another name")
        write_file(path, text)
        return {"rig": self._project.name(path)}

    @post
    def frame(self, rig: str, text: Text, camera: Annotated[int, Field(ge=0)], source: str = "") -> Response:
        """One frame and its sharpness, `packed`. With no `source`, from the camera's own."""
        self._console.check_unarmed()
        machine, folder = _parsed(text), self._console.rig_named(rig)[1].parent
        if camera >= len(machine.cameras):
            raise InputError(f"the rig has no camera {camera}")
        part = machine.cameras[camera]
        if source == RENDERED:
            frame = self._rendered(part.model_copy(update={"ignore_px": ()})).sample()
        elif source:
            frame = source_for(str(self._project.whole(source)), part, folder).sample()
        elif part.source is None:
            raise InputError(f"cameras[{camera}].source: name the camera there")
        elif self._console.running and self._console.mode != "simulated" and is_stream(part.source):
            raise InputError("the run has the camera; stop it first")
        else:
            self._project.check_reach(machine, folder)
            frame = source_for(part.source, part, folder).sample()
        CameraMap(part, frame.shape[1], frame.shape[0])  # refuses a frame of another shape
        return Response(packed({"focus": focus_grid(frame)}, small_jpeg(frame, FRAME_PX)))

    @post
    def simulate(
        self,
        kind: Literal["laser", "spray", "nozzles"],
        text: Text,
        dataset: str,
        model: str = "",
        mm_per_px: Scale = None,
    ) -> object:
        """With no `model`, the labels are the detections. A copy of the rig is kept with the report."""
        project, out = self._project, self._project.stamped(kind)
        _parsed(text)
        arguments = [kind, project.argument(project.whole(dataset)), "--out", project.argument(out)]
        arguments += ["--rig", project.argument(out / "rig.toml")]
        arguments += [f"--model={self._console.model_named(model)}" if model else "--truth"]
        arguments += [f"--mm-per-px={mm_per_px}"] if mm_per_px else []

        def work(job: Job) -> None:
            write_file(out / "rig.toml", text)
            job.command("simulate", *arguments)

        return self._console.start_job("simulate", f"Simulating on {dataset}", out, work)


def _parsed(text: str) -> Rig:
    try:
        check_devices(rig := parse_rig(text, ""))
    except InputError as error:
        raise InputError(str(error).removeprefix(": ")) from None
    return rig


def _figures(rig: Rig) -> dict[str, Any]:
    cameras = [
        camera.model_dump(include={"width_px", "height_px", "x_mm", "y_mm", "ignore_px"})
        | {"view_mm": (lens := CameraMap(camera)).view_mm, "mm_per_px": lens.mm_per_px}
        for camera in rig.cameras
    ]
    boom = rig.boom
    return {
        "speed_m_s": rig.motion.speed_m_s,
        "limits": [asdict(limit) for limit in speed_limits(rig)],
        "to_arm": arming_lacks(rig),
        "rough": rig.rough_parts,
        "model": rig.model,
        "cameras": cameras,
        "lasers": [laser.reach_mm for laser in rig.lasers],
        "boom": boom and {"centres_mm": boom.centres_mm, "fan_mm": boom.fan_mm, "y_mm": boom.y_mm},
    }

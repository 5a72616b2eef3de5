"""What a screen shows of a live run. It only reads, so any thread may ask."""

from dataclasses import asdict, replace
from typing import Any

import msgspec
import numpy as np

from weedpoint.data.outlines import cover_rings, outlined
from weedpoint.data.pictures import small_jpeg
from weedpoint.field.assemble import model_margin_mm
from weedpoint.field.live import Run
from weedpoint.field.setup import Setup
from weedpoint.ground.camera import CameraMap
from weedpoint.plants import Role
from weedpoint.treat.keepout import clear_of_crop, protected_cover
from weedpoint.treat.limits import speed_limits

PICTURE_PX = 1024
LIT_S = 0.03  # an output shows as on for this long after, or a short pulse would seldom be seen


def packed(about: dict[str, Any], jpeg: bytes) -> bytes:
    """A line of JSON, and then its picture."""
    return msgspec.json.encode(about) + b"\n" + jpeg


class LiveView:
    def __init__(self, run: Run, setup: Setup) -> None:
        self._run, self._setup, rig = run, setup, setup.rig
        self._top = speed_limits(rig)[0]
        self._margin_mm = model_margin_mm(rig, setup.detector)
        self._notes, self._spares_crop = list(setup.notes), not rig.boom or rig.boom.spare_crop
        if not self._spares_crop:
            self._notes.append("This boom spot sprays, so it has no keep-out and may wet crop.")
        if boom := rig.boom:
            self._margin_mm = max(self._margin_mm, boom.buffer_mm) * self._spares_crop
            self._lanes = [(x - boom.pitch_mm / 2, x + boom.pitch_mm / 2) for x in boom.centres_mm]
        else:
            self._margin_mm = max(self._margin_mm, rig.crop.margin_mm + rig.lasers[0].spot_mm / 2)
            self._lanes = [laser.reach_mm[::2] for laser in rig.lasers]
        self._fixed: dict[tuple[int, int, int], tuple[CameraMap, dict[str, Any]]] = {}

    def status(self) -> dict[str, Any]:
        run, status = self._run, self._run.status()
        parts = run.health.parts(status.seconds)
        if run.outputs:
            parts["outputs"] = "off" if run.outputs.halted else None
        parts["log"] = run.log.trouble or None
        return asdict(status) | {
            "parts": parts,
            "top_speed": asdict(self._top),
            "threshold": run.threshold,
            "notes": self._notes,
            "may_be_on": bool(run.outputs and run.outputs.failed_to_stop),
        }

    def picture(self, camera: int) -> bytes | None:
        """The newest frame with its plants, `packed`."""
        if (news := self._run.newest.get(camera)) is None:
            return None
        view, since_s = news.view, self._run.status().seconds - LIT_S
        lens, fixed = self._geometry(camera, view.width, view.height)
        plants, margin_px = view.plants, self._margin_mm / lens.mm_per_px
        cover = protected_cover(plants, view.width, view.height)
        weeds = plants.roles == Role.WEED
        fire = weeds & (plants.scores >= self._run.threshold) & lens.watches(plants.aims)
        if self._spares_crop:
            fire[fire] = clear_of_crop(cover, plants.aims[fire], margin_px)
        about = fixed | {
            "plants": outlined(replace(plants, fire=fire), masks=False),
            "cover": cover_rings(cover),
            "margin_px": margin_px + cover.cell_px / 2,
            "unfamiliar": cover.unfamiliar,
            "lit": [until_s > since_s for until_s in self._run.busy_until_s],
        }
        return packed(about, small_jpeg(news.frame, PICTURE_PX, quick=True))

    def _geometry(self, index: int, width: int, height: int) -> tuple[CameraMap, dict[str, Any]]:
        if (key := (index, width, height)) not in self._fixed:
            camera = self._setup.rig.cameras[index]
            lens = CameraMap(camera, width, height)
            left, rear, right, front = lens.view_mm
            corners = [[(a, rear), (b, rear), (b, front), (a, front)] for a, b in self._lanes]
            points = np.reshape(corners, (-1, 2)).clip((left, rear), (right, front))
            self._fixed[key] = (
                lens,
                {
                    "width": width,
                    "height": height,
                    "lanes": lens.to_pixels(points).round(1).reshape(-1, 8).tolist(),
                    "ignored": (np.reshape(camera.ignore_px, (-1, 4)) * width / camera.width_px).tolist(),
                },
            )
        return self._fixed[key]

"""How long each stage takes on this machine, from a photo's file to commands."""

import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from weedpoint.data.coco_writer import annotations
from weedpoint.data.draw import draw_plants
from weedpoint.data.pictures import read_picture, write_picture
from weedpoint.data.render.field import render_field
from weedpoint.detect.detector import Detector
from weedpoint.field.assemble import weeder_for
from weedpoint.ground.rig_file import preset_rig
from weedpoint.plants import Plants
from weedpoint.treat.weeder import View, Weeder

T = TypeVar("T")
DETECT, NETWORK = "detect", "  the network in it"
RENDERED_SIZE = (2046, 1080)


@dataclass(frozen=True)
class Timings:
    engine: str
    megapixels: float
    plants: float
    first_result_ms: float  # loading the model, compiling it and one frame
    stages_ms: dict[str, float]  # medians


class _Watch:
    def __init__(self) -> None:
        self.laps: list[dict[str, float]] = []

    def time(self, stage: str, work: Callable[..., T], *arguments: Any) -> T:
        lap, start = self.laps[-1], time.perf_counter()
        lap[stage] += 0  # an outer stage is listed before those within it
        result = work(*arguments)
        lap[stage] += 1000 * (time.perf_counter() - start)
        return result


def time_stages(model: Path | None, photos: Sequence[Path], rounds: Iterable[int]) -> Timings:
    """Each round takes the next photo. With none, a rendered one stands in."""
    watch, counts, areas = _Watch(), [], []
    with tempfile.TemporaryDirectory() as scratch:
        if not photos:
            photos = [Path(scratch, "rendered.jpg")]
            write_picture(photos[0], render_field(0, *RENDERED_SIZE)[0])
        frame, start = read_picture(photos[0]), time.perf_counter()
        detector = Detector.load(model)
        detector(frame)
        first_result_ms = 1000 * (time.perf_counter() - start)
        runner = getattr(getattr(detector, "engine", None), "runner", None)
        if runner:
            run = runner.run
            runner.run = lambda frames: watch.time(NETWORK, run, frames)
        rig = preset_rig("galvo")
        for number in rounds:
            watch.laps.append(defaultdict(float))
            frame = watch.time("read the photo", read_picture, photos[number % len(photos)])
            height, width = frame.shape[:2]
            plants = watch.time(DETECT, detector, frame)
            watch.time("enlarge all masks", _mask_pixels, plants)
            camera = rig.cameras[0].model_copy(update={"width_px": width, "height_px": height})
            weeder = weeder_for(rig.model_copy(update={"cameras": (camera,)}), detector)
            weeder.camera(0, width, height)
            watch.time("map and plan all its plants", _plan, weeder, View(0, 0, width, height, plants))
            watch.time("make COCO", list, annotations(plants, width, height, detected=True))
            drawn = watch.time("draw the overlay", draw_plants, frame, plants)
            watch.time("write the overlay", write_picture, Path(scratch, "overlay.jpg"), drawn)
            counts.append(len(plants))
            areas.append(width * height / 1e6)
    return Timings(
        runner.name if runner else "none",
        round(statistics.median(areas), 2),
        statistics.median(counts),
        round(first_result_ms),
        {stage: round(statistics.median(lap[stage] for lap in watch.laps), 2) for stage in watch.laps[0]},
    )


def _mask_pixels(plants: Plants) -> list[object]:
    return [mask.pixels for mask in plants.masks if mask]


def _plan(weeder: Weeder, view: View) -> None:
    weeder.move(0, weeder.rig.motion.speed_m_s)
    weeder.see(view)
    weeder.plan(0)

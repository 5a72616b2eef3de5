"""The demo: detect in a few photos, then drive a simulated laser over them."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from weedpoint.data.dataset import Photo
from weedpoint.data.draw import draw_plants
from weedpoint.data.pictures import read_picture, write_picture
from weedpoint.data.read import read_dataset
from weedpoint.data.render.field import MM_PER_PX, write_rendered
from weedpoint.detect.batch import Tally
from weedpoint.detect.detector import Detector
from weedpoint.field.simulate import Trial, simulate_laser
from weedpoint.measure.aim import Volley, aim_figures
from weedpoint.measure.report import Result
from weedpoint.measure.shots import HIT_RADIUS_PX

PHOTOS = 2


@dataclass(frozen=True)
class Demo:
    picture: Path
    tally: Tally
    aim: dict[str, Any]
    laser: Result


def run_demo(detector: Detector, out: Path, photos: Sequence[Photo] | None = None) -> Demo:
    """Use the first few photos, or with none, a rendered field."""
    if photos is not None:
        return _run(detector, out, photos[:PHOTOS], detector.mm_per_px)
    with tempfile.TemporaryDirectory() as scratch:
        write_rendered(Path(scratch), PHOTOS, seed=2)
        return _run(detector, out, read_dataset(Path(scratch)).photos, MM_PER_PX)


def _run(detector: Detector, out: Path, photos: Sequence[Photo], mm_per_px: float | None) -> Demo:
    found = [detector(read_picture(photo.path), mm_per_px) for photo in photos]
    picture = out / "detections.jpg"
    write_picture(picture, draw_plants(read_picture(photos[0].path), found[0], in_place=True))
    volleys = [
        Volley.at(photo.plants, plants, plants.aims, HIT_RADIUS_PX)
        for photo, plants in zip(photos, found, strict=True)
    ]
    laser = simulate_laser(photos, detector, out / "laser", Trial(mm_per_px=mm_per_px))
    tally = Tally()
    for plants in found:
        tally.add(plants)
    return Demo(picture, tally, aim_figures(volleys), laser)

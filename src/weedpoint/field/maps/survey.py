"""What runs and photos found, as amounts at points on the Earth."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import shapely
from PIL import ExifTags, Image

from weedpoint.data.pictures import open_picture, read_picture
from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
from weedpoint.field.log import LogReader
from weedpoint.field.maps.track import MAX_GAP_S, Track
from weedpoint.field.records import TREATED, Commanded, Fault, Position, Seen, Weed
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.pose import Pose
from weedpoint.ground.rig import Rig
from weedpoint.ground.zones import Zones
from weedpoint.plants import Role
from weedpoint.treat.commands import Pulse, Reason, from_record

LAYERS = ("surveyed_m2", "weeds", "treated", "applied_l")
NO_WEED = (Reason.UNSURE.text, Reason.SEEN_AS_CROP.text)
STRIP_MM = 250  # the ground in view is spread over points about this far apart

Row = tuple[float, float, float, float]  # a time, x and y on the machine, and an amount


@dataclass
class Survey:
    """Each layer is a list of arrays whose rows are longitude, latitude and amount."""

    layers: dict[str, list[np.ndarray]] = field(default_factory=lambda: {name: [] for name in LAYERS})
    zones: list[shapely.Geometry] = field(default_factory=list)  # no prescription may come near these
    zone_margin_m: float = 0
    problems: list[str] = field(default_factory=list)

    def add_zones(self, zones: Zones, margin_m: float) -> None:
        self.zones += zones.shapes
        self.zone_margin_m = max(self.zone_margin_m, margin_m)

    def add_log(self, log: LogReader) -> None:
        positions, rows = _read(log)
        self.problems += log.problems
        if sum(position.fix.lon_lat is not None for position in positions) < 2:
            self.problems.append(f"{log.path}: it holds no positions; a map needs a [position] in the rig")
            return
        antenna = log.rig.position
        track = Track(positions, (antenna.x_mm, antenna.y_mm) if antenna else (0, 0))
        for name, listed in rows.items():
            table = np.reshape(listed, (-1, 4))
            points = np.column_stack([track.place(table[:, 0], table[:, 1:3]), table[:, 3]])
            placed = ~np.isnan(points[:, 0])
            self.layers[name].append(points[placed])
            if name == "weeds" and not placed.all():
                self.problems.append(
                    f"{log.path}: {(~placed).sum()} weeds have no position, and are left out"
                )
        if log.start.zones:
            self.add_zones(Zones(log.start.zones), log.rig.safety.zone_margin_m)

    def add_photos(self, paths: Iterable[Path], detector: Detector, mm_per_px: float) -> None:
        """A photo counts at the place where it was taken."""
        for path in paths:
            try:
                lon_lat, frame = photo_place(path), read_picture(path)
            except InputError as error:
                self.problems.append(str(error))
                continue
            plants = detector(frame, mm_per_px)
            if plants.unfamiliar:
                self.problems.append(f"{path}: unlike the photos that this model learned from; left out")
                continue
            weeds = ((plants.roles == Role.WEED) & (plants.scores >= detector.threshold)).sum()
            area_m2 = frame.shape[0] * frame.shape[1] * (mm_per_px / 1000) ** 2
            for name, amount in (("surveyed_m2", area_m2), ("weeds", weeds)):
                self.layers[name].append(np.array([[*lon_lat, amount]]))


def photo_place(path: Path) -> tuple[float, float]:
    with open_picture(path) as image:
        tags = Image.Image.getexif(image).get_ifd(ExifTags.IFD.GPSInfo)
    names = ExifTags.GPS
    try:
        lon = _degrees(tags[names.GPSLongitude]) * {"E": 1, "W": -1}[tags[names.GPSLongitudeRef][0]]
        lat = _degrees(tags[names.GPSLatitude]) * {"N": 1, "S": -1}[tags[names.GPSLatitudeRef][0]]
    except (LookupError, TypeError, ValueError, ZeroDivisionError):
        lon = lat = math.nan
    # Cameras without a fix write zeros, or mark it void.
    if not (abs(lon) <= 180 and abs(lat) <= 90 and (lon or lat)) or tags.get(names.GPSStatus) == "V":
        raise InputError(f"{path}: it has no geotag")
    return lon, lat


def _degrees(parts: Iterable[float]) -> float:
    return sum(float(part) / 60**index for index, part in enumerate(parts))


def _read(log: LogReader) -> tuple[list[Position], dict[str, list[Row]]]:
    rig, positions, weeds = log.rig, [], {}
    rows: dict[str, list[Row]] = {name: [] for name in LAYERS}
    strips, last = _Strips(rig), Pose()
    last_s, disarmed_s = -math.inf, math.inf if log.start.armed else -math.inf
    for record in log:
        if isinstance(record, Position):
            positions.append(record)
        elif isinstance(record, Fault):
            disarmed_s = min(disarmed_s, record.t)
        elif isinstance(record, Weed):
            weeds[record.weed] = (record.t, *record.machine_mm), record.outcome
        elif isinstance(record, Seen) and record.camera == 0 and record.pose:
            if record.t - last_s <= MAX_GAP_S:
                rows["surveyed_m2"] += strips.after(record.t, math.dist(last[:2], record.pose[:2]))
            last, last_s = record.pose, record.t
        elif isinstance(record, Commanded) and not record.refused and rig.boom:
            pulse = from_record(record.command)
            if isinstance(pulse, Pulse) and (open_s := min(pulse.off_s, disarmed_s) - pulse.on_s) > 0:
                lands_s, x_mm = pulse.on_s + open_s / 2 + rig.boom.lag_s, strips.nozzles_mm[pulse.nozzle]
                rows["applied_l"].append((lands_s, x_mm, rig.boom.y_mm, rig.boom.flow_l_min / 60 * open_s))
    for place, outcome in weeds.values():
        if outcome not in NO_WEED:
            rows["weeds"].append((*place, 1))
        if outcome == TREATED and log.start.armed:
            rows["treated"].append((*place, 1))
    return positions, rows


class _Strips:
    """The ground that comes into view as the machine travels."""

    def __init__(self, rig: Rig) -> None:
        views = [CameraMap(camera).view_mm for camera in rig.cameras]
        band = shapely.union_all([shapely.LineString([(view[0], 0), (view[2], 0)]) for view in views])
        self.nozzles_mm = rig.boom.centres_mm if rig.boom else []
        count = math.ceil(band.length / STRIP_MM)
        self._xs_mm = [band.interpolate((index + 0.5) / count, normalized=True).x for index in range(count)]
        self._y_mm, self._width_mm, self._travel_mm = max(view[3] for view in views), band.length / count, 0.0

    def after(self, time_s: float, step_mm: float) -> list[Row]:
        self._travel_mm += step_mm
        if self._travel_mm < STRIP_MM / 5:
            return []
        length_mm, self._travel_mm = self._travel_mm, 0
        area_m2 = length_mm * self._width_mm / 1e6
        return [(time_s, x_mm, self._y_mm - length_mm / 2, area_m2) for x_mm in self._xs_mm]

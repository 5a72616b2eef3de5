"""The plants around the machine, on the ground, merged over every view of them."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from weedpoint.ground.camera import CameraMap
from weedpoint.ground.covers import FOUND, MAX_MISSES, MISSED, add_crop, add_weeds, plant_cover
from weedpoint.ground.grid import Area, GroundGrid
from weedpoint.ground.pose import Odometry, Pose
from weedpoint.ground.rig import Rig
from weedpoint.masks import Cover
from weedpoint.plants import Plants, Role

MEMORY_MM = 1000  # how far the machine can reverse and still know what it has treated
SIDE_MEMORY_MM = 200
MAX_SUPPORT, MIN_SUPPORT = 30, -8
MERGE_MM, MERGE_SHARE = 8, 0.25  # sightings are one plant within this distance, or this share of its size
EDGE_PX = 2  # a box this near the frame's edge is cut by it
BLIND_MM = 8  # a plant this near the frame's edge is easily missed
TRIM_BASE_MM = 50  # the least travel over which a stem measures the speed sensor

_SQUARE = 0.6 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])  # a little wider than a plant of size 1

RECORD = np.dtype(
    [
        ("id", np.int64),  # rises down the table
        ("ground_mm", float, 2),
        ("size_mm", float),
        ("views", np.int32),
        ("support", np.int32),  # above 0 for a weed that is sure enough to treat
        ("protected", bool),  # it was once seen as a crop, or as a plant of unknown role
        ("once_weed", bool),
        ("treated", bool),
        ("reason", np.int8),  # a planner's note of why it is not treated yet
        ("first_mm", float, 2),  # when first seen: its y on the machine, and the distance read
    ],
    align=True,
)


class _Shutter(NamedTuple):
    """A camera's last frame."""

    pose: Pose
    frames: int


class PlantMap:
    """`plants` has one RECORD a plant. `crop`, and for a boom `weed_cover`, are above 0 where those are."""

    def __init__(self, rig: Rig, threshold: float, odometry: Odometry) -> None:
        self._rig, self._threshold, self._odometry = rig, threshold, odometry
        self.weed_threshold = threshold  # raising it costs no crop its protection
        areas = np.array([rig.reach_mm, *(CameraMap(camera).view_mm for camera in rig.cameras)])
        memory = np.array([SIDE_MEMORY_MM, MEMORY_MM])
        self._low, self._high = areas[:, :2].min(axis=0) - memory, areas[:, 2:].max(axis=0) + memory
        # The rasters reach further than the records, so that the crop beside a known weed is never forgotten.
        self.kept_mm: Area = (*(self._low - SIDE_MEMORY_MM), *(self._high + SIDE_MEMORY_MM))
        self.plants = np.zeros(0, RECORD)
        self.crop = GroundGrid(np.int8, self.kept_mm)
        self.weed_cover = GroundGrid(np.uint8, self.kept_mm)
        self.frames = 0
        self._next_id = 0
        self._shutters: dict[int, _Shutter] = {}

    def wanted(self) -> np.ndarray:
        """Which plants are weeds that wait for treatment."""
        return (self.plants["support"] > 0) & ~(self.plants["protected"] | self.plants["treated"])

    def row_of(self, plant_id: int) -> int | None:
        ids = self.plants["id"]
        row = int(ids.searchsorted(plant_id))
        return row if row < len(ids) and ids[row] == plant_id else None

    def add(self, index: int, camera: CameraMap, time_s: float, plants: Plants, crop: Cover) -> None:
        """Take in what camera number `index` saw in a frame captured at `time_s`."""
        pose = self._odometry.pose_at(time_s)
        last = self._shutters.get(index, _Shutter(pose, 0))
        self.frames += 1
        aims = plants.aims
        weeds = plants.roles == Role.WEED
        least = np.where(weeds, self.weed_threshold, min(self._threshold, self.weed_threshold))
        sure = (plants.scores >= least) & camera.watches(aims)
        weeds &= sure
        add_crop(self.crop, camera, pose, crop, plants.boxes[sure & ~weeds])
        # The centre of a cut box is not the plant's, and it slides as the plant comes into view.
        inside = (plants.boxes[:, :2] > EDGE_PX) & (plants.boxes[:, 2:] < camera.size - EDGE_PX)
        placed = np.flatnonzero(sure & ~plants.crowds & (plants.has_stem | inside.all(axis=1)))
        points, sizes = camera.to_machine(aims[placed]), plants.sizes[placed] * camera.mm_per_px
        rows = self._merge(camera, time_s, pose, last, points, sizes)
        self.plants["protected"][rows[~weeds[placed]]] = True
        self.plants["once_weed"][rows[weeds[placed]]] = True
        self._shutters[index] = _Shutter(pose, last.frames + 1)
        if boom := self._rig.boom:
            protected = self.plants["protected"][rows]
            weeds[placed] &= ~protected
            for plant in self.plants[rows[protected & self.plants["once_weed"][rows]]]:
                self.weed_cover.fill(plant["ground_mm"] + _SQUARE * plant["size_mm"], 0)
            cover = plant_cover(
                plants, np.flatnonzero(weeds), (camera.width, camera.height), boom.shape == "masks"
            )
            add_weeds(self.weed_cover, camera, pose, crop if crop.unfamiliar else cover)

    def forget(self, pose: Pose | None) -> np.ndarray:
        """Remove and return the plants left behind and those that proved false; with no pose, all."""
        gone = np.ones(len(self.plants), bool)
        if pose is not None:
            x, y = pose.to_machine(self.plants["ground_mm"]).T
            gone = (x < self._low[0]) | (y < self._low[1]) | (x > self._high[0]) | (y > self._high[1])
            settled = self.plants["treated"] | self.plants["protected"]
            gone |= (self.plants["support"] <= MIN_SUPPORT) & ~settled
        if not gone.any():
            return self.plants[:0]
        forgotten, self.plants = self.plants.compress(gone), self.plants.compress(~gone)
        return forgotten

    def _merge(
        self,
        camera: CameraMap,
        time_s: float,
        pose: Pose,
        last: _Shutter,
        points: np.ndarray,
        sizes: np.ndarray,
    ) -> np.ndarray:
        """Join sightings, given on the machine, to their plants or start new ones. Returns their rows."""
        table, ground = self.plants, pose.to_ground(points)
        _, rear, _, front = camera.view_mm
        known = pose.to_machine(table["ground_mm"])
        near = np.flatnonzero((known[:, 1] > rear - MERGE_MM) & (known[:, 1] < front + MERGE_MM))
        seen, found = _pair(points, np.maximum(sizes * MERGE_SHARE, MERGE_MM), known[near])
        rows, read_mm = near[found], self._odometry.read_mm_at(time_s)

        votes = MISSED * camera.watches(camera.to_pixels(known[near]), BLIND_MM / camera.mm_per_px)
        votes[found] = FOUND
        table["support"][near] = np.minimum(table["support"][near] + votes, MAX_SUPPORT)
        table["views"][rows] += 1
        table["ground_mm"][rows] += (ground[seen] - table["ground_mm"][rows]) / table["views"][rows, None]
        table["size_mm"][rows] = np.maximum(table["size_mm"][rows], sizes[seen])
        if self._rig.motion.trim_by_stems:
            self._trim(table["first_mm"][rows], points[seen, 1], read_mm)

        all_rows = np.full(len(points), -1)
        all_rows[seen] = rows
        fresh = np.flatnonzero(all_rows < 0)
        if len(fresh):
            new = np.zeros(len(fresh), RECORD)
            new["id"] = self._next_id + np.arange(len(fresh))
            new["ground_mm"], new["size_mm"], new["views"] = ground[fresh], sizes[fresh], 1
            new["first_mm"][:, 0], new["first_mm"][:, 1] = points[fresh, 1], read_mm
            # A plant that turns up in mid-view was missed by the frames before.
            step = last.pose.machine_point(*pose[:2])[1]
            depth = front - points[fresh, 1] if step >= 0 else points[fresh, 1] - rear
            earlier = np.maximum(depth - BLIND_MM, 0) // max(abs(step), 1)
            new["support"] = FOUND + MISSED * np.minimum(earlier, min(last.frames, MAX_MISSES))
            all_rows[fresh] = len(table) + np.arange(len(fresh))
            self._next_id += len(fresh)
            self.plants = np.concatenate([table, new], dtype=RECORD)
        return all_rows

    def _trim(self, first_mm: np.ndarray, y_mm: np.ndarray, read_mm: float) -> None:
        """Stems stand still, so the way that they cross the view measures the speed sensor."""
        read = read_mm - first_mm[:, 1]
        far = np.abs(read) > TRIM_BASE_MM
        if far.sum() >= 3:
            ratios = np.sort((first_mm[far, 0] - y_mm[far]) / read[far])
            self._odometry.add_trim(float(ratios[len(ratios) // 2]))


def _pair(points: np.ndarray, radii: np.ndarray, known: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One to one: each known point goes to the nearest of the sightings that it is nearest to."""
    if not (len(points) and len(known)):
        return np.zeros(0, int), np.zeros(0, int)
    distances, nearest = KDTree(known, balanced_tree=False).query(points)
    close = np.flatnonzero(distances <= radii)
    close = close[distances[close].argsort(kind="stable")]
    found, first = np.unique(nearest[close], return_index=True)
    return close[first], found

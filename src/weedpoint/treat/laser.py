"""The laser planner."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from weedpoint.ground.plant_map import PlantMap
from weedpoint.ground.pose import Odometry, Pose
from weedpoint.ground.rig import Laser, Rig
from weedpoint.treat.beam import DRIFT_MM, Beam, dwell_s
from weedpoint.treat.commands import LEAD_S, Command, Point, Reason, Shot, Steer, Stop
from weedpoint.treat.order import DEPTH, Jobs, Order

REST_S = 0.1  # between looks at the map while there is nothing to shoot
PLAN_S = 3.0  # an order is followed for at most this long, since new weeds come into view
FOREVER_S = 1e4  # how long a weed stays in reach of a standing machine
RETRY_MM = 20  # a beam that would lean through crop is tried again after this much travel
INSET_MM = 0.01  # so that rounding never puts a shot outside the reach


@dataclass
class _Head:
    index: int
    laser: Laser
    beam: Beam
    at_mm: Point
    free_s: float = -math.inf
    wake_s: float = -math.inf
    planned_s: float = -math.inf
    frames_checked: int = 0
    queue: list[int] = field(default_factory=list)
    shots: list[tuple[Shot, Point]] = field(default_factory=list)  # not over yet, each with its stem
    blocked: dict[int, Point] = field(default_factory=dict)  # weed: where the machine was at its last try


class LaserPlanner:
    def __init__(
        self, rig: Rig, plants: PlantMap, odometry: Odometry, model_margin_mm: float, order: Order
    ) -> None:
        self._dose, self._map, self._odometry, self._order = rig.dose, plants, odometry, order
        self._heads = [
            _Head(index, laser, Beam(laser, rig.crop, model_margin_mm), (laser.x_mm, laser.y_mm))
            for index, laser in enumerate(rig.lasers)
        ]

    def plan(self, now_s: float) -> list[Command]:
        commands: list[Command] = []
        for head in self._heads:
            if head.shots:
                commands += self._follow(head, now_s)
            while max(head.free_s, head.wake_s) <= now_s + LEAD_S:
                if not head.queue or now_s > head.planned_s + PLAN_S:
                    self._fill_queue(head, now_s)
                if not head.queue:
                    head.wake_s = now_s + LEAD_S + REST_S
                elif shot := self._take(head, now_s):
                    commands.append(shot)
        return commands

    def _fill_queue(self, head: _Head, now_s: float) -> None:
        table, laser, ready_s = self._map.plants, head.laser, max(head.free_s, now_s)
        head.queue, head.planned_s = [], now_s
        pose = self._odometry.pose_at(ready_s)
        rows = np.flatnonzero(self._map.wanted())
        points = pose.to_machine(table["ground_mm"][rows])
        enter, leave = self._in_reach(laser, points)
        dwell = dwell_s(self._dose, laser, table["size_mm"][rows])
        table["reason"][rows[(dwell > laser.max_dwell_s) & (leave > enter)]] = Reason.TOO_LARGE
        head.blocked = {weed: at for weed, at in head.blocked.items() if math.dist(at, pose[:2]) < RETRY_MM}
        others = {*head.blocked, *(weed for other in self._heads for weed in other.queue)}
        open_ = np.flatnonzero((leave - enter > dwell) & (dwell <= laser.max_dwell_s))
        open_ = open_[[weed not in others for weed in table["id"][rows[open_]].tolist()]]
        if not len(open_) or (slew := self._slew_mm_s(laser)) <= 0:
            return
        jobs = Jobs(
            (points[open_] - head.at_mm) / slew, enter[open_], leave[open_], dwell[open_], laser.settle_s
        )
        head.queue = table["id"][rows[open_[self._order(jobs)[: DEPTH // 2]]]].tolist()

    def _take(self, head: _Head, now_s: float) -> Shot | None:
        """The shot at the first weed of the queue if it is due. A weed that cannot be shot is dropped."""
        weed, laser, ready_s = head.queue.pop(0), head.laser, max(head.free_s, now_s)
        row = self._map.row_of(weed)
        if row is None or (record := self._map.plants[row])["protected"] or record["support"] <= 0:
            return None
        pose, stem = self._odometry.pose_at(ready_s), tuple(record["ground_mm"].tolist())
        point, slew = pose.machine_point(*stem), self._slew_mm_s(laser)
        dwell = float(dwell_s(self._dose, laser, record["size_mm"]))
        enter, leave = (float(time[0]) for time in self._in_reach(laser, np.array([point])))
        wait = max(math.dist(point, head.at_mm) / slew + laser.settle_s, enter) if slew > 0 else math.inf
        shot = None
        if wait + dwell <= leave and dwell <= laser.max_dwell_s:
            on_s = ready_s + wait
            start, end = self._path(stem, on_s, on_s + dwell)
            move_s = max(on_s - laser.settle_s - math.dist(head.at_mm, start) / laser.slew_mm_s, ready_s)
            if move_s > now_s + LEAD_S:
                head.queue.insert(0, weed)
                head.wake_s = min(move_s, now_s + LEAD_S + REST_S)
                return None
            shot = Shot(head.index, weed, move_s, on_s, on_s + dwell, start, end)
        if shot is None or not self._is_safe(head, shot, stem, row):
            head.blocked[weed] = pose[:2]
            return None
        self._map.plants["treated"][row] = True
        head.shots.append((shot, stem))
        head.free_s, head.at_mm = shot.off_s, shot.to_mm
        return shot

    def _follow(self, head: _Head, now_s: float) -> list[Command]:
        """Keep the shots that were handed out on their stems, and off crop that has been seen since."""
        commands: list[Command] = []
        shots, head.shots = [pair for pair in head.shots if pair[0].off_s > now_s], []
        for shot, stem in shots:
            check_s = min(max(shot.on_s, now_s + LEAD_S), shot.off_s)
            due = self._odometry.pose_at(check_s).machine_point(*stem)
            strayed = math.dist(due, shot.point_at(check_s)) > DRIFT_MM
            if strayed:
                on_s = max(shot.on_s, now_s)
                path = self._path(stem, on_s, shot.off_s)
                shot = Steer(shot.laser, shot.weed, now_s, on_s, shot.off_s, *path)
            if strayed or self._map.frames != head.frames_checked:
                row = self._map.row_of(shot.weed)
                if row is None or not self._is_safe(head, shot, stem, row):
                    commands.append(Stop(shot.laser, shot.weed, now_s))
                    if row is not None:
                        self._map.plants["treated"][row] = False
                    continue
            if strayed:
                commands.append(shot)
            head.shots.append((shot, stem))
            head.at_mm = shot.to_mm
        head.frames_checked = self._map.frames
        return commands

    def _is_safe(self, head: _Head, shot: Shot, stem: Point, row: int) -> bool:
        """Whether the whole shot is in reach and off the crop. Crop in the way is noted in the map."""
        left, rear, right, front = head.laser.reach_mm
        ends = (shot.from_mm, shot.to_mm)
        if self._map.plants["protected"][row] or not all(
            left <= x <= right and rear <= y <= front for x, y in ends
        ):
            return False
        if known := head.laser.calibration:
            outline = np.array(known.outline_mm, np.float32)
            if any(cv2.pointPolygonTest(outline, end, False) < 0 for end in ends):
                self._map.plants["reason"][row] = Reason.OUT_OF_REACH
                return False
        turned = Pose(0, 0, self._odometry.pose_at(shot.on_s).heading_rad)
        points = (*ends, shot.point_at((shot.on_s + shot.off_s) / 2))
        slants = list({turned.ground_point(*head.beam.slant(point)) for point in points})
        if head.beam.is_clear(self._map.crop, stem, slants):
            return True
        self._map.plants["reason"][row] = Reason.NEAR_CROP
        return False

    def _path(self, stem: Point, on_s: float, off_s: float) -> tuple[Point, Point]:
        pose_at = self._odometry.pose_at
        return pose_at(on_s).machine_point(*stem), pose_at(off_s).machine_point(*stem)

    def _slew_mm_s(self, laser: Laser) -> float:
        """The speed at which the head surely closes on a stem, whichever way the ground moves."""
        return laser.slew_mm_s - math.hypot(*self._odometry.velocity[:2])

    def _in_reach(self, laser: Laser, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """From when to when each point on the machine is in reach, if the motion stays as it is."""
        right, forward, turn = self._odometry.velocity
        velocity = points[:, ::-1] * (turn, -turn) - (right, forward)
        velocity[velocity == 0] = 1e-9
        reach = np.array(laser.reach_mm)
        low, high = (reach[:2] + INSET_MM - points) / velocity, (reach[2:] - INSET_MM - points) / velocity
        enter, leave = np.minimum(low, high), np.maximum(low, high)
        return np.maximum(enter[:, 0], enter[:, 1]).clip(0), np.minimum(leave[:, 0], leave[:, 1]).clip(
            None, FOREVER_S
        )

"""The laser planner."""

import math
from dataclasses import dataclass, field

import numpy as np

from weedpoint.ground.plant_map import PlantMap
from weedpoint.ground.pose import Odometry, Pose
from weedpoint.ground.rig import Laser, Rig
from weedpoint.treat.beam import DRIFT_MM, Beam, dwell_s
from weedpoint.treat.commands import LEAD_S, Command, Point, Reason, Shot, Steer, Stop
from weedpoint.treat.order import FOLLOWED, Jobs, Order
from weedpoint.treat.reach import catch_s, in_reach, pace, times_in_reach

REST_S = 0.1  # between looks at the map while there is nothing to shoot
LONG_WAIT_S = 0.3
PLAN_S = 3.0  # an order is followed for at most this long, since new weeds come into view
SPEED_CHANGE = 0.25  # or until the speed has changed by this share
RETRY_MM = 20  # a beam that would lean through crop is tried again after this much travel


@dataclass
class _Head:
    index: int
    laser: Laser
    beam: Beam
    at_mm: Point
    free_s: float = -math.inf
    wake_s: float = -math.inf
    planned_s: float = -math.inf
    planned_mm_s: float = 0
    frames_checked: int = 0
    queue: list[int] = field(default_factory=list)
    shots: list[tuple[Shot, Point]] = field(default_factory=list)  # not over yet, each with its stem
    screened: set[int] = field(default_factory=set)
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
        speed = self._odometry.velocity[1]
        for head in self._heads:
            if head.shots:
                commands += self._follow(head, now_s)
            while max(head.free_s, head.wake_s) <= now_s + LEAD_S:
                change = abs(speed - head.planned_mm_s) > SPEED_CHANGE * abs(speed)
                if not head.queue or change or now_s > head.planned_s + PLAN_S:
                    self._fill_queue(head, now_s)
                if not head.queue:
                    head.wake_s = now_s + LEAD_S + REST_S
                elif shot := self._take(head, now_s):
                    commands.append(shot)
        return commands

    def _fill_queue(self, head: _Head, now_s: float) -> None:
        table, laser, velocity = self._map.plants, head.laser, self._odometry.velocity
        head.queue, head.planned_s, head.planned_mm_s = [], now_s, velocity[1]
        pose = self._odometry.pose_at(max(head.free_s, now_s))
        rows = np.flatnonzero(self._map.wanted() & (table["reason"] != Reason.CUT_SHORT))
        points = pose.to_machine(table["ground_mm"][rows])
        enter, leave = times_in_reach(laser, velocity, points)
        dwell = dwell_s(self._dose, laser, table["size_mm"][rows])
        table["reason"][rows[(dwell > laser.max_dwell_s) & (leave > enter)]] = Reason.TOO_LARGE
        head.blocked = {weed: at for weed, at in head.blocked.items() if math.dist(at, pose[:2]) < RETRY_MM}
        taken = {*head.blocked, *(weed for other in self._heads for weed in other.queue)}
        free = np.flatnonzero((leave - enter > dwell) & (dwell <= laser.max_dwell_s))
        ids = table["id"][rows[free]].tolist()
        head.screened &= set(ids)
        pairs = zip(ids, rows[free].tolist(), strict=True)
        free = free[[weed not in taken and self._screen(head, weed, row, pose) for weed, row in pairs]]
        if len(free) and (paced := pace(laser, velocity)):
            jobs = Jobs(
                (points[free] - head.at_mm) / paced[0], enter[free], leave[free], dwell[free], paced[1]
            )
            head.queue = table["id"][rows[free[self._order(jobs)[:FOLLOWED]]]].tolist()

    def _screen(self, head: _Head, weed: int, row: int, pose: Pose) -> bool:
        """Weeds that not even an upright beam could take must not shape the order."""
        if weed in head.screened or head.beam.is_clear(
            self._map.crop, self._map.plants["ground_mm"][row], [(0, 0)]
        ):
            head.screened.add(weed)
            return True
        self._map.plants["reason"][row], head.blocked[weed] = Reason.NEAR_CROP, pose[:2]
        return False

    def _take(self, head: _Head, now_s: float) -> Shot | None:
        """The shot at the first weed of the queue if it is due. A weed that cannot be shot is dropped."""
        weed = head.queue.pop(0)
        row = self._map.row_of(weed)
        if row is None or (record := self._map.plants[row])["protected"] or record["support"] <= 0:
            return None
        stem, ready_s = tuple(record["ground_mm"].tolist()), max(head.free_s, now_s)
        shot = self._earliest_shot(head, weed, stem, record["size_mm"], ready_s)
        if shot and shot.move_s > now_s + LEAD_S:
            # In a long wait a better weed may turn up.
            head.queue = [weed, *head.queue] if shot.move_s < now_s + LEAD_S + LONG_WAIT_S else []
            head.wake_s = min(shot.move_s, now_s + LEAD_S + REST_S)
            return None
        if shot is None or not self._is_safe(head, shot, stem, row):
            head.blocked[weed] = self._odometry.pose_at(ready_s)[:2]
            return None
        self._map.plants["treated"][row] = True
        head.shots.append((shot, stem))
        head.free_s, head.at_mm = shot.off_s, shot.to_mm
        return shot

    def _earliest_shot(
        self, head: _Head, weed: int, stem: Point, size_mm: float, ready_s: float
    ) -> Shot | None:
        laser, velocity = head.laser, self._odometry.velocity
        point, dwell = (
            self._odometry.pose_at(ready_s).machine_point(*stem),
            float(dwell_s(self._dose, laser, size_mm)),
        )
        enter, leave = (time.item() for time in times_in_reach(laser, velocity, np.array([point])))
        on_s = ready_s + max(catch_s(laser, velocity, head.at_mm, point), enter)
        if on_s + dwell > ready_s + leave or dwell > laser.max_dwell_s:
            return None
        start, end = self._path(stem, on_s, on_s + dwell)
        move_s = max(on_s - laser.settle_s - math.dist(head.at_mm, start) / laser.slew_mm_s, ready_s)
        return Shot(head.index, weed, move_s, on_s, on_s + dwell, start, end)

    def _follow(self, head: _Head, now_s: float) -> list[Command]:
        """Keep the shots that were handed out on their stems, and off crop that has been seen since."""
        commands: list[Command] = []
        shots, head.shots = [pair for pair in head.shots if pair[0].off_s > now_s], []
        for shot, stem in shots:
            begun, check_s = shot.on_s < now_s, min(max(shot.on_s, now_s + LEAD_S), shot.off_s)
            due = self._odometry.pose_at(check_s).machine_point(*stem)
            if strayed := math.dist(due, shot.point_at(check_s)) > DRIFT_MM:
                on_s = max(shot.on_s, now_s)
                shot = Steer(
                    shot.laser, shot.weed, now_s, on_s, shot.off_s, *self._path(stem, on_s, shot.off_s)
                )
            if strayed or self._map.frames != head.frames_checked:
                row = self._map.row_of(shot.weed)
                if row is None or not self._is_safe(head, shot, stem, row):
                    commands.append(Stop(shot.laser, shot.weed, now_s))
                    if row is not None:
                        self._map.plants["treated"][row] = False
                        self._map.plants["reason"][row] = Reason.CUT_SHORT if begun else Reason.NO_TIME
                    continue
            if strayed:
                commands.append(shot)
            head.shots.append((shot, stem))
            head.at_mm = shot.to_mm
        head.frames_checked = self._map.frames
        return commands

    def _is_safe(self, head: _Head, shot: Shot, stem: Point, row: int) -> bool:
        """Whether the whole shot is in reach and off the crop. If not, the map is told why."""
        ends = (shot.from_mm, shot.to_mm)
        if self._map.plants["protected"][row]:
            return False
        if not all(in_reach(head.laser, end) for end in ends):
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

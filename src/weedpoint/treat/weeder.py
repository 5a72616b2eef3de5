"""The plant map and the rig's planner as one object: what a simulation and a real machine share."""

from dataclasses import dataclass

import numpy as np

from weedpoint.ground.camera import CameraMap
from weedpoint.ground.plant_map import PlantMap
from weedpoint.ground.pose import Odometry, Pose
from weedpoint.ground.rig import Rig
from weedpoint.plants import Plants
from weedpoint.treat.commands import Command, Reason, Skip
from weedpoint.treat.keepout import protected_cover
from weedpoint.treat.laser import LaserPlanner
from weedpoint.treat.order import Order, most_kills
from weedpoint.treat.spray import SprayPlanner


@dataclass(frozen=True)
class View:
    """What one of the rig's cameras saw."""

    camera: int
    capture_s: float
    width: int
    height: int
    plants: Plants


class Weeder:
    """Give it motion and views as they come, and call `plan` at least every TICK_S.

    It has no clock, so the same calls give the same commands. One thread at a time may use it.
    """

    def __init__(self, rig: Rig, threshold: float, model_margin_mm: float, order: Order = most_kills) -> None:
        """`threshold` and `model_margin_mm` are the detector's. No planner keeps less than that margin."""
        self.rig = rig
        self.odometry = Odometry()
        self.map = PlantMap(rig, threshold, self.odometry)
        self._planner = (
            SprayPlanner(rig.boom, self.map, self.odometry, model_margin_mm)
            if rig.boom
            else LaserPlanner(rig, self.map, self.odometry, model_margin_mm, order)
        )
        self._cameras: dict[tuple[int, int, int], CameraMap] = {}
        self._skips: list[Command] = []

    def move(self, time_s: float, speed_m_s: float) -> None:
        self.odometry.add_speed(time_s, speed_m_s)

    def locate(self, time_s: float, pose: Pose) -> None:
        """Instead of `move`, for a machine that knows its pose or gets it from FrameMotion."""
        self.odometry.add_pose(time_s, pose)

    def camera(self, index: int, width: int, height: int) -> CameraMap:
        if (key := (index, width, height)) not in self._cameras:
            self._cameras[key] = CameraMap(self.rig.cameras[index], width, height)
        return self._cameras[key]

    def see(self, view: View) -> None:
        """A view from before the first reading of motion has no place on the ground, and is dropped."""
        if not self.odometry.covers(view.capture_s):
            return
        pose = self.odometry.pose_at(view.capture_s)
        self._skips += self._skipped(self.map.forget(pose), pose, ended=False)
        cover = protected_cover(view.plants, view.width, view.height)
        camera = self.camera(view.camera, view.width, view.height)
        self.map.add(view.camera, camera, view.capture_s, view.plants, cover)

    def plan(self, now_s: float) -> list[Command]:
        """The commands that fall due within LEAD_S, and the weeds that have left the map untreated."""
        skips, self._skips = self._skips, []
        return self._planner.plan(now_s) + skips if self.odometry.known else []

    def finish(self, now_s: float) -> list[Command]:
        """End the run, with a Skip for each untreated weed that is still in the map."""
        if not self.odometry.known:
            return []
        skips, self._skips = self._skips, []
        return skips + self._skipped(self.map.forget(None), self.odometry.pose_at(now_s), ended=True)

    def _skipped(self, plants: np.ndarray, pose: Pose, ended: bool) -> list[Command]:
        skips: list[Command] = []
        left = plants[plants["once_weed"] & ~plants["treated"]]
        columns = (left[key].tolist() for key in ("id", "ground_mm", "protected", "support", "reason"))
        for weed, ground, protected, support, noted in zip(*columns, strict=True):
            x, y = pose.machine_point(*ground)
            if protected:
                reason = Reason.SEEN_AS_CROP
            elif support <= 0 and not self.rig.boom:
                reason = Reason.UNSURE
            elif noted:
                reason = Reason(noted)
            elif not any(tool.reach_mm[0] <= x <= tool.reach_mm[2] for tool in self.rig.tools.values()):
                reason = Reason.OUT_OF_REACH
            else:
                reason = Reason.RUN_ENDED if ended and y > self.rig.reach_mm[1] else Reason.NO_TIME
            skips.append(Skip(weed, reason.text, tuple(ground)))
        return skips

"""The spray planner."""

import math
import re
from collections import deque

import cv2
import numpy as np

from weedpoint.ground.grid import BLUR_MM, CELL_MM, GroundGrid
from weedpoint.ground.plant_map import PlantMap
from weedpoint.ground.pose import Odometry, Pose
from weedpoint.ground.rig import Boom
from weedpoint.masks import Cover
from weedpoint.treat.commands import LEAD_S, TICK_S, Command, Pulse, Reason
from weedpoint.treat.keepout import clear_of_crop

SPAN_S = 2 * LEAD_S  # a pulse ends within this time, and is renewed, so that it follows changes of speed
_TRUE = re.compile(b"\x01+")  # several times quicker than numpy on rows this short


class SprayPlanner:
    """Each call reads the strip of the map that the boom is about to cross, as (nozzle, step ahead)."""

    def __init__(self, boom: Boom, plants: PlantMap, odometry: Odometry, model_margin_mm: float) -> None:
        self._boom, self._map, self._odometry = boom, plants, odometry
        self._buffer_mm = max(boom.buffer_mm, model_margin_mm) + 2 * BLUR_MM
        self._centres = np.array(boom.centres_mm)
        self._weed_half_mm = boom.pitch_mm / 2 + boom.side_margin_mm
        self._crop_half_mm = boom.fan_mm / 2 + self._buffer_mm
        self._passed = GroundGrid(np.uint8, plants.kept_mm)
        self._last_ends: np.ndarray | None = None
        # Each nozzle's latest pulses, as (on, off).
        self._open = [deque([(-math.inf, -math.inf)], maxlen=8) for _ in range(boom.nozzles)]

    def plan(self, now_s: float) -> list[Command]:
        boom, (_, forward, turn) = self._boom, self._odometry.velocity
        speeds = forward + turn * self._centres
        moving = speeds >= boom.min_speed_m_s * 1000
        self._mark_passed(self._odometry.pose_at(now_s), bool(moving.any()))
        pose = self._odometry.pose_at(now_s + boom.lag_s)
        steps = math.ceil(max(speeds.max(), 0) * (SPAN_S + boom.min_pulse_s) / CELL_MM) + 2

        margin = math.ceil(boom.margin_mm / CELL_MM)
        weeds = self._lanes(self._map.weed_cover, pose, self._weed_half_mm, steps, margin)
        wanted = _stretched(weeds, margin)[:, margin : margin + steps]
        if not wanted.any():
            self._note_weeds(now_s, pose, speeds, wanted, wanted)
            return []
        allowed = ~self._lanes(self._passed, pose, 0, steps, 0) & moving[:, None]
        if boom.spare_crop:
            allowed &= self._clear_of_crop(pose, steps)
        pulses: list[Command] = []
        for nozzle in np.flatnonzero((wanted & allowed).any(axis=1)).tolist():
            pulses += self._pulses(nozzle, now_s, CELL_MM / speeds[nozzle], wanted[nozzle], allowed[nozzle])
        self._note_weeds(now_s, pose, speeds, wanted, allowed)
        return pulses

    def _pulses(
        self, nozzle: int, now_s: float, step_s: float, wanted: np.ndarray, allowed: np.ndarray
    ) -> list[Pulse]:
        """A valve can be neither open nor shut for less than the minimum pulse."""
        shortest, pulses = self._boom.min_pulse_s, []
        step_s = float(step_s)
        for first, last in _runs(allowed):
            begins_s, ends_s = now_s + first * step_s, now_s + last * step_s
            for start, end in _runs(wanted[first:last]):
                on_s, off_s = begins_s + start * step_s, min(begins_s + end * step_s, now_s + SPAN_S)
                open_until = self._open[nozzle][-1][1]
                if on_s - open_until < shortest and open_until >= begins_s:
                    # Carry the opening on, in time for the valve not to drop.
                    if off_s <= open_until or open_until > now_s + LEAD_S + TICK_S:
                        continue
                    on_s = open_until
                else:
                    on_s = max(on_s - max(shortest - (off_s - on_s), 0) / 2, begins_s, open_until + shortest)
                    if on_s > now_s + LEAD_S or on_s >= off_s or on_s + shortest > ends_s:
                        continue
                    off_s = max(off_s, on_s + shortest)
                pulses.append(Pulse(nozzle, on_s, off_s))
                self._open[nozzle].append((on_s, off_s))
        return pulses

    def _lanes(self, grid: GroundGrid, pose: Pose, half_mm: float, steps: int, extra: int) -> np.ndarray:
        """Where a grid is set within `half_mm` of each nozzle's line, with extra steps at both ends."""
        left = self._centres[0] - half_mm
        starts = ((self._centres - self._centres[0]) / CELL_MM + 0.5).astype(int)
        width = max(round(2 * half_mm / CELL_MM), 1)
        strip = grid.lift(
            pose, left, self._boom.y_mm - extra * CELL_MM, starts[-1] + width, steps + 2 * extra
        )
        grown = cv2.dilate((strip > 0).view(np.uint8), np.ones((1, width), np.uint8), anchor=(0, 0))
        return np.ascontiguousarray(grown[:, starts].T).view(bool)

    def _clear_of_crop(self, pose: Pose, steps: int) -> np.ndarray:
        extra = math.ceil(self._buffer_mm / CELL_MM) + 1
        crop = self._lanes(self._map.crop, pose, self._crop_half_mm, steps, extra)
        # Only steps near the buffer's edge need measuring.
        clear = ~_stretched(crop, extra - 2)
        doubtful = clear & _stretched(crop, extra)
        # Lanes are already as wide as fan and buffer, so end to end they make one row of cover.
        places = np.flatnonzero(doubtful)
        points = np.column_stack([places + 0.5, np.full(len(places), 0.5)])
        clear[doubtful] = clear_of_crop(Cover(crop.reshape(1, -1)), points, self._buffer_mm / CELL_MM)
        return clear[:, extra:-extra]

    def _mark_passed(self, pose: Pose, spraying: bool) -> None:
        """Ground is sprayed on the first pass only, however the machine shunts."""
        left, y, right, _ = self._boom.reach_mm
        ends = np.array([pose.ground_point(left, y - 2 * CELL_MM), pose.ground_point(right, y - 2 * CELL_MM)])
        self._passed.follow(pose)
        if spraying and self._last_ends is not None:
            self._passed.fill(np.concatenate([ends, self._last_ends[::-1]]), 1)
        self._last_ends = ends

    def _note_weeds(
        self, now_s: float, pose: Pose, speeds: np.ndarray, wanted: np.ndarray, allowed: np.ndarray
    ) -> None:
        """Record in the map what becomes of the weeds whose turn it is."""
        boom, table = self._boom, self._map.plants
        x, y = (pose.to_machine(table["ground_mm"]) - boom.reach_mm[:2]).T
        due = (
            (y >= 0)
            & (y < max(speeds.max() * LEAD_S, CELL_MM))
            & (x >= 0)
            & (x < boom.nozzles * boom.pitch_mm)
        )
        for row in np.flatnonzero(due & ~table["treated"] & ~table["protected"]).tolist():
            nozzle = int(x[row] / boom.pitch_mm)
            if speeds[nozzle] < boom.min_speed_m_s * 1000:
                table["reason"][row] = Reason.TOO_SLOW
                continue
            time_s = now_s + y[row] / speeds[nozzle]
            if any(on_s <= time_s <= off_s for on_s, off_s in self._open[nozzle]):
                table["treated"][row] = True
            elif not wanted[nozzle].any():  # a later view took its cover back
                table["reason"][row] = table["reason"][row] or Reason.UNSURE
            elif boom.spare_crop and not allowed[nozzle].all():
                table["reason"][row] = Reason.NEAR_CROP


def _stretched(lanes: np.ndarray, steps: int) -> np.ndarray:
    return cv2.dilate(lanes.view(np.uint8), np.ones((1, 2 * steps + 1), np.uint8)).view(bool)


def _runs(flags: np.ndarray) -> list[tuple[int, int]]:
    """The start and end of each stretch of True."""
    return [run.span() for run in _TRUE.finditer(flags.tobytes())]

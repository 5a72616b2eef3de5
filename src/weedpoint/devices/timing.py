"""Turning timed commands into calls of a driver. The caller brings the clock."""

import math
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from weedpoint.devices import driver
from weedpoint.ground import rig
from weedpoint.ground.marks import to_device
from weedpoint.treat.commands import Action, Point, Pulse, Reason, Shot, Steer, Stop

REFRESH_S = 0.1  # valves are set again this often, which finds a dead link and feeds a board's watchdog
CLEAR_S = 0.03  # but not this near an edge, which a slow link would delay
POLL_S = 0.004
MAX_STRAY_MM = 1.0  # a shot is dropped if its stem has moved this far from a head that came late
MIN_DOSE_SHARE = 0.8  # a late shot still ends on time; with less than this left, it counts as cut short


@dataclass(frozen=True)
class Edge:
    """An output was switched."""

    output: int
    on: bool
    planned_s: float
    time_s: float


@dataclass(frozen=True)
class Missed:
    """A shot was not fired in full."""

    weed: int
    reason: Reason


Report = Callable[[Edge | Missed], None]


class ValveTimer:
    delay_s = 0.0

    def __init__(self, valves: driver.Valves, nozzles: int, report: Report) -> None:
        self._valves, self._report = valves, report
        self._pulses: list[Pulse] = []
        self._opened = [False] * nozzles
        self._set_s = -math.inf

    def add(self, command: Action) -> None:
        assert isinstance(command, Pulse)
        self._pulses.append(command)

    def step(self, now_s: float) -> float:
        """Do what is due, and return when to be called again. A late pulse is shortened, never shifted."""
        ended = {pulse.nozzle: pulse.off_s for pulse in self._pulses if pulse.off_s <= now_s}
        self._pulses = [pulse for pulse in self._pulses if pulse.off_s > now_s]
        begun = {pulse.nozzle: pulse.on_s for pulse in self._pulses if pulse.on_s <= now_s}
        opened = [nozzle in begun for nozzle in range(len(self._opened))]
        edge_s = min((p.on_s if p.on_s > now_s else p.off_s for p in self._pulses), default=math.inf)
        refresh_s = self._set_s + REFRESH_S * (1 if edge_s - now_s > CLEAR_S else 2)
        if opened != self._opened or now_s >= refresh_s:
            self._valves.set(opened)
            for nozzle, (before, on) in enumerate(zip(self._opened, opened, strict=True)):
                if on != before:
                    self._report(Edge(nozzle, on, (begun if on else ended)[nozzle], now_s))
            self._opened, self._set_s, refresh_s = opened, now_s, now_s + REFRESH_S
        return min(edge_s, refresh_s)

    def off(self, fault: bool) -> None:
        """It may be called again if it fails."""
        self._valves.set([False] * len(self._opened))
        self._valves.close()


class LaserTimer:
    def __init__(self, device: driver.Laser, index: int, laser: rig.Laser, report: Report) -> None:
        assert laser.calibration
        self.delay_s = device.delay_s
        self._device, self._index, self._laser, self._report = device, index, laser, report
        self._calibration = laser.calibration
        self._shots: deque[Shot] = deque()  # the first is being aimed or fired
        self._changes: list[Steer | Stop] = []
        left, rear, right, front = laser.reach_mm
        self._at_mm = min(max(laser.x_mm, left), right), min(max(laser.y_mm, rear), front)
        self._aimed: tuple[float, Point] | None = None  # when and where the head will have settled
        self._lit = False

    def park(self) -> None:
        """Send the head to where the planner takes it to start."""
        self._device.aim(self._in_device(self._at_mm))

    def add(self, command: Action) -> None:
        if isinstance(command, Steer | Stop):
            self._changes.append(command)
        else:
            assert isinstance(command, Shot)
            self._shots.append(command)

    def step(self, now_s: float) -> float:
        """Do what is due, and return when to be called again."""
        arrived, beam_s = self._device.poll(), now_s + self.delay_s
        while self._changes:
            self._change(self._changes.pop(0), beam_s)
        while self._shots and self._shots[0].off_s <= beam_s:
            self._drop(None if self._lit else Reason.NO_TIME)
        due_s = self._advance(self._shots[0], beam_s, arrived) if self._shots else math.inf
        return min(due_s - self.delay_s, now_s + POLL_S)

    def off(self, fault: bool) -> None:
        with closing(self._device):
            if fault:
                self._device.off()
        while self._shots:
            self._drop(Reason.CUT_SHORT if self._lit else Reason.DISARMED)

    def _advance(self, shot: Shot, beam_s: float, arrived: bool) -> float:
        if self._lit:
            return shot.off_s
        if self._aimed is None:
            return shot.move_s if beam_s < shot.move_s else self._aim(shot, beam_s)
        settled_s, aimed_mm = self._aimed
        if beam_s < settled_s:
            return settled_s
        if math.dist(aimed_mm, shot.point_at(beam_s)) > MAX_STRAY_MM:
            self._drop(Reason.NO_TIME)
            return beam_s
        if not arrived:
            return math.inf
        self._fire(shot, beam_s)
        self._report(Edge(self._index, True, shot.on_s, beam_s))
        if shot.off_s - beam_s < MIN_DOSE_SHARE * (shot.off_s - shot.on_s):
            self._report(Missed(shot.weed, Reason.CUT_SHORT))
        return shot.off_s

    def _aim(self, shot: Shot, beam_s: float) -> float:
        """The way is timed from where the head really is: the planner does not know of refused shots."""
        laser = self._laser
        way_s = laser.settle_s + math.dist(self._at_mm, shot.from_mm) / laser.slew_mm_s
        settled_s = min(max(shot.on_s, beam_s + way_s), shot.off_s)
        self._at_mm = shot.point_at(settled_s)
        self._aimed = settled_s, self._at_mm
        self._device.aim(self._in_device(self._at_mm))
        return settled_s

    def _fire(self, shot: Shot, beam_s: float) -> None:
        start_mm, self._at_mm, self._lit = shot.point_at(max(beam_s, shot.on_s)), shot.to_mm, True
        self._device.fire(self._in_device(start_mm), self._in_device(shot.to_mm), shot.off_s - beam_s)

    def _change(self, change: Steer | Stop, beam_s: float) -> None:
        index = next((i for i, shot in enumerate(self._shots) if shot.weed == change.weed), None)
        if index is None:
            return
        shot, lit = self._shots[index], self._lit and index == 0
        if isinstance(change, Steer) and change.off_s <= shot.off_s and (self._device.steers or not lit):
            self._shots[index] = replace(change, move_s=shot.move_s)
            if lit and beam_s < change.off_s:
                self._fire(change, beam_s)
            elif index == 0 and self._aimed and math.dist(self._aimed[1], change.from_mm) > MAX_STRAY_MM / 2:
                self._aimed = None
        elif index:
            del self._shots[index]
        else:
            if lit:
                self._device.stop()
            self._drop(Reason.CUT_SHORT if isinstance(change, Steer) else None)

    def _drop(self, reason: Reason | None) -> None:
        shot, self._aimed, self._lit = self._shots.popleft(), None, False
        if reason is not None:
            self._report(Missed(shot.weed, reason))

    def _in_device(self, point_mm: Point) -> Point:
        x, y = to_device(self._calibration, np.array([point_mm]))[0].tolist()
        return x, y

"""Pulsing one output at a time, under the same guard as a run."""

import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from weedpoint.devices.driver import DeviceError
from weedpoint.devices.outputs import NOT_OFF, Outputs
from weedpoint.devices.timing import Edge
from weedpoint.errors import InputError
from weedpoint.ground.rig import LaserCalibration, Rig
from weedpoint.treat.commands import TICK_S, Point, Pulse, Shot

PAUSE_S = 0.7  # around each pulse, so that a person can tell them apart


def output_names(rig: Rig) -> list[str]:
    return [f"nozzle {index}" for index in range(rig.boom.nozzles)] if rig.boom else list(rig.tools)


def rig_for_test(rig: Rig, outputs: list[int], seconds: float, at: Point | None) -> Rig:
    """The rig with only what the test needs. With `at`, every point of a laser's reach maps to that one."""
    limit_s = rig.safety.max_open_s if rig.boom else min(rig.lasers[index].max_dwell_s for index in outputs)
    if seconds > limit_s:
        raise InputError(f"--seconds is over its cap of {limit_s:g}")
    if rig.boom and not rig.boom.device:
        raise InputError("give boom.device")
    if at and (rig.boom or len(outputs) > 1):
        raise InputError("--at is for one laser; choose it with --only")
    lasers = []
    for index in outputs if rig.lasers else ():
        laser = rig.lasers[index]
        if not laser.device:
            raise InputError(f"give lasers[{index}].device")
        if bool(at) == bool(laser.calibration):
            cure = (
                "remove its calibration to burn new marks" if at else "it has no calibration; give --at X Y"
            )
            raise InputError(f"lasers[{index}]: {cure}")
        if at:
            left, rear, right, front = laser.reach_mm
            outline = ((left, rear), (right, rear), (right, front), (left, front))
            fixed = LaserCalibration(to_device=(at, (0, 0), (0, 0)), outline_mm=outline, error_mm=0)
            laser = laser.model_copy(update={"calibration": fixed})
        lasers.append(laser)
    return rig.model_copy(update={"lasers": tuple(lasers)})


def pulse_each(rig: Rig, outputs: list[int], seconds: float, announce: Callable[[int], None]) -> None:
    """`rig` comes from `rig_for_test`."""
    zero_s = time.monotonic()
    with closing(Outputs(rig, zero_s)) as armed:
        for turn, output in enumerate(outputs):
            announce(output)
            now_s = time.monotonic() - zero_s
            command = _command(rig, turn if rig.lasers else output, now_s, seconds)
            armed.send([command])
            while time.monotonic() < zero_s + command.off_s + PAUSE_S / 2 and not armed.halted:
                time.sleep(TICK_S)
                armed.send([])
            if armed.halted:
                break
            if not any(isinstance(report, Edge) for report in armed.reports):
                raise DeviceError(f"output {output} was not ready in time")
            armed.reports.clear()
    if armed.halted and armed.halted.fault:
        raise DeviceError(f"{armed.halted.fault}. {NOT_OFF}" if armed.failed_to_stop else armed.halted.fault)


def _command(rig: Rig, index: int, now_s: float, seconds: float) -> Pulse | Shot:
    on_s = now_s + PAUSE_S / 2
    if rig.boom:
        return Pulse(index, on_s, on_s + seconds)
    laser = rig.lasers[index]
    assert laser.calibration
    left, rear, right, front = laser.reach_mm
    on_s += (right - left + front - rear) / laser.slew_mm_s + laser.settle_s
    x, y = np.mean(laser.calibration.outline_mm, axis=0).clip((left, rear), (right, front)).tolist()
    return Shot(index, 0, now_s, on_s, on_s + seconds, (x, y), (x, y))

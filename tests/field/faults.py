"""An armed machine with its outputs on, and each fault that can befall it.

The tests run these with patient time limits. benchmarks/faults.py times them with the defaults.
"""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import numpy as np
from devices.bench import network_camera, relay_board, satellite_receiver, until
from devices.fake_lasers import ether_dream, grbl_board
from field.machine import logged, running, sprayer, write_rig
from treat.plots import plants, rig

from weedpoint import Detector, Role
from weedpoint.field.live import Run
from weedpoint.field.records import Seen
from weedpoint.field.setup import prepare

PATIENT = {"frame_timeout_s": 10, "speed_timeout_s": 10, "program_timeout_s": 10}
SIZE = (320, 240)
FRAME = np.full((240, 320, 3), (60, 90, 120), np.uint8)
FRAME[:, 100:220] = (40, 170, 60)  # a strip of weed without end, which holds valves open


class Moody(Detector):
    """It sees weed everywhere, until it is told to hang or to fail."""

    classes, threshold, crop_margin_px = plants([], [], []).classes, 0.5, 0
    mood = "well"

    def find(self, frame, zoom, min_score):
        self.called_s = time.monotonic()
        until(lambda: self.mood != "hanging", 60)
        if self.mood == "failing":
            raise RuntimeError("a bug")
        return plants([(160, 120)], [230], [Role.WEED])


@contextmanager
def machine_parts(folder, safety, driver=None):
    with relay_board() as board, network_camera([FRAME], 20) as camera, satellite_receiver(0.5) as receiver:
        device = board.device | {"timeout_s": 2 if safety else 0.08} | (driver or {})
        settings = sprayer(
            fps=20,
            size=SIZE,
            model="green",
            crop={"treat_all_green": True},
            camera={"source": camera.address},
            motion={"source": "speed"},
            position={"device": receiver.device},
            boom={"device": device, "y_mm": -150, "margin_mm": 100},
            safety=safety,
        )
        yield SimpleNamespace(rig=write_rig(folder, settings), board=board, camera=camera, receiver=receiver)


def _await_spray(board):
    until(lambda: board.any_on, 60)
    time.sleep(0.2 + time.monotonic() % 0.1)  # into steady spraying, at no fixed phase


def _off_s(board):
    until(lambda: not board.any_on)
    return board.edges[-1][0]


def within(folder, fault, safety):
    """A fault that the run outlives. Returns its message, the time to all-off, and whether it stayed off."""
    flag = folder / "flag"
    extra = {"interlock": {"driver": "file", "path": str(flag)}} if fault == "interlock" else {}
    driver = {"driver": "hanging", "path": str(flag)} if fault == "driver hangs" else None
    with (
        machine_parts(folder, safety | extra, driver) as parts,
        ThreadPoolExecutor(1) as pool,
        ExitStack() as end,
    ):
        board, camera, receiver = parts.board, parts.camera, parts.receiver
        setup = prepare(parts.rig, arm=True)
        setup.detector = detector = Moody()
        run = Run(setup, folder)
        driving = pool.submit(run.drive)
        end.callback(run.stop)
        _await_spray(board)
        assert run.status().armed
        began_s = time.monotonic()
        camera.working = fault != "camera lost"
        detector.mood = {"detector hangs": "hanging", "exception": "failing"}.get(fault, "well")
        receiver.mode = {"fix lost": "void", "receiver silent": "silent", "reversing": "reverse"}.get(
            fault, "good"
        )
        board.refusals = int(fault == "device error")
        if fault in ("interlock", "driver hangs"):
            flag.touch()
        if number := {"guard killed": signal.SIGKILL, "guard frozen": signal.SIGSTOP}.get(fault):
            os.kill(run.outputs.process.pid, number)
        message = until(lambda: run.status().fault)
        off_s = _off_s(board)
        # Where the fault first shows in a message or a frame, time counts from that one.
        shown_s = receiver.failed_s or getattr(board, "refused_s", None)
        began_s = detector.called_s if fault == "exception" else shown_s or began_s

        edges, frames = len(board.edges), run.status().frames
        camera.working, detector.mood, receiver.mode = True, "well", "good"
        flag.unlink(missing_ok=True)
        until(lambda: driving.done() or run.status().frames > frames + 8)
        stayed_off = len(board.edges) == edges and not run.status().armed
    return SimpleNamespace(
        message=message, seconds=off_s - began_s, stayed_off=stayed_off, error=driving.exception()
    )


def signalled(folder, number, safety):
    """The whole command, with a signal to its process group."""
    with machine_parts(folder, safety) as parts, running(folder, "--arm", start_new_session=True) as process:
        _await_spray(parts.board)
        until(lambda: logged(folder, Seen))
        began_s = time.monotonic()
        os.killpg(process.pid, number)
        seconds, edges = _off_s(parts.board) - began_s, len(parts.board.edges)
        if number == signal.SIGSTOP:
            time.sleep(safety.get("program_timeout_s", 0) + 0.5)
            os.killpg(process.pid, signal.SIGCONT)
            until(lambda: "DISARMED" in (folder / "stderr").read_text())
            process.terminate()
        printed = process.communicate()[0]
        status = json.loads(printed) if printed else None
        stayed_off = len(parts.board.edges) == edges
    return SimpleNamespace(seconds=seconds, code=process.returncode, status=status, stayed_off=stayed_off)


_FIRE = """
import sys, time
from weedpoint.devices.outputs import Outputs
from weedpoint.ground.rig import Rig
from weedpoint.treat.commands import Shot
outputs = Outputs(Rig.model_validate_json(sys.argv[1]), 0)
print(outputs.process.pid, flush=True)
now = time.monotonic()
outputs.send([Shot(0, 0, now, now + 0.3, now + 0.3 + float(sys.argv[2]), (0, -500), (0, -500))])
try:
    while True:
        time.sleep(0.015)
        outputs.send([])
except KeyboardInterrupt:
    outputs.close("a fault")
"""
CALIBRATION = {
    "to_device": [(0, 0), (1000, 0), (0, 1000)],
    "outline_mm": [(-500, -700), (500, -700), (500, -300), (-500, -300)],
    "error_mm": 0,
}


def mid_shot(kind, fault, safety, shot_s):
    """The time for which a laser stays lit after a fault, or after a kill of one process or both."""
    with grbl_board() if kind == "grbl" else ether_dream("pings" if safety else "real time") as laser:
        settings = rig(
            "gantry", lasers={"calibration": CALIBRATION, "device": laser.device, "max_dwell_s": 30}
        )
        settings = settings.model_copy(update={"safety": settings.safety.model_copy(update=safety)})
        command = [sys.executable, "-c", _FIRE, settings.model_dump_json(), str(shot_s)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                guard = int(process.stdout.readline())
                until(lambda: laser.lit)
                began_s = time.monotonic()
                if fault == "both killed":
                    os.kill(guard, signal.SIGKILL)
                process.send_signal(signal.SIGINT if fault == "fault" else signal.SIGKILL)
                until(lambda: not laser.lit, shot_s + 20)
                process.wait()
            finally:
                process.kill()
        return laser.beam[-1][0] - began_s

"""The live loop. This thread only plans: frames, detection, the log and the outputs each run beside it."""

import math
import statistics
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from weedpoint.devices.outputs import NOT_OFF, Outputs
from weedpoint.devices.timing import Missed
from weedpoint.field.assemble import model_margin_mm, weeder_for
from weedpoint.field.feeds import Detected, Ended, Feeds, News
from weedpoint.field.health import Health
from weedpoint.field.log import LogWriter, rig_for_log
from weedpoint.field.pilot import Pilot
from weedpoint.field.process import prompt_threads
from weedpoint.field.records import End, Fault, Planned, Position, Speed, Start, Switched, Tuned, pack_view
from weedpoint.field.setup import Setup
from weedpoint.ground.zones import FAR_M
from weedpoint.treat.commands import TICK_S, Pulse, Shot

AHEAD_S = 0.01  # plans are made this early, so that no command is late for its trip to the device
STEP_S = TICK_S / 2  # between looks for faults
RATE_OVER_S = 3
UNFAMILIAR = "A frame is unlike the photos that the model learned from. Nothing in such frames is treated."


@dataclass(frozen=True)
class Status:
    armed: bool
    waiting: str | None  # why treatment has not begun
    fault: str | None  # the first
    seconds: float
    frames: int
    frames_dropped: int
    frames_unfamiliar: int  # nothing in them is treated
    fps: float
    latency_ms: float | None  # the median of late, from capture until the plants are in the map
    speed_m_s: float
    weeds: dict[str, int]  # by outcome
    log: str
    log_lines_lost: int


class Run:
    """A fault disarms it for good. It then goes on watching and logging."""

    def __init__(self, setup: Setup, logs: Path, watch: Callable[[], str | None] = lambda: None) -> None:
        """This opens the outputs, if the setup is armed. `watch` is asked often for faults of its own."""
        rig, detector = setup.rig, setup.detector
        self.notices: deque[str] = deque(maxlen=100)
        self.threshold = detector.threshold  # any thread may change it
        self.newest: dict[int, Detected] = {}  # by camera, for showing
        self.busy_until_s = [-math.inf] * (rig.boom.nozzles if rig.boom else len(rig.lasers))
        self._watch, self._model_threshold = watch, detector.threshold
        self._setup, self._zero_s, utc = setup, time.monotonic(), datetime.now(UTC).isoformat()
        self._stopped = self._warned = False
        self._fault: str | None = None
        self._trouble: tuple[float, str] = (-math.inf, "")
        self._frames, self._unfamiliar, self._recent = 0, 0, deque[tuple[float, float]](maxlen=200)
        self.health = Health(rig, needs_speed=rig.motion.source == "speed" and setup.receiver is not None)
        self._waiting: str | None = "starting"
        self._steady = rig.motion.source == "fixed" or (rig.motion.source == "speed" and not setup.receiver)
        self._feeds = Feeds(setup, self._zero_s, self.health.captured_s)
        weeder, zones = weeder_for(rig, detector), setup.zones and setup.zones.document
        about = detector.classes, float(detector.threshold), float(model_margin_mm(rig, detector))
        self.outputs = Outputs(rig, self._zero_s) if setup.armed else None
        self.log = LogWriter(logs, Start(0, 1, utc, setup.armed, rig_for_log(rig), zones, *about))
        self._pilot = Pilot(weeder, setup.zones, self.log.write)
        self._ahead_s = AHEAD_S + (self.outputs.delay_s if self.outputs else 0)

    def stop(self) -> None:
        """End the run. Safe from any thread and from a signal handler."""
        self._stopped = True

    def drive(self, seconds: float = math.inf) -> Status:
        """Until `stop`, the end of a recording or the time given. However it ends, outputs go off first."""
        with ExitStack() as ending:
            ending.enter_context(prompt_threads())
            for last_first in (self.log.close, self._feeds.close, self._finish):
                ending.callback(last_first)
            try:
                self._loop(seconds)
            except BaseException as error:
                self._note_fault(self._now(), f"the run failed: {type(error).__name__}")
                raise
        return self.status()

    def status(self) -> Status:
        now_s = self._now()
        recent = [frame for frame in self._recent.copy() if now_s - frame[0] < RATE_OVER_S]
        span_s = recent[-1][0] - recent[0][0] if recent else 0
        return Status(
            armed=bool(self.outputs and not self.outputs.halted),
            waiting=self._waiting,
            fault=self._fault,
            seconds=now_s,
            frames=self._frames,
            frames_dropped=self._feeds.dropped,
            frames_unfamiliar=self._unfamiliar,
            fps=(len(recent) - 1) / span_s if span_s else 0,
            latency_ms=1000 * statistics.median(latency_s for _, latency_s in recent) if recent else None,
            speed_m_s=float(self._pilot.weeder.odometry.velocity[1]) / 1000,
            weeds=dict(+self._pilot.outcomes.copy()),
            log=str(self.log.folder),
            log_lines_lost=self.log.lost,
        )

    def _now(self) -> float:
        return time.monotonic() - self._zero_s

    def _loop(self, seconds: float) -> None:
        """Plans fall on a simulation's own ticks, so that both decide alike at the edge of a buffer."""
        start_s, last_tick = (began_s := time.monotonic()) - self._zero_s, -1
        self._keep_speed(start_s)
        self._feeds.start(began_s)
        while not self._stopped and self._now() < start_s + seconds:
            for _ in range(self._feeds.news.qsize()):
                self._take(self._feeds.news.get())
            self._hear_outputs()
            self._check_health(now_s := self._now())
            self._keep_threshold(now_s)
            tick, commands = int((now_s + self._ahead_s - start_s) / TICK_S), []
            if tick > last_tick and not self._waiting:
                self._keep_speed(now_s)
                last_tick, commands = tick, self._pilot.take(Planned(start_s + tick * TICK_S))
            if self.outputs:
                self.outputs.send(commands)
            for command in commands:
                if isinstance(command, Pulse | Shot):
                    output = command.nozzle if isinstance(command, Pulse) else command.laser
                    self.busy_until_s[output] = command.off_s
            time.sleep(STEP_S - (self._now() + self._ahead_s - start_s) % STEP_S)

    def _check_health(self, now_s: float) -> None:
        if outside := self._watch():
            self._note_fault(now_s, outside)
        trouble = self.health.fault(now_s)
        if self._waiting:
            self._waiting = trouble
        elif trouble:
            self._note_fault(now_s, trouble)

    def _keep_threshold(self, now_s: float) -> None:
        if (threshold := self.threshold) != self._pilot.weeder.map.weed_threshold:
            self._setup.detector.min_score = self._model_threshold  # or doubtful crops would go unseen
            self._setup.detector.threshold = threshold
            self._pilot.take(Tuned(now_s, threshold))

    def _keep_speed(self, now_s: float) -> None:
        if self._steady:
            self._pilot.take(Speed(now_s, self._setup.rig.motion.speed_m_s))

    def _take(self, news: News) -> None:
        if isinstance(news, Exception):
            raise news
        if isinstance(news, Ended):
            self.stop()
        elif isinstance(news, Fault):
            self._note_fault(self._now(), news.why)
        elif isinstance(news, Detected):
            self._see(news)
        else:
            self._pilot.take(news)
        if isinstance(news, Position):
            if (speed_m_s := self.health.speed_of(news.t, news.fix)) is not None:
                self._pilot.take(Speed(news.t, speed_m_s))
            if self._pilot.gate.zone_distance_m > FAR_M:
                far = f"every zone is over {FAR_M // 1000} km away; GeoJSON has the longitude first"
                self._note_fault(self._now(), far)

    def _see(self, news: Detected) -> None:
        view, weeder = news.view, self._pilot.weeder
        weeder.see(view)
        now_s = self._now()
        pose = weeder.odometry.pose_at(view.capture_s) if weeder.odometry.covers(view.capture_s) else None
        self.health.detected_s[view.camera], self.newest[view.camera] = view.capture_s, news
        self._frames += 1
        if view.plants.unfamiliar and not self._unfamiliar:
            self.notices.append(UNFAMILIAR)
        self._unfamiliar += view.plants.unfamiliar
        self._recent.append((now_s, now_s - view.capture_s))
        self.log.write(partial(pack_view, view, news.detect_s, now_s - view.capture_s, pose))
        if news.keep:
            self.log.keep_frame(view.camera, view.capture_s, news.frame)

    def _hear_outputs(self) -> None:
        if not (outputs := self.outputs):
            return
        while outputs.reports:
            if isinstance(report := outputs.reports.popleft(), Missed):
                self._pilot.missed(report.weed, report.reason)
            else:
                self.log.write(
                    Switched(report.time_s, report.output, report.on, report.time_s - report.planned_s)
                )
        if outputs.halted and not self._fault:
            if outputs.halted.fault:
                self._note_fault(self._now(), outputs.halted.fault)
            else:
                self.stop()
        if outputs.failed_to_stop and not self._warned:
            self._warned = True
            self.notices.append(NOT_OFF)
            self.log.write(Fault(self._now(), NOT_OFF))

    def _note_fault(self, now_s: float, why: str) -> None:
        if self.outputs:
            self.outputs.halt(why)
            self._pilot.gate.disarmed = True
        lasts = why == self._trouble[1] and now_s - self._trouble[0] < 2
        self._trouble = now_s, why
        if not lasts:
            self.log.write(Fault(now_s, why))
        if not self._fault:
            self._fault = why
            told = "DISARMED: {}. Start it again to arm." if self.outputs else "This would disarm: {}."
            self.notices.append(told.format(why))

    def _finish(self) -> None:
        if self.outputs:
            self.outputs.close()
        now_s = self._now()
        self._hear_outputs()
        self._pilot.finish()
        self.log.write(End(now_s))

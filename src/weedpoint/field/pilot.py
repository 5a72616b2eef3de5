"""The Weeder behind its gate, with an account of every weed. A live run and a replay share it."""

from collections import Counter
from collections.abc import Callable

from weedpoint.field.records import TREATED, Commanded, Input, Located, Position, Record, Speed, Tuned, Weed
from weedpoint.ground.zones import Zones
from weedpoint.treat.commands import Action, Command, Point, Pulse, Reason, Skip, Steer, Stop, to_record
from weedpoint.treat.gate import Gate
from weedpoint.treat.weeder import Weeder


class Pilot:
    """It has no clock and no I/O. What it decides goes to `record`."""

    def __init__(self, weeder: Weeder, zones: Zones | None, record: Callable[[Record], None]) -> None:
        self.weeder, self.gate = weeder, Gate(weeder.rig, zones)
        self.outcomes: Counter[str] = Counter()
        self._record, self._now_s = record, 0.0
        self._told: dict[int, str] = {}  # of the weeds in the map
        self._refused: dict[int, tuple[float, Reason]] = {}  # nozzle: until when, and why

    def take(self, event: Input) -> list[Action]:
        """Returns the commands that may go to the devices."""
        self._record(event)
        if isinstance(event, Speed):
            self.weeder.move(event.t, event.speed_m_s)
        elif isinstance(event, Located):
            self.weeder.locate(event.t, event.pose)
        elif isinstance(event, Position):
            self.gate.place(event.t, event.fix)
        elif isinstance(event, Tuned):
            self.weeder.map.weed_threshold = event.threshold
        else:
            return self._plan(event.t)
        return []

    def missed(self, weed: int, reason: Reason) -> None:
        """A device could not fire a shot in full."""
        self._tell(weed, reason.text)

    def finish(self) -> None:
        for skip in self.weeder.finish(self._now_s):
            self._screen(skip)

    def _plan(self, now_s: float) -> list[Action]:
        self._now_s = now_s
        allowed = [action for command in self.weeder.plan(now_s) if (action := self._screen(command))]
        if self.weeder.rig.boom:
            self._tell_sprayed()
        if len(self._told) > 2 * len(table := self.weeder.map.plants):
            kept = set(table["id"].tolist())
            self._told = {weed: outcome for weed, outcome in self._told.items() if weed in kept}
        return allowed

    def _screen(self, command: Command) -> Action | None:
        if isinstance(command, Skip):
            self._tell(command.weed, command.reason, command.ground_mm)
            return None
        reason = self.gate.refusal(command, self._now_s, self.weeder.odometry.velocity[1] / 1000)
        self._record(Commanded(self._now_s, to_record(command), None if reason is None else reason.text))
        if isinstance(command, Pulse):
            if reason is not None:
                self._refused[command.nozzle] = command.off_s, reason
        elif isinstance(command, Stop):
            self._tell(command.weed, Reason.CUT_SHORT.text)
        elif not isinstance(command, Steer):
            self._tell(command.weed, TREATED if reason is None else reason.text)
        elif reason is not None and self._told.get(command.weed) == TREATED:
            return self._screen(Stop(command.laser, command.weed, self._now_s))
        return command if reason is None else None

    def _tell_sprayed(self) -> None:
        """The planner marks a weed when its pulse is due, whether or not the gate let that pass."""
        boom, table = self.weeder.rig.boom, self.weeder.map.plants
        assert boom
        for row in table["treated"].nonzero()[0].tolist():
            if (weed := int(table["id"][row])) in self._told:
                continue
            x, _ = self.weeder.odometry.pose_at(self._now_s).machine_point(*table["ground_mm"][row])
            refused = self._refused.get(int((x - boom.reach_mm[0]) / boom.pitch_mm))
            self._tell(weed, refused[1].text if refused and refused[0] >= self._now_s else TREATED)

    def _tell(self, weed: int, outcome: str, ground_mm: Point | None = None) -> None:
        if ground_mm is None:
            if (row := self.weeder.map.row_of(weed)) is None:
                return
            ground_mm = tuple(self.weeder.map.plants["ground_mm"][row].tolist())
        if weed in self._told:
            self.outcomes[self._told[weed]] -= 1
        self._told[weed] = outcome
        self.outcomes[outcome] += 1
        x, y = self.weeder.odometry.pose_at(self._now_s).machine_point(*ground_mm)
        self._record(Weed(self._now_s, weed, outcome, ground_mm, (x, y)))

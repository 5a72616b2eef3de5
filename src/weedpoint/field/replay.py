"""A logged run, put through another rig."""

from collections import Counter
from pathlib import Path

from weedpoint.errors import InputError
from weedpoint.field.log import LogReader
from weedpoint.field.pilot import Pilot
from weedpoint.field.records import Commanded, Input, Record, Seen, Speed, Weed, unpack_view
from weedpoint.field.setup import read_machine
from weedpoint.treat.commands import Pulse, Shot, from_record
from weedpoint.treat.weeder import Weeder


class Tally:
    """The weeds by outcome, and how long outputs were on."""

    def __init__(self) -> None:
        self._weeds: dict[int, str] = {}
        self._on_s = 0.0

    def add(self, record: Record) -> None:
        if isinstance(record, Weed):
            self._weeds[record.weed] = record.outcome
        elif isinstance(record, Commanded) and not record.refused:
            command = from_record(record.command)
            if isinstance(command, Pulse) or type(command) is Shot:
                self._on_s += command.off_s - command.on_s

    @property
    def figures(self) -> dict[str, float]:
        return {**Counter(self._weeds.values()), "seconds on": self._on_s}


def replay_log(log: LogReader, rig_file: Path) -> tuple[dict[str, float], dict[str, float]]:
    """The figures as logged, and with this rig. Detections are the log's, and no fault disarms a replay."""
    rig, zones = read_machine(rig_file)
    if len(rig.cameras) != len(log.rig.cameras):
        raise InputError(f"{rig_file}: cameras: the log is of a rig with {len(log.rig.cameras)}")
    logged, replayed = Tally(), Tally()
    pilot = Pilot(Weeder(rig, log.start.threshold, log.start.model_margin_mm), zones, replayed.add)
    assumed = rig.motion.source == "fixed" and log.rig.motion.source != "frames"
    for record in log:
        logged.add(record)
        if isinstance(record, Seen):
            try:
                pilot.weeder.see(unpack_view(record, log.start.classes))
            except InputError as error:
                raise InputError(f"{rig_file}: cameras[{record.camera}]: {error}") from None
        elif isinstance(record, Speed) and assumed:
            pilot.take(Speed(record.t, rig.motion.speed_m_s))
        elif isinstance(record, Input):
            pilot.take(record)
    pilot.finish()
    return logged.figures, replayed.figures

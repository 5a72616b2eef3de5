"""All that a run needs, checked before any output is opened."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from weedpoint.detect.card import CARD
from weedpoint.detect.detector import Detector
from weedpoint.devices.cameras import Source, source_for
from weedpoint.devices.driver import DeviceError, Receiver, check_devices
from weedpoint.errors import InputError
from weedpoint.field.assemble import check_opt_in
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.rig import Rig
from weedpoint.ground.rig_file import read_rig
from weedpoint.ground.zones import Zones, read_zones
from weedpoint.treat.limits import speed_limits


@dataclass
class Setup:
    rig: Rig
    detector: Detector
    sources: list[Source]
    armed: bool = False
    zones: Zones | None = None
    receiver: Receiver | None = None
    notes: list[str] = field(default_factory=list)  # for the operator


def read_machine(rig_file: Path) -> tuple[Rig, Zones | None]:
    """A rig with its drivers' settings checked, and its zones."""
    rig = read_rig(rig_file)
    try:
        check_devices(rig)
    except InputError as error:
        raise InputError(f"{rig_file}: {error}") from None
    return rig, read_zones(_beside(rig_file, rig.safety.zones)) if rig.safety.zones else None


def prepare(
    rig_file: Path, sources: Sequence[str] = (), arm: bool = False, model: str | None = None
) -> Setup:
    """`sources` take the place of the rig's, one for each camera. `model` is for a dry run only."""
    rig, zones = read_machine(rig_file)
    if arm and model:
        raise InputError(f"{rig_file}: only the model that a rig names can be armed")
    if arm and (lack := next(iter(arming_lacks(rig)), None)):
        raise InputError(f"{rig_file}: to arm, {lack}")
    detector = Detector.load(model or model_of(rig, rig_file))
    if arm:
        check_opt_in(rig, rig_file, detector)
    setup = Setup(rig, detector, _sources(rig, rig_file, sources), arm, zones)
    for index, source in enumerate(setup.sources):
        try:
            frame = source.sample()
            lens = CameraMap(rig.cameras[index], frame.shape[1], frame.shape[0])
        except InputError as error:
            raise InputError(f"{rig_file}: cameras[{index}]: {error}") from None
        detector(frame, lens.mm_per_px)  # the first call at each size is slow
    if rig.position:
        try:
            setup.receiver = Receiver.open("position.device", rig.position.device)
        except DeviceError as error:
            if arm:
                raise InputError(f"{rig_file}: {error}") from None
            setup.notes.append(f"{error}. The run goes on without it.")
    if not (model or rig.model):
        setup.notes.append("The rig names no model, so this is the starter, which knows only beans.")
    setup.notes += [*detector.cautions(lens.mm_per_px), *_cautions(setup)]
    return setup


def model_of(rig: Rig, rig_file: Path) -> str | Path | None:
    """The model beside the rig, or else a built-in one's name. Never one in the working folder."""
    if not rig.model:
        return None
    beside = _beside(rig_file, rig.model)
    return beside if beside.exists() or Path(rig.model, CARD).exists() or "." in rig.model else rig.model


def arming_lacks(rig: Rig) -> list[str]:
    """What the rig must still be given before it may be armed."""
    lacks = [f"give {name}.device" for name, tool in rig.tools.items() if not tool.device]
    if not rig.model:
        lacks.insert(0, 'name the model above the first section: model = "FOLDER"')
    if rig.lasers and rig.rough_parts:
        lacks.append(f"measure {', '.join(rig.rough_parts)} with `weedpoint rig calibrate`")
    if rig.lasers and rig.motion.source == "fixed":
        lacks.append('set motion.source to "frames" or "speed": a laser cannot aim by a fixed speed')
    if not rig.position and rig.motion.source == "speed":
        others = '"frames" or "fixed"' if rig.boom else '"frames"'
        lacks.append(f"add a [position] that gives the speed, or set motion.source to {others}")
    if not rig.position and rig.safety.zones:
        lacks.append("add a [position], which safety.zones needs")
    return lacks


def _sources(rig: Rig, rig_file: Path, given: Sequence[str]) -> list[Source]:
    if given and len(given) != len(rig.cameras):
        raise InputError(f"{rig_file}: give --source once for each of its {len(rig.cameras)} cameras")
    sources = []
    for index, camera in enumerate(rig.cameras):
        if (name := given[index] if given else camera.source) is None or name == "":
            raise InputError(f"{rig_file}: cameras[{index}].source: name the camera there, or give --source")
        sources.append(source_for(name, camera, Path() if given else rig_file.parent))
    return sources


def _cautions(setup: Setup) -> list[str]:
    rig, notes = setup.rig, []
    if rig.motion.source == "fixed" or (rig.motion.source == "speed" and not setup.receiver):
        notes.append(f"No speed is measured: it is taken to be {rig.motion.speed_m_s:g} m/s throughout.")
    if setup.zones and not setup.receiver:
        notes.append("There are zones and no position, so nothing would be treated.")
    if setup.armed and not all(source.is_live for source in setup.sources):
        notes.append("The frames are a recording: outputs will fire whatever is under them.")
    if rig.motion.speed_m_s > (top := speed_limits(rig)[0]).speed_m_s:
        notes.append(f"The rig's speed is above the {top.speed_m_s:.3g} m/s that it can serve: {top.why}.")
    return notes


def _beside(rig_file: Path, name: str) -> Path:
    return rig_file.parent / Path(name).expanduser()

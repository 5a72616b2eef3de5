"""Rig files: the presets, reading one, and saving a calibration into one."""

import difflib
import re
import tomllib
from importlib.resources import files
from pathlib import Path

import tomlkit
from pydantic import ValidationError

from weedpoint.errors import InputError
from weedpoint.files import write_file
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.controls import without_secrets
from weedpoint.ground.rig import MAX_VIEW_MM, CameraCalibration, LaserCalibration, Rig
from weedpoint.ground.section import Section

_PRESETS = files("weedpoint.ground") / "presets"


def preset_names() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in _PRESETS.iterdir())


def preset_text(name: str) -> str:
    return _PRESETS.joinpath(f"{name}.toml").read_text("utf-8")


def preset_rig(name: str) -> Rig:
    return parse_rig(preset_text(name), name)


def write_preset(path: Path, name: str) -> None:
    if path.exists():
        raise InputError(f"{path}: it exists already; choose another name")
    write_file(path, preset_text(name))


def read_rig(path: str | Path) -> Rig:
    return parse_rig(read_text(Path(path)), str(path))


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def parse_rig(text: str, source: str) -> Rig:
    try:
        rig = Rig.model_validate(tomllib.loads(text))
        _check_geometry(rig)
    except ValidationError as error:
        raise InputError(f"{source}: {rig_fault(error)}") from None
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        typed = without_secrets(text.split("\n")[int(line[1]) - 1]) if line else ""
        shown = f": {typed.split('#')[0].strip()[:60]}" if line else ""
        raise InputError(f"{source}: not TOML: {error}{shown}") from None
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    return rig


def save_calibration(path: Path, index: int, calibration: CameraCalibration | LaserCalibration) -> None:
    """Put a calibration under its camera or laser. Every other line of the file stays as it is."""
    document = tomlkit.parse(read_text(path))
    parts = document["cameras" if isinstance(calibration, CameraCalibration) else "lasers"]
    # Dotted keys stay beside the part's own keys, where a new table would part comments from the next one.
    part = parts[index]
    if "calibration" in part:
        del part["calibration"]
    for key, value in calibration.model_dump(mode="json").items():
        part.add(tomlkit.key(["calibration", key]), value)
    text = tomlkit.dumps(document)
    parse_rig(text, str(path))
    write_file(path.resolve(), text)


def rig_fault(error: ValidationError) -> str:
    """A misspelt key is both unknown and missing. The user needs to hear of the spelling."""
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
    if fault["type"] == "extra_forbidden":
        known = [name for section in Section.__subclasses__() for name in section.model_fields]
        typed = str(fault["loc"][-1])
        if typed in known:
            return f"{key}: this key belongs in another section"
        close = difflib.get_close_matches(typed.lower(), known, 1)
        return f"{key}: unknown key" + (f"; did you mean {close[0]}?" if close else "")
    if fault["type"] == "value_error":
        return f"{key}.{fault['ctx']['error']}".lstrip(".")
    if fault["type"] == "tuple_type" and len(fault["loc"]) == 1:
        return f"{key}: write its heading as [[{key}]]"
    return f"{key}: {fault['msg']}"


def _check_geometry(rig: Rig) -> None:
    views = []
    for index, camera in enumerate(rig.cameras):
        key = f"cameras[{index}].{'calibration' if camera.calibration else 'height_mm'}"
        try:
            left, rear, right, front = CameraMap(camera).view_mm
        except ValueError:
            raise InputError(f"{key}: it maps no frame to the ground") from None
        if not (20 <= right - left <= MAX_VIEW_MM and 20 <= front - rear <= MAX_VIEW_MM):
            size = f"{right - left:.4g} x {front - rear:.4g} mm"
            raise InputError(f"{key}: the view would be {size}; each side must be 20 to {MAX_VIEW_MM} mm")
        views.append((left, right, front))
    for name, tool in rig.tools.items():
        left, rear, right, _ = tool.reach_mm
        fronts = [view[2] for view in views if view[0] < right and left < view[1]]
        if not fronts:
            raise InputError(f"{name}.x_mm: no camera sees the ground that it passes over")
        if rear >= max(fronts):
            raise InputError(f"{name}.y_mm: it is ahead of all that the cameras see; behind is negative")

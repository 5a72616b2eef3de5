"""Small machines for the live loop: rig files, frames, and the command in a process of its own."""

import json
import math
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
import tomlkit

from weedpoint.field.log import LogReader, find_logs

MM_PER_PX = 0.5
WEEDPOINT = str(Path(sys.executable).with_name("weedpoint"))


def sprayer(speed_m_s=0.5, fps=10, size=(640, 360), nozzles=8, **sections):
    """A rig's settings. A section that is given is merged into the one here."""
    pitch_mm = size[0] * MM_PER_PX / nozzles
    camera = {"width_px": size[0], "height_px": size[1], "height_mm": size[0] * MM_PER_PX, "fps": fps}
    boom = {"nozzles": nozzles, "pitch_mm": pitch_mm, "fan_mm": pitch_mm, "y_mm": -size[1] * MM_PER_PX - 100}
    settings = {
        "version": 1,
        "model": "starter",
        "motion": {"speed_m_s": speed_m_s, "source": "fixed"},
        "camera": camera | {"fov_deg": math.degrees(2 * math.atan(0.5)), "exposure_s": 0},
        "boom": boom | {"flow_l_min": 0.1, "lag_s": 0.02, "spare_crop": False},
    }
    for key, value in sections.items():
        settings[key] = settings.get(key, {}) | value if isinstance(value, dict) else value
    settings.setdefault("cameras", [settings.pop("camera")])
    return {key: value for key, value in settings.items() if value is not None}


def write_rig(folder, settings, name="rig.toml"):
    (folder / name).write_text(tomlkit.dumps(settings))
    return folder / name


def write_zone(folder, west, south, east, north):
    ring = [(west, south), (east, south), (east, north), (west, north), (west, south)]
    (folder / "zones.geojson").write_text(json.dumps({"type": "Polygon", "coordinates": [ring]}))
    return "zones.geojson"


def rolling(scene, height, step_px):
    """What a camera sees as it drives once up a scene whose ends are joined."""
    rows = np.arange(height)
    return [scene.take(rows - top, axis=0, mode="wrap") for top in range(0, len(scene), step_px)]


def write_video(path, frames, fps, laps=1):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), fps, frames[0].shape[1::-1])
    for frame in frames * laps:
        writer.write(frame)
    writer.release()
    return path


@contextmanager
def running(folder, *arguments, **options):
    """`weedpoint run` on the folder's rig."""
    command = [WEEDPOINT, "run", "--rig", "rig.toml", "--json", *map(str, arguments)]
    with (folder / "stderr").open("w") as stderr:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=stderr, **options)
    with process:
        try:
            yield process
        finally:
            process.kill()


def logged(folder, kind):
    return [record for record in LogReader(find_logs(folder)[-1]) if isinstance(record, kind)]

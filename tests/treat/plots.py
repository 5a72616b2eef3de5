"""Small made-up rigs and ground, for tests of the map, the planners and the simulators."""

import tomllib
from pathlib import Path

import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.field.course import Course
from weedpoint.ground.rig import Rig
from weedpoint.ground.rig_file import preset_text
from weedpoint.plants import PlantClass, Plants, Role
from weedpoint.treat.weeder import View

CLASSES = tuple(PlantClass(role.name.lower(), role) for role in Role)
MM_PER_PX = 2


def rig(preset, **changes):
    """A preset with small frames. A dict changes a section, or each of a list of them; a list replaces it."""
    settings = tomllib.loads(preset_text(preset))
    for camera in settings["cameras"]:
        camera.update(width_px=camera["width_px"] // 4, height_px=camera["height_px"] // 4)
    for key, change in changes.items():
        if isinstance(change, list):
            settings[key] = [settings[key][0] | item for item in change]
        else:
            for section in settings[key] if isinstance(settings[key], list) else [settings[key]]:
                section.update(change)
    return Rig.model_validate(settings)


def plants(points_px, sizes_px, roles):
    points, half = np.reshape(points_px, (-1, 2)), np.reshape(sizes_px, (-1, 1)) / 2
    return Plants.of(CLASSES, np.hstack([points - half, points + half]), roles, stems=points)


def course(machine, weeds=(), crops=(), length_mm=600, noise=False):
    """Each plant is (x, y, size) in mm: x from the middle, and y from the start of the ground."""
    x, y, size = np.reshape([*weeds, *crops], (-1, 3)).T / MM_PER_PX
    width, height = 1024 // MM_PER_PX, length_mm // MM_PER_PX
    roles = [Role.WEED] * len(weeds) + [Role.CROP] * len(crops)
    labels = plants(np.column_stack([width / 2 + x, height - y]), size, roles)
    return Course([Photo(Path("plot.png"), width, height, labels)], machine, None, MM_PER_PX, noise)


def scatter(seed, count, size_mm, length_mm=600, half_width_mm=480):
    low, high = (-half_width_mm, 30, size_mm / 2), (half_width_mm, length_mm - 30, size_mm)
    return np.random.default_rng(seed).uniform(low, high, (count, 3)).tolist()


def show(weeder, time_s, ground_mm, roles=None, size_mm=20, camera=0):
    """Let a camera see plants that stand at these points of the weeder's own ground."""
    settings = weeder.rig.cameras[camera]
    lens = weeder.camera(camera, settings.width_px, settings.height_px)
    points = lens.to_pixels(weeder.odometry.pose_at(time_s).to_machine(np.reshape(ground_mm, (-1, 2))))
    roles = np.broadcast_to(Role.WEED if roles is None else roles, len(points))
    inside = ((points > 0) & (points < lens.size)).all(axis=1)
    seen = plants(points[inside], size_mm / lens.mm_per_px, roles[inside])
    weeder.see(View(camera, time_s, lens.width, lens.height, seen))


def kind(commands, wanted):
    return [command for command in commands if type(command) is wanted]

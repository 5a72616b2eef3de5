"""Motion from the frames of a real sequence, judged by labels that it never sees.

python benchmarks/frame_motion.py ../shared/data/soy/val
"""

import sys
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.frame_motion import FrameMotion
from weedpoint.ground.pose import Pose
from weedpoint.ground.rig import Camera


def overlap(before, after, lens, step):
    """IoU of two photos' labelled plants, in the part that both show if the camera made this step."""
    covers = [np.zeros((photo.height, photo.width), np.uint8) for photo in (before, after)]
    for photo, cover in zip((before, after), covers, strict=True):
        for row in range(len(photo.plants)):
            photo.plants.paint(row, cover, 1)
    corners = np.array([[0, 0], [1, 0], [0, 1]], np.float32) * after.width
    warp = cv2.getAffineTransform(
        corners, lens.to_pixels(step.to_ground(lens.to_machine(corners))).astype("f")
    )
    moved = cv2.warpAffine(covers[1] + 1, warp, (before.width, before.height), flags=cv2.INTER_NEAREST)
    old, new = (covers[0] > 0) & (moved > 0), moved == 2
    return (old & new).sum() / max((old | new).sum(), 1)


def measure(folder):
    """For each pair of neighbouring frames: frames apart, pixels moved, and IoU with and without the step."""
    photos = read_dataset(folder, crop=["soy_plant"], weed=["caruru_weed", "grassy_weed"]).photos
    photos = sorted(
        (photo for photo in photos if "GX010025" in photo.path.name), key=lambda photo: photo.path
    )
    lens = CameraMap(Camera(width_px=photos[0].width, height_px=photos[0].height, height_mm=1000, fov_deg=60))
    rows = []
    for before, after in pairwise(photos):
        motion = FrameMotion(lens)
        motion.locate(read_picture(before.path))
        step = motion.locate(read_picture(after.path))
        gap = int(after.path.stem[-5:]) - int(before.path.stem[-5:])
        found = (
            (np.hypot(*step[:2]) / lens.mm_per_px, overlap(before, after, lens, step))
            if step
            else (np.nan,) * 2
        )
        rows.append((gap, *found, overlap(before, after, lens, Pose())))
    return np.array(rows)


if __name__ == "__main__":
    rows = measure(Path(sys.argv[1]))
    print("| Pairs of frames | Count | Followed | Median step, px | Labels' IoU | With no motion |")
    print("|---|---|---|---|---|---|")
    driving = rows[:, 3] < 0.1  # told by the labels, which then hardly overlap
    for name, pairs in (
        ("standing or creeping", rows[~driving]),
        ("driving, 20 frames apart", rows[driving & (rows[:, 0] == 20)]),
        ("driving, 40 to 80 frames apart", rows[driving & (rows[:, 0] > 20)]),
    ):
        known = pairs[np.isfinite(pairs[:, 1])]
        medians = (
            "{1:.0f} | {2:.2f} | {3:.2f}".format(*np.median(known, axis=0)) if len(known) else "- | - | -"
        )
        print(f"| {name} | {len(pairs)} | {len(known)} | {medians} |")

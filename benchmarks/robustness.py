"""How a bean model's aim holds up on altered frames, and which frames it takes for unfamiliar.

    python benchmarks/robustness.py SHARED [--model DIR] [--only runB]

The hit radius follows the zoom, and the model is not told of it.
"""

import argparse
from pathlib import Path

import cv2
import numpy as np

from weedpoint import Detector
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.detect.detector import LOW_SCORE
from weedpoint.measure.aim import Volley, aim_figures
from weedpoint.measure.shots import HIT_RADIUS_PX


def exposed(gain):
    return lambda frame: cv2.convertScaleAbs(frame, None, gain)


def shadowed(frame):
    """Hard, bluish bands of shade over half of the frame, as a frame's own bars would cast."""
    y, x = np.ogrid[: frame.shape[0], : frame.shape[1]]
    shade = cv2.blur(((x + y // 2) // 300 % 2).astype(np.float32), (7, 7))[..., None]
    return (frame * (1 - shade * [0.55, 0.63, 0.68])).astype(np.uint8)


def zoomed(zoom):
    return lambda frame: cv2.resize(
        frame, None, None, zoom, zoom, cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
    )


CHANGES = {
    "as taken": exposed(1),
    "hard shadow": shadowed,
    "pixel values x 0.5": exposed(0.5),
    "pixel values x 1.5": exposed(1.5),
    "motion blur, 9 px": lambda frame: cv2.blur(frame, (9, 1)),
    "defocus, sigma 2 px": lambda frame: cv2.GaussianBlur(frame, None, 2),
    "scale 0.7": zoomed(0.7),
    "scale 1.4": zoomed(1.4),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--only", default="", help="keep the photos whose names start so")
    args = parser.parse_args()
    detector = Detector.load(args.model, min_score=LOW_SCORE)
    photos = [
        p for p in read_dataset(args.shared / "data/bean/val").photos if p.path.name.startswith(args.only)
    ]

    print("| Frames | Stem F1 | Best | Crops struck | Unfamiliar |\n|---|---|---|---|---|")
    for name, change in CHANGES.items():
        volleys, strange = [], 0
        for photo in photos:
            frame = change(read_picture(photo.path))
            plants = detector(frame)
            strange += plants.unfamiliar
            aims = plants.aims * photo.width / frame.shape[1]
            volleys.append(Volley.at(photo.plants, plants, aims, HIT_RADIUS_PX))
        aim = aim_figures(volleys)
        cells = name, f"{aim['f1']:.3f}", f"{aim['best_f1']:.3f}", aim["crops_struck"], strange
        print("|", " | ".join(map(str, cells)), "|")
    for name in ("soy", "lawn"):
        paths = sorted((args.shared / "data" / name).glob("*/*.jpg"))
        strange = sum(detector(read_picture(path)).unfamiliar for path in paths)
        print(f"{name}: {strange} of {len(paths)} unfamiliar")


if __name__ == "__main__":
    main()

"""Detection through Python and the command line, on small and large inputs, on an idle machine.

    python benchmarks/interfaces.py SHARED WORK_DIR [--model NAME]

The frames are cut from, or tiled out of, bean/train. The crowded one is a frame's soil, sown with
cut-outs of its own smallest weeds. The live loop and the console have benchmarks of their own.
"""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path

import cv2
import numpy as np

from weedpoint import Detector, Role
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset


def median_ms(work, laps):
    work()
    times = []
    for _ in range(laps):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def sown(photo, count):
    """The frame's own soil, with `count` copies of its small weeds on a grid."""
    frame, plants = read_picture(photo.path), photo.plants
    weeds = plants[(plants.roles == Role.WEED) & (plants.sizes > 25) & (plants.sizes < 50)]
    cuts = [cv2.getRectSubPix(frame, (46, 46), centre.tolist()) for centre in weeds.centres]
    green = cv2.dilate((frame[..., 1].astype(int) - frame[..., 2] > 5).astype(np.uint8), np.ones((5, 5)))
    frame[green > 0] = np.median(frame, axis=(0, 1))
    for index, cell in enumerate(np.random.default_rng(0).permutation(44 * 23)[:count]):
        top, left = (46 * step for step in divmod(cell, 44))
        frame[top : top + 46, left : left + 46] = cuts[index % len(cuts)]
    return frame


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--model", default="starter")
    args = parser.parse_args()
    photos, detector = read_dataset(args.shared / "data/bean").photos, Detector.load(args.model)
    busy = max(photos, key=lambda photo: len(photo.plants))
    frame = read_picture(photos[7].path)
    frames = {
        "640 x 640": frame[:640, :640],
        "2 MP": frame,
        "24 MP": np.tile(frame, (4, 3, 1))[:4000, :6000],
        "2 MP, 10 sown": sown(busy, 10),
        "2 MP, 1,000 sown": sown(busy, 1000),
    }

    def command(source, *options):
        words = "-m", "weedpoint", "detect", source, "--model", args.model, "--out", args.work / "out"
        subprocess.run([sys.executable, *words, *options], check=True, capture_output=True)

    print("| One frame | Plants | Python, ms | With masks enlarged | Decoding its JPEG | Command, ms |")
    print("|---" * 6 + "|")
    (args.work / "many").mkdir(parents=True, exist_ok=True)
    for name, pixels in frames.items():
        cv2.imwrite(str(path := args.work / "one.jpg"), pixels, [cv2.IMWRITE_JPEG_QUALITY, 75])
        pixels, laps = read_picture(path), 5 if name == "24 MP" else 30
        times = (
            median_ms(lambda pixels=pixels: detector(pixels), laps),
            median_ms(lambda pixels=pixels: [mask.pixels for mask in detector(pixels).masks], laps),
            median_ms(lambda path=path: read_picture(path), laps),
            median_ms(lambda path=path: command(path), 1),
        )
        print(f"| {name} | {len(detector(pixels))} |", " | ".join(f"{ms:.1f}" for ms in times), "|")

    paths = [args.work / f"many/{index:04}.jpg" for index in range(1000)]
    for index, path in enumerate(paths):
        if not path.exists():
            path.symlink_to(photos[index % len(photos)].path.resolve())
    decoding = median_ms(lambda: [read_picture(path).shape for path in paths[:150]], 1) / 150
    print(f"\n1,000 files of 2 MP. Decoding one on one core takes {decoding:.1f} ms.")
    for options in ((), ("--no-overlays",)):
        start = time.perf_counter()
        command(args.work / "many", *options)
        each = time.perf_counter() - start
        print(f"detect {' '.join(options):14} {each:.1f} ms a file, {each / decoding:.2f} times decoding")


if __name__ == "__main__":
    main()

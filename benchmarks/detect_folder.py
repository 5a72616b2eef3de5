"""What `weedpoint detect` on a folder costs, as times the cost of decoding its JPEGs on one thread.

    python benchmarks/detect_folder.py PHOTOS [--rounds 3]

The ways take turns, and each one's best round counts.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path
from timeit import timeit
from unittest.mock import patch

import numpy as np

from weedpoint import Detector
from weedpoint.data.pictures import read_picture
from weedpoint.detect import source
from weedpoint.detect.batch import detect_files


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    detector, paths = Detector.load(), source.photos_in(args.photos)

    def read(then=len):
        for path in paths:
            then(read_picture(path))

    def command(overlays, pixels_in_hand=source.PIXELS_IN_HAND):
        with tempfile.TemporaryDirectory() as out, patch.object(source, "PIXELS_IN_HAND", pixels_in_hand):
            detect_files(detector, source.Source(args.photos), Path(out), overlays=overlays)

    ways = {
        "decoding alone": read,
        "decoding and detecting, writing nothing": partial(read, detector),
        "`--no-overlays`, a photo at a time": partial(command, False, 0),
        "`--no-overlays`": partial(command, False),
        "with overlays, a photo at a time": partial(command, True, 0),
        "with overlays": partial(command, True),
    }
    best = np.min([[timeit(way, number=1) for way in ways.values()] for _ in range(args.rounds)], axis=0)
    print("| | ms a photo | Times decoding |\n|---|---|---|")
    for name, seconds in zip(ways, best, strict=True):
        print(f"| {name} | {1000 * seconds / len(paths):.1f} | {seconds / best[0]:.1f} |")


if __name__ == "__main__":
    main()

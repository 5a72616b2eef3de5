"""Time Weedpoint beside Ultralytics' nano models, in one run, on an idle machine.

    python benchmarks/speed.py SHARED [--peer-python PYTHON --work DIR] [--model DIR]

SHARED holds data/bean and tools/peer.py. PYTHON belongs to a separate environment that has ultralytics,
which is AGPL and no dependency of ours. The two take turns, so that both meet the same machine.
"""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path

import cv2
import numpy as np

from weedpoint import Detector
from weedpoint.detect.detector import LOW_SCORE


def median_ms(detector, frames):
    """The first pass is not counted: the peers' frames have been through other models by their turn too."""
    laps = []
    for frame in frames * 2:
        start = time.perf_counter()
        detector(frame)
        laps.append(time.perf_counter() - start)
    return 1000 * statistics.median(laps[len(frames) :])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--peer-python")
    parser.add_argument("--work", default="runs/peer", help="where the peers' exports are cached")
    parser.add_argument("--model")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    frames = [cv2.imread(str(path)) for path in sorted((args.shared / "data/bean/val").glob("*.jpg"))]
    scored, plain = Detector.load(args.model, min_score=LOW_SCORE), Detector.load(args.model)
    rounds = []
    for _ in range(args.rounds):
        times = {
            "Weedpoint, as scored": median_ms(scored, frames),
            "Weedpoint, sure plants only": median_ms(plain, frames),
        }
        if args.peer_python:
            command = [args.peer_python, "-B", args.shared / "tools/peer.py", args.work, "--quick"]
            times |= json.loads(
                subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1]
            )
        rounds.append(times)
    ours = statistics.median(times["Weedpoint, as scored"] for times in rounds)
    print(f"{'a decoded 2046x1080 frame':32} {'ms':>7} {'times ours':>11}")
    for name in rounds[0]:
        ms = statistics.median(times[name] for times in rounds)
        print(f"{name:32} {ms:7.1f} {ms / ours:11.2f}")

    print(f"\n{'other sizes, sure plants only':32} {'ms':>7} {'ms a MP':>11}")
    for across, down in ((0.3125, 0.5925), (1, 1), (3, 3.7)):
        size = round(2046 * across), round(1080 * down)
        others = [np.tile(frame, (4, 3, 1))[: size[1], : size[0]].copy() for frame in frames[::6]]
        ms = median_ms(plain, others)
        print(f"{f'{size[0]}x{size[1]}':32} {ms:7.1f} {ms / size[0] / size[1] * 1e6:11.2f}")


if __name__ == "__main__":
    main()

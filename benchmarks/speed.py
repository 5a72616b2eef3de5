"""Time Weedpoint beside Ultralytics' nano models, in one run, on an idle machine.

    python benchmarks/speed.py SHARED [--peer-python PYTHON --work DIR] [--models DIR ...]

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

from weedpoint import Detector
from weedpoint.detect.detector import LOW_SCORE


def median_ms(detector, frames, masks=True):
    """The first pass is not counted: the peers' frames have been through other models by their turn too."""
    laps = []
    for frame in frames * 2:
        start = time.perf_counter()
        plants = detector(frame)
        if masks:
            [mask.pixels for mask in plants.masks if mask]
        laps.append(time.perf_counter() - start)
    return 1000 * statistics.median(laps[len(frames) :])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--peer-python")
    parser.add_argument("--work", default="runs/peer", help="where the peers' exports are cached")
    parser.add_argument("--models", nargs="+", default=["bean", "bean-fast"])
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    frames = [cv2.imread(str(path)) for path in sorted((args.shared / "data/bean/val").glob("*.jpg"))]
    ours = {}
    for model in args.models:
        name, plain = Path(model).name, Detector.load(model)
        ours[name] = plain, False
        ours[f"{name}, masks enlarged"] = plain, True
        ours[f"{name}, masks enlarged, to {LOW_SCORE}"] = Detector.load(model, min_score=LOW_SCORE), True
    rounds = []
    for _ in range(args.rounds):
        times = {name: median_ms(detector, frames, masks) for name, (detector, masks) in ours.items()}
        if args.peer_python:
            command = [args.peer_python, "-B", args.shared / "tools/peer.py", args.work, "--quick"]
            times |= json.loads(
                subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1]
            )
        rounds.append(times)
    medians = {name: statistics.median(times[name] for times in rounds) for name in rounds[0]}
    fastest = min((ms for name, ms in medians.items() if name not in ours), default=None)
    print(
        f"{'a decoded 2046x1080 frame':44} {'ms':>7}", "  times as fast as the fastest peer" * bool(fastest)
    )
    for name, ms in medians.items():
        print(f"{name:44} {ms:7.1f}", f"{fastest / ms:7.2f}" if fastest else "")


if __name__ == "__main__":
    main()

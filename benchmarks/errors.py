"""A bean model's wrong shots and missed stems on bean/val, by kind.

    python benchmarks/errors.py SHARED [--model DIR] [--sheets DIR]

The sheets show a random 48 of each kind: labelled stems are rings, and shots are crosses.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from weedpoint import Detector, Role
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.detect.detector import LOW_SCORE
from weedpoint.measure.shots import HIT_RADIUS_PX, Range, plants_under

SIDE_PX = 96


def sorted_errors(truth, found, threshold):
    """Yield the kind and the place of every counted shot, and of every stem that none hit."""
    weeds = found[found.roles == Role.WEED]
    shots = weeds[weeds.fire]
    outcome = Range(truth, shots.aims).judge(np.ones(len(shots), bool))
    stems = truth[(truth.roles == Role.WEED) & truth.has_stem]
    gaps = np.linalg.norm(stems.stems[:, None] - shots.aims, axis=2)
    hit = (gaps[:, outcome.hits] <= HIT_RADIUS_PX).any(axis=1)
    blamed = set()
    for shot, on in enumerate(plants_under(truth, shots.aims)):
        aim = shots.aims[shot]
        boxed = ((stems.boxes[:, :2] <= aim) & (aim <= stems.boxes[:, 2:])).all(axis=1)
        near = np.flatnonzero(boxed | (gaps[:, shot] <= 2 * HIT_RADIUS_PX))
        if outcome.hits[shot]:
            yield "shot: hit", aim
        elif not outcome.counted[shot]:
            continue
        elif standing := [row for row in near if not hit[row] and row not in blamed]:
            blamed.add(row := min(standing, key=lambda row: gaps[row, shot]))
            yield f"shot: off the stem by {'under' if gaps[row, shot] < 20 else 'over'} 20 px", aim
        elif len(near):
            yield "shot: second on a labelled weed", aim
        else:
            yield "shot: on a crop" if len(on) and Role.CROP in truth.roles[on] else "shot: on no label", aim
    for row in set(np.flatnonzero(~hit)) - blamed:
        scores = weeds.scores[np.linalg.norm(weeds.aims - stems.stems[row], axis=1) <= 2 * HIT_RADIUS_PX]
        kind = (
            "not found"
            if not len(scores)
            else "held back or shared"
            if scores[0] >= threshold
            else "low score"
        )
        yield f"missed: {kind}", stems.stems[row]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--sheets", type=Path)
    args = parser.parse_args()
    detector, kinds = Detector.load(args.model, min_score=LOW_SCORE), defaultdict(list)
    for photo in read_dataset(args.shared / "data/bean/val").photos:
        frame = read_picture(photo.path)
        found, truth = detector(frame), photo.plants
        for stem in truth.stems[truth.has_stem].astype(int).tolist():
            cv2.circle(frame, stem, 3, (255, 255, 0))
        for aim in found.aims[found.fire].astype(int).tolist():
            cv2.drawMarker(frame, aim, (0, 0, 255), cv2.MARKER_CROSS, 5)
        for kind, place in sorted_errors(truth, found, detector.threshold):
            kinds[kind].append(cv2.getRectSubPix(frame, (SIDE_PX, SIDE_PX), place.round().tolist()))
    for kind, cuts in sorted(kinds.items()):
        print(f"| {kind} | {len(cuts)} |")
        if args.sheets:
            some = np.array(cuts)[np.resize(np.random.default_rng(0).permutation(len(cuts)), 48)]
            sheet = np.vstack([np.hstack(row) for row in some.reshape(6, 8, *some.shape[1:])])
            args.sheets.mkdir(parents=True, exist_ok=True)
            cv2.imwrite(
                str(args.sheets / f"{kind.replace(':', '')}.png"), cv2.resize(sheet, None, None, 2, 2)
            )


if __name__ == "__main__":
    main()

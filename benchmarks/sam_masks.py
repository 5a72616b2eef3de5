"""The IoU of SAM's masks, made from boxes alone, with a data set's own outlines.

python benchmarks/sam_masks.py DATASET [EVERY_NTH_PHOTO]
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from pycocotools import mask as coco_mask

from weedpoint import Role
from weedpoint.data.coco_writer import run_lengths
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.learn.sam import Sam


def main(path, step=1):
    sam, overlaps = Sam(), defaultdict(list)
    for photo in read_dataset(Path(path)).for_testing()[:: int(step)]:
        plants = photo.plants[[row for row, mask in enumerate(photo.plants.masks) if mask]]
        made = sam.masks(read_picture(photo.path), plants.boxes)
        for role, *pair in zip(plants.roles, plants.masks, made, strict=True):
            runs = [[run_lengths(mask, photo.width, photo.height)] for mask in pair if mask]
            overlaps[Role(role).name.lower()].append(coco_mask.iou(*runs, [0])[0, 0] if len(runs) == 2 else 0)
    for role, values in overlaps.items():
        share = np.mean(np.array(values) >= 0.5)
        print(f"{role}: {len(values)} plants, mean IoU {np.mean(values):.2f}, {share:.0%} at 0.5 or more")


if __name__ == "__main__":
    main(*sys.argv[1:])

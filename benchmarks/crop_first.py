"""Crop-first against the default network on bean/val, with three weed species hidden from training.

    python benchmarks/crop_first.py SHARED WORK_DIR [--steps 600]

The hidden species become plants of unknown role, which teach nothing. Crop-first sees no weed label at all.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from weedpoint import Detector
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.detect.detector import LOW_SCORE
from weedpoint.detect.recipe import read_recipe
from weedpoint.learn.settings import TrainingSettings
from weedpoint.learn.train import train
from weedpoint.measure.evaluation import evaluate
from weedpoint.measure.shots import plants_under
from weedpoint.plants import Role

HIDDEN = ("weed: lolium perenne", "weed: matricaria chamomilla", "weed: sinapis arvensis")


def hidden(photo):
    return replace(photo, plants=replace(photo.plants, crowds=np.isin(photo.plants.names, HIDDEN)))


def hidden_found(detector, photos):
    """How many hidden weeds have a found weed's aim point on them, and how many there are."""
    found = count = 0
    for photo in photos:
        rare, plants = photo.plants[hidden(photo).plants.crowds], detector(read_picture(photo.path))
        aims = plants.aims[(plants.roles == Role.WEED) & (plants.scores >= detector.threshold)]
        found += len({row for rows in plants_under(rare, aims) for row in rows})
        count += len(rare)
    return f"{found} of {count}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--steps", type=int, default=600)
    args = parser.parse_args()

    bean = read_dataset(args.shared / "data/bean")
    models = {"green": "green"}
    for recipe in ("stem-first", "crop-first", "crop-first-one-pass"):
        models[recipe] = folder = args.work / recipe
        if not (folder / "card.json").exists():
            settings = TrainingSettings(steps=args.steps, recipe=read_recipe(recipe), int8=False)
            train(replace(bean, photos=[hidden(photo) for photo in bean.photos]), folder, settings)

    print("| Model | Best stem F1 | Crops struck | P | R | F1 | False | Double | Crop mIoU | Hidden found |")
    print("|---" * 10 + "|")
    for name, model in models.items():
        detector = Detector.load(model, min_score=LOW_SCORE)
        figures = evaluate(detector, bean.split("val")).figures
        aim, matched = figures["stem_aim"], [f"{value:.2f}" for value in figures["one_to_one"].values()]
        cells = [
            name,
            f"{aim['best_f1']:.3f}",
            str(aim["crops_struck"]),
            *matched,
            hidden_found(detector, bean.split("val")),
        ]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()

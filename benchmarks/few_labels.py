"""What each way of saving labels is worth, on bean with the other labels hidden.

    python benchmarks/few_labels.py SHARED WORK_DIR [--seeds 2] [--steps 1200]

Every model starts from ImageNet weights and trains for the same steps. Each seed draws its own 12 frames.
The figure is tools/score.py's best_f1 on bean/val. Finished runs in WORK_DIR are not repeated.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from weedpoint import Detector
from weedpoint.data.read import read_dataset
from weedpoint.detect.auto_label import label_photos
from weedpoint.detect.batch import detect_files
from weedpoint.detect.detector import LOW_SCORE
from weedpoint.detect.pick import pick_photos
from weedpoint.detect.source import Source
from weedpoint.learn.settings import TeacherSettings, TrainingSettings
from weedpoint.learn.train import train

FEW = 12
TEACHERS = {
    "teacher and student": TeacherSettings(),
    "teacher and student, no weed bank": TeacherSettings(least_similarity=None),
    "teacher and student, strong view to the teacher": TeacherSettings(strong_view="teacher"),
}


def scored(shared, model):
    scores, val = model / "scores.json", shared / "data/bean/val"
    if not scores.exists():
        detect_files(Detector.load(model, min_score=LOW_SCORE), Source(val), model / "val", overlays=False)
        files = [val / "_annotations.coco.json", model / "val/plants.coco.json"]
        scores.write_bytes(subprocess.check_output([sys.executable, "-B", shared / "tools/score.py", *files]))
    return json.loads(scores.read_text())


def one_seed(bean, work, seed, steps):
    """Yield each method's name and model."""

    def trained(name, photos, also=(), **settings):
        folder = work / name.replace(" ", "-").replace(",", "")
        if not (folder / "card.json").exists():
            settings = TrainingSettings(steps=steps, seed=seed, **settings)
            train(bean.with_photos([*photos, *bean.split("val")]), folder, settings, also=also)
        return name, folder

    everything = bean.split("train")
    order = np.random.default_rng(seed).permutation(len(everything))
    few, rest = [everything[row] for row in order[:FEW]], [everything[row] for row in order[FEW:]]
    unlabelled = work / "unlabelled"
    unlabelled.mkdir(parents=True, exist_ok=True)
    for photo in rest:
        shutil.copyfile(photo.path, unlabelled / photo.path.name)

    yield (first := trained("12 labelled", few))
    yield trained("120 labelled", everything)
    for name, teacher in TEACHERS.items():
        yield trained(name, few, unlabelled=unlabelled, teacher=teacher)
    if not (work / "auto").exists():
        label_photos(Detector.load(first[1]), unlabelled, work / "auto")
    yield trained("two-step labelling", few, also=read_dataset(work / "auto").photos)

    doubter = Detector.load(first[1], min_score=LOW_SCORE)
    picks = pick_photos(doubter, [photo.path for photo in rest], FEW, [photo.path for photo in few])[0]
    picked = {pick.path for pick in picks}
    yield trained("12 and 12 picked", few + [photo for photo in rest if photo.path in picked])
    yield trained("12 and 12 random", few + rest[:FEW])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--steps", type=int, default=1200)
    args = parser.parse_args()

    bean = read_dataset(args.shared / "data/bean")
    results = defaultdict(list)
    for seed in range(args.seeds):
        for name, model in one_seed(bean, args.work / f"seed-{seed}", seed, args.steps):
            results[name].append(scored(args.shared, model)["best_f1"])
            print(f"seed {seed}, {name}: {results[name][-1]}", file=sys.stderr)
    print("| Training | Stem F1, mean | Each seed |\n|---|---|---|")
    for name, values in results.items():
        print(f"| {name} | {statistics.mean(values):.3f} | {', '.join(f'{value:.3f}' for value in values)} |")


if __name__ == "__main__":
    main()

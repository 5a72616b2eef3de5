"""Train our `yolov8` on bean with the optimiser and schedule that Ultralytics chooses there, and score it.

    python benchmarks/yolov8_adamw.py SHARED WORK_DIR [--steps 1440] [--seed 0]

Beside yolov8_baseline.py, this tells the network and its losses apart from our optimiser.
"""

import argparse
from pathlib import Path

import torch
from few_labels import scored

from weedpoint.data.read import read_dataset
from weedpoint.detect.recipe import read_recipe
from weedpoint.learn import trainer
from weedpoint.learn.settings import TrainingSettings
from weedpoint.learn.train import train

PEAK_RATE, LAST_SHARE, WARM_UP_STEPS = 0.001667, 0.01, 360


def adamw_for(steps):
    class AdamW(torch.optim.AdamW):
        taken = 0

        def __init__(self, net, *_):
            super().__init__(net.parameters(), weight_decay=0)

        def step(self, _rate):
            self.taken += 1
            share = min(self.taken / WARM_UP_STEPS, 1) * (1 - (1 - LAST_SHARE) * self.taken / steps)
            self.param_groups[0]["lr"] = PEAK_RATE * share
            super().step()

    return AdamW


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path, help="a new folder: a resumed run would lose its schedule")
    parser.add_argument("--steps", type=int, default=1440)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    args.work.mkdir(parents=True)
    trainer.Optimiser = adamw_for(args.steps)
    trainer.FIXED_NORMS_SHARE = 0  # Ultralytics does not fix them

    settings = TrainingSettings(recipe=read_recipe("yolov8"), steps=args.steps, seed=args.seed, int8=False)
    train(read_dataset(args.shared / "data/bean"), args.work, settings)
    print(scored(args.shared, args.work))


if __name__ == "__main__":
    main()

"""The network that training starts from: ImageNet's or another model's, made narrower if need be."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from weedpoint.detect.card import Card
from weedpoint.errors import InputError
from weedpoint.learn.course import Course
from weedpoint.learn.nets.mobilenet import PICO_WAISTS, MobileNet
from weedpoint.learn.nets.narrow import narrow
from weedpoint.learn.nets.plant_net import PlantNet, load_net
from weedpoint.learn.patches import collate
from weedpoint.plants import PlantClass

NARROWING_PATCHES = 24


def starting_net(folder: Path | None, draft: Card, course: Course, pretrained: bool = True) -> PlantNet:
    """`folder` holds the model to fine-tune."""
    recipe = draft.learned_recipe
    narrows = recipe.size == "pico" and recipe.backbone.kind == "mobilenet"
    if folder:
        parent, classes = load_net(folder), Card.read(folder).plant_classes
        if parent.recipe.backbone != recipe.backbone or not (narrows or parent.recipe.size == recipe.size):
            raise InputError(
                f"{folder}: its backbone or size is not this recipe's; leave out --recipe and --set"
            )
    elif narrows:
        parent, classes = PlantNet(recipe.switched({"size": "nano"}), len(draft.classes), pretrained), ()
    else:
        return PlantNet(recipe, len(draft.classes), pretrained)
    if isinstance(backbone := parent.backbone, MobileNet) and parent.recipe.size != recipe.size:
        pixels = collate(course.patches(np.random.default_rng(0), NARROWING_PATCHES)).pixels
        for waist, width in zip(backbone.waists(), PICO_WAISTS, strict=False):
            narrow(waist, width, lambda: backbone.train()(pixels.permute(0, 3, 1, 2).float()))
    return _heir(parent, classes, draft)


@torch.no_grad()
def _heir(parent: PlantNet, old_classes: Sequence[PlantClass], draft: Card) -> PlantNet:
    """Layers and classes that the parent also has keep their weights. The others start afresh."""
    net = PlantNet(draft.learned_recipe, len(draft.classes), pretrained=False)
    kept = {
        row: old_classes.index(kind) for row, kind in enumerate(draft.plant_classes) if kind in old_classes
    }
    class_layers, weights = net.head.class_layers(), parent.state_dict()
    for name, fresh in net.state_dict().items():
        if name not in weights or weights[name].shape[1:] != fresh.shape[1:]:
            continue
        if (first := class_layers.get(net.get_submodule(name.rpartition(".")[0]))) is not None:
            rows = {row: row for row in range(first)} | {first + row: first + kept[row] for row in kept}
            fresh[list(rows)] = weights[name][list(rows.values())]
        elif weights[name].shape == fresh.shape:
            fresh.copy_(weights[name])
    return net

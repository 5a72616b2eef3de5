"""Fine-tuning: a network that starts from another model's weights."""

from pathlib import Path

import torch

from weedpoint.detect.card import Card
from weedpoint.errors import InputError
from weedpoint.learn.nets.plant_net import PlantNet, load_net


@torch.no_grad()
def inherited_net(folder: Path, draft: Card) -> PlantNet:
    """Layers and classes that the parent also has keep their weights. The others start afresh."""
    parent, old_classes = load_net(folder), Card.read(folder).plant_classes
    old, new = parent.recipe, draft.learned_recipe
    if (old.backbone, old.size) != (new.backbone, new.size):
        raise InputError(f"{folder}: its backbone or size is not this recipe's; leave out --recipe and --set")
    net = PlantNet(new, len(draft.classes), pretrained=False)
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

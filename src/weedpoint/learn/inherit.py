"""Fine-tuning: a network that starts from another model's weights."""

from collections.abc import Sequence
from pathlib import Path

from safetensors.torch import load

from weedpoint.detect import layout
from weedpoint.detect.card import WEIGHTS, Card
from weedpoint.learn.nets.stem_net import StemNet
from weedpoint.plants import PlantClass


def inherited_net(folder: Path, classes: Sequence[PlantClass]) -> StemNet:
    """Classes that the parent also has keep their weights. The others start afresh."""
    card = Card.read(folder)
    parent = load(card.checked(folder / WEIGHTS))
    net = StemNet(len(classes), pretrained=False)
    first = layout.CLASSES.start
    rows = {row: row for row in range(first)} | {
        first + index: first + card.plant_classes.index(kind)
        for index, kind in enumerate(classes)
        if kind in card.plant_classes
    }
    for name, fresh in net.state_dict().items():
        if name.rpartition(".")[0] in StemNet.CLASS_LAYERS:
            fresh[list(rows)] = parent[name][list(rows.values())]
        else:
            fresh.copy_(parent[name])
    return net

"""Looking inside a trained network: its cost, and what its neck responds to."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.utils.flop_counter import FlopCounterMode

from weedpoint.detect.recipe import Recipe
from weedpoint.learn.nets.morse import fold_repvgg
from weedpoint.learn.nets.plant_net import PlantNet, load_net

FLOPS_SIDE_PX = 640  # the size at which detectors' FLOPs are usually quoted


@dataclass(frozen=True)
class Anatomy:
    parameters: int
    flops: int
    heat: dict[int, np.ndarray]  # by stride: the mean size of the neck's features in each cell


@torch.no_grad()
def anatomy(model: Path, pixels: np.ndarray) -> Anatomy:
    """`pixels` is a network's input, as `network_input` makes it."""
    net = load_net(model)
    fold_repvgg(net)  # as it is exported
    with FlopCounterMode(display=False) as counter:
        net(torch.zeros(1, 3, FLOPS_SIDE_PX, FLOPS_SIDE_PX))
    maps = net.features(torch.from_numpy(pixels).permute(2, 0, 1)[None].float())
    heat = {len(pixels) // item.shape[2]: item[0].abs().mean(dim=0).numpy() for item in maps}
    return Anatomy(sum(weights.numel() for weights in net.parameters()), counter.get_total_flops(), heat)


def check_parts(recipe: Recipe) -> None:
    """Only making a network shows that its recipe's parts exist."""
    PlantNet(recipe, 1, pretrained=False)


@contextmanager
def torch_threads(count: int) -> Iterator[None]:
    """Sums are split among the threads, so only the same count repeats a training exactly."""
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)

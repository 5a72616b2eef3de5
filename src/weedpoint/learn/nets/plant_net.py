"""The network that a recipe names."""

from collections.abc import Callable, Mapping
from importlib.metadata import entry_points
from pathlib import Path

import torch
from safetensors.torch import load
from torch import Tensor, nn

from weedpoint.detect.card import WEIGHTS, Card
from weedpoint.detect.recipe import Recipe
from weedpoint.errors import InputError
from weedpoint.learn.nets.c2f import C2fBackbone
from weedpoint.learn.nets.heads import Head, StemFirstHead, YoloHead
from weedpoint.learn.nets.layers import Part
from weedpoint.learn.nets.mobilenet import MobileNet
from weedpoint.learn.nets.necks import BiFpn, Pan, TopDown

SCENE_CHANNELS = 96
BACKBONES: dict[str, Callable[..., Part]] = {"mobilenet": MobileNet, "c2f": C2fBackbone}
NECKS: dict[str, Callable[..., Part]] = {"top-down": TopDown, "pan": Pan, "bifpn": BiFpn}
HEADS: dict[str, Callable[..., Head]] = {"stem-first": StemFirstHead, "yolo": YoloHead}


class PlantNet(nn.Module):
    """Takes BGR pixels from 0 to 255, as (count, 3, rows, columns), and gives its head's maps."""

    def __init__(self, recipe: Recipe, class_count: int, pretrained: bool = True) -> None:
        super().__init__()
        self.recipe = recipe
        self.backbone = _maker("backbone", recipe.backbone.kind, BACKBONES, recipe)(recipe, pretrained)
        self.neck = _maker("neck", recipe.neck.kind, NECKS, recipe)(recipe, self.backbone.channels)
        self.head = HEADS[recipe.head.kind](recipe, self.neck.channels, class_count)

    def rates(self) -> dict[nn.Module, float]:
        return self.backbone.rates() | self.neck.rates() | self.head.rates()

    def freeze_unused(self) -> None:
        """A head need not read all of a neck's maps, and a weight with no gradient would stall training."""
        maps = self.eval()(torch.zeros(1, 3, 32, 32, device=next(self.parameters()).device))
        torch.stack([item.sum() for item in maps]).sum().backward()
        for weight in self.parameters():
            weight.requires_grad_(weight.grad is not None)
        self.train().zero_grad()

    def features(self, pixels: Tensor) -> list[Tensor]:
        """The neck's maps, at strides 4, 8, 16 and 32."""
        return self.neck(self.backbone(pixels))

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.head(self.features(pixels))

    def with_scene(self, pixels: Tensor) -> tuple[Tensor, ...]:
        """The head's maps, and one at stride 32 from which `detect.familiarity` reads the frame's look."""
        levels = self.backbone(pixels)
        return *self.head(self.neck(levels)), nn.functional.avg_pool2d(levels[2], 2)[:, :SCENE_CHANNELS]


def load_net(folder: Path) -> PlantNet:
    card = Card.read(folder)
    net = PlantNet(card.learned_recipe, len(card.classes), pretrained=False)
    try:
        net.load_state_dict(load(card.checked(folder / WEIGHTS)))
    except RuntimeError:
        raise InputError(f"{folder / WEIGHTS}: not the weights of the network that its card names") from None
    return net.eval()


def _maker(
    part: str, kind: str, own: Mapping[str, Callable[..., Part]], recipe: Recipe
) -> Callable[..., Part]:
    """One of ours, or one that an installed package offers."""
    offered = entry_points(group=f"weedpoint.{part}s")
    if kind not in own and kind not in offered.names:
        raise InputError(
            f"{recipe.name}: {part}.kind: {kind!r} is not one of {', '.join([*own, *offered.names])}"
        )
    return own[kind] if kind in own else offered[kind].load()

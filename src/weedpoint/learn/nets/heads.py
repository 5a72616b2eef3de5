"""Heads: from a neck's maps to those that `detect.layout` and `detect.yolo_layout` describe."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from weedpoint.detect import layout, yolo_layout
from weedpoint.detect.recipe import Recipe
from weedpoint.learn.nets.layers import OUTPUT_RATE, Merge, Part, conv, output_layer

FINE_WIDTHS = {"pico": 16, "nano": 16, "small": 24, "medium": 40}
OWN_CELL_REACH = 0.75  # in cells: a little past the cell's edge, which tanh could not otherwise reach


class Head(Part):
    outputs: list[str]  # the maps' names

    def class_layers(self) -> dict[nn.Module, int]:
        """The layers that end in a row for each class, with the first such row."""
        raise NotImplementedError


class StemFirstHead(Head):
    def __init__(self, recipe: Recipe, channels: Sequence[int], class_count: int) -> None:
        super().__init__()
        at4, at8, at16, _ = channels
        self.outputs = ["fine", "plants8", "plants16"]
        self.merge4 = Merge(at8, at4, FINE_WIDTHS[recipe.size])
        bias = torch.zeros(layout.CLASSES.start + class_count)
        bias[layout.PRESENCE], bias[layout.BOX_LOG_SIZE] = -4.5, 1.3
        self.plants16, self.plants8 = (
            nn.Sequential(conv(width, width, act=nn.ReLU), output_layer(width, bias.clone()))
            for width in (at16, at8)
        )
        self.fine = output_layer(FINE_WIDTHS[recipe.size], torch.tensor([-2.0, -2.0, -4.5]))

    def class_layers(self) -> dict[nn.Module, int]:
        return dict.fromkeys([self.plants8[-1], self.plants16[-1]], layout.CLASSES.start)

    def rates(self) -> dict[nn.Module, float]:
        return dict.fromkeys([self.fine, *self.class_layers()], OUTPUT_RATE)

    def forward(self, maps: list[Tensor]) -> tuple[Tensor, ...]:
        at4, at8, at16, _ = maps
        return self.fine(self.merge4(at8, at4)), self.plants8(at8), self.plants16(at16)


class YoloLevel(nn.ModuleDict):
    """A branch each for the box, the classes, and any stem and mask."""

    def __init__(self, recipe: Recipe, inputs: int, first: int, class_count: int, stride: int) -> None:
        super().__init__()
        self.own_cell = recipe.head.own_cell
        plants_a_cell = 5 / class_count * (stride / 640) ** 2
        # Short sides start as the likelier, since most plants are small.
        bins = torch.arange(yolo_layout.BINS).repeat(4) * -0.5
        branches = {
            "box": (max(first // 4, len(bins)), bins),
            "classes": (
                max(first, min(class_count, 100)),
                torch.full([class_count], math.log(plants_a_cell)),
            ),
        }
        if recipe.head.stems:
            branches["stem"] = (max(first // 4, 32), torch.zeros(2))
        if recipe.head.masks:
            branches["mask"] = (max(first // 4, yolo_layout.PROTOTYPES), torch.zeros(yolo_layout.PROTOTYPES))
        for name, (width, bias) in branches.items():
            self[name] = nn.Sequential(conv(inputs, width), conv(width, width), output_layer(width, bias))

    def last(self, name: str) -> nn.Module:
        return self.get_submodule(f"{name}.2")

    def forward(self, features: Tensor) -> Tensor:
        parts = {name: branch(features) for name, branch in self.items()}
        if self.own_cell and "stem" in parts:
            parts["stem"] = parts["stem"].tanh() * OWN_CELL_REACH
        return torch.cat(list(parts.values()), 1)


class YoloHead(Head):
    def __init__(self, recipe: Recipe, channels: Sequence[int], class_count: int) -> None:
        super().__init__()
        first = channels[1]
        self.outputs = [f"plants{stride}" for stride in yolo_layout.STRIDES]
        self.levels = nn.ModuleList(
            YoloLevel(recipe, inputs, first, class_count, stride)
            for inputs, stride in zip(channels[1:], yolo_layout.STRIDES, strict=True)
        )
        self.prototypes = None
        if recipe.head.masks:
            self.outputs.append("prototypes")
            self.prototypes = nn.Sequential(
                conv(first, first),
                nn.ConvTranspose2d(first, first, 2, 2),
                conv(first, first),
                conv(first, yolo_layout.PROTOTYPES, 1),
            )

    def class_layers(self) -> dict[nn.Module, int]:
        return {level.last("classes"): 0 for level in self._levels()}

    def rates(self) -> dict[nn.Module, float]:
        return {level.last(name): OUTPUT_RATE for level in self._levels() for name in level}

    def forward(self, maps: list[Tensor]) -> tuple[Tensor, ...]:
        levels = tuple(level(item) for level, item in zip(self.levels, maps[1:], strict=True))
        return (*levels, self.prototypes(maps[1])) if self.prototypes else levels

    def _levels(self) -> list[YoloLevel]:
        return [level for level in self.levels if isinstance(level, YoloLevel)]

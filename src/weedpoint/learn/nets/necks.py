"""Necks: they mix a backbone's four maps, and pass on those that they leave alone."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from weedpoint.detect.recipe import Recipe
from weedpoint.learn.nets.c2f import DEPTHS, C2f
from weedpoint.learn.nets.layers import Merge, Part, conv, doubled

# At strides 8 and 16.
TOP_DOWN_WIDTHS = {"pico": (48, 48), "nano": (48, 80), "small": (64, 112), "medium": (112, 176)}
FUSION_EPSILON = 0.001


class TopDown(Part):
    def __init__(self, recipe: Recipe, channels: Sequence[int]) -> None:
        super().__init__()
        at4, at8, at16, at32 = channels
        self.channels = (at4, *TOP_DOWN_WIDTHS[recipe.size], at32)
        self.merge16 = Merge(at32, at16, self.channels[2])
        self.merge8 = Merge(self.channels[2], at8, self.channels[1])

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        at4, at8, at16, at32 = maps
        at16 = self.merge16(at32, at16)
        return [at4, self.merge8(at16, at8), at16, at32]


class Pan(Part):
    """Top-down, then bottom-up."""

    def __init__(self, recipe: Recipe, channels: Sequence[int]) -> None:
        super().__init__()
        self.channels = _, at8, at16, at32 = tuple(channels)
        repeats = DEPTHS[recipe.size]
        self.down16, self.down8 = C2f(at32 + at16, at16, repeats), C2f(at16 + at8, at8, repeats)
        self.halve8, self.halve16 = conv(at8, at8, stride=2), conv(at16, at16, stride=2)
        self.up16, self.up32 = C2f(at8 + at16, at16, repeats), C2f(at16 + at32, at32, repeats)

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        at4, at8, at16, at32 = maps
        at16 = self.down16(torch.cat([doubled(at32), at16], 1))
        at8 = self.down8(torch.cat([doubled(at16), at8], 1))
        at16 = self.up16(torch.cat([self.halve8(at8), at16], 1))
        return [at4, at8, at16, self.up32(torch.cat([self.halve16(at16), at32], 1))]


class Fusion(nn.Module):
    """A learned mean of some maps, then a depthwise-separable convolution."""

    def __init__(self, count: int, width: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.ones(count))
        self.mix = nn.Sequential(
            nn.Conv2d(width, width, 3, padding=1, groups=width, bias=False), conv(width, width, 1)
        )

    def shares(self) -> Tensor:
        return self.weights.relu() / (FUSION_EPSILON + self.weights.relu().sum())

    def forward(self, *maps: Tensor) -> Tensor:
        shares = self.shares()
        return self.mix(sum(shares[index] * item for index, item in enumerate(maps)))


class BiFpnLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.down16, self.out8, self.out16, self.out32 = (Fusion(count, width) for count in (2, 2, 3, 2))

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        at8, at16, at32 = maps
        between = self.down16(at16, doubled(at32))
        at8 = self.out8(at8, doubled(between))
        at16 = self.out16(at16, between, functional.max_pool2d(at8, 2))
        return [at8, at16, self.out32(at32, functional.max_pool2d(at16, 2))]


class BiFpn(Part):
    def __init__(self, recipe: Recipe, channels: Sequence[int]) -> None:
        super().__init__()
        width = channels[1]
        self.channels = (channels[0], width, width, width)
        self.entries = nn.ModuleList(conv(inputs, width, 1) for inputs in channels[1:])
        self.layers = nn.Sequential(*(BiFpnLayer(width) for _ in range(recipe.neck.repeats)))

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        return [
            maps[0],
            *self.layers([entry(item) for entry, item in zip(self.entries, maps[1:], strict=True)]),
        ]

"""Small layers that several parts of a network use."""

import torch
from torch import Tensor, nn
from torch.nn import functional

OUTPUT_RATE = 4.0  # output layers start near zero and have far to go


def conv(
    inputs: int, outputs: int, size: int = 3, stride: int = 1, act: type[nn.Module] = nn.SiLU
) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False),
        nn.BatchNorm2d(outputs),
        act(inplace=True),
    )


def doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


def output_layer(inputs: int, bias: Tensor) -> nn.Conv2d:
    """Starts at the answer for an average cell, so the first steps do not wreck the backbone."""
    layer = nn.Conv2d(inputs, len(bias), 1)
    nn.init.normal_(layer.weight, std=0.01)
    layer.bias = nn.Parameter(bias)
    return layer


class Part(nn.Module):
    """A backbone, a neck or a head. The first two give maps at strides 4, 8, 16 and 32."""

    channels: tuple[int, ...]  # of those maps

    def rates(self) -> dict[nn.Module, float]:
        """The layers that learn faster or slower than the rest."""
        return {}


class Merge(nn.Module):
    """One top-down step: a coarse map, doubled in size, joins a finer one."""

    def __init__(self, coarse: int, fine: int, outputs: int) -> None:
        super().__init__()
        self.from_coarse = nn.Conv2d(coarse, outputs, 1, bias=False)
        self.from_fine = nn.Conv2d(fine, outputs, 1)
        self.mix = conv(outputs, outputs, act=nn.ReLU)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.mix((self.from_fine(fine) + doubled(self.from_coarse(coarse))).relu())


class PoolPyramid(nn.Module):
    """A narrowed map, and its maxima over 5, 9 and 13 cells, side by side."""

    def __init__(self, inputs: int, each: int) -> None:
        super().__init__()
        self.narrow = conv(inputs, each, 1)

    def forward(self, features: Tensor) -> Tensor:
        maps = [self.narrow(features)]
        for _ in range(3):
            maps.append(functional.max_pool2d(maps[-1], 5, 1, 2))
        return torch.cat(maps, 1)

"""Dynamic snake convolution: kernels that bend to follow a thin leaf."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from weedpoint.learn.nets.layers import conv

TAPS = 9


class Snake(nn.Module):
    """A line of taps along x (axis 0) or y (axis 1). Each may lie a learned step aside of the one before."""

    def __init__(self, inputs: int, outputs: int, axis: int) -> None:
        super().__init__()
        self.axis = axis
        self.steps = nn.Conv2d(inputs, TAPS - 1, 3, padding=1)
        for values in self.steps.parameters():  # it starts out straight
            nn.init.zeros_(values)
        self.kernel = nn.Conv2d(inputs * TAPS, outputs, 1, bias=False)

    def offsets(self, features: Tensor) -> Tensor:
        """How far aside each tap lies: the running sum of steps from the middle outwards."""
        before, after = (half.cumsum(1) for half in self.steps(features).float().tanh().chunk(2, 1))
        return torch.cat([before.flip(1), torch.zeros_like(after[:, :1]), after], 1)

    def forward(self, features: Tensor) -> Tensor:
        count, channels, rows, columns = features.shape
        aside = self.offsets(features)
        along = (torch.arange(TAPS, device=aside.device) - TAPS // 2)[:, None, None].float().expand_as(aside)
        across, down = (along, aside) if self.axis == 0 else (aside, along)
        x = (torch.arange(columns, device=aside.device) + 0.5 + across) / columns
        y = (torch.arange(rows, device=aside.device)[:, None] + 0.5 + down) / rows
        grid = torch.stack([x, y], -1).flatten(1, 2) * 2 - 1
        taps = functional.grid_sample(features.float(), grid, align_corners=False)
        return self.kernel(taps.reshape(count, channels * TAPS, rows, columns))


class SnakeConv(nn.Module):
    """A plain 3x3 convolution with a snake along each axis beside it, fused by a 1x1."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        half = channels // 2
        snakes = (
            nn.Sequential(Snake(channels, half, axis), nn.BatchNorm2d(half), nn.SiLU()) for axis in (0, 1)
        )
        self.branches = nn.ModuleList([conv(channels, channels), *snakes])
        self.fuse = conv(2 * channels, channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        return self.fuse(torch.cat([branch(features) for branch in self.branches], 1))

"""YOLOv8's backbone, and the C2f block that it is made of."""

import torch
from torch import Tensor, nn

from weedpoint.detect.recipe import Recipe
from weedpoint.learn.nets.layers import Part, PoolPyramid, conv
from weedpoint.learn.nets.morse import RcsMsa, use_spd
from weedpoint.learn.nets.snake import SnakeConv

WIDTHS = {
    "pico": (16, 16, 32, 64, 128),
    "nano": (16, 32, 64, 128, 256),
    "small": (32, 64, 128, 256, 512),
    "medium": (48, 96, 192, 384, 576),
}
DEPTHS = {"pico": 1, "nano": 1, "small": 1, "medium": 2}
REPEATS = (1, 2, 2, 1)
FIRST_SNAKE_STAGE = 2  # sampling is dear, so snakes keep to strides 16 and 32


class C2f(nn.Module):
    def __init__(
        self, inputs: int, outputs: int, repeats: int, residual: bool = False, snake: bool = False
    ) -> None:
        super().__init__()
        half, self.residual = outputs // 2, residual
        self.split = conv(inputs, outputs, 1)
        self.bottlenecks = nn.ModuleList(
            nn.Sequential(conv(half, half), SnakeConv(half) if snake else conv(half, half))
            for _ in range(repeats)
        )
        self.join = conv((2 + repeats) * half, outputs, 1)

    def forward(self, features: Tensor) -> Tensor:
        maps = list(self.split(features).chunk(2, 1))
        for bottleneck in self.bottlenecks:
            changed = bottleneck(maps[-1])
            maps.append(maps[-1] + changed if self.residual else changed)
        return self.join(torch.cat(maps, 1))


class C2fBackbone(Part):
    def __init__(self, recipe: Recipe, pretrained: bool) -> None:
        """It has no pretrained weights."""
        super().__init__()
        widths, switches = WIDTHS[recipe.size], recipe.backbone
        self.channels = widths[1:]
        self.first = conv(3, widths[0], stride=2)
        stages = []
        for index, (inputs, width) in enumerate(zip(widths, self.channels, strict=False)):
            repeats = REPEATS[index] * DEPTHS[recipe.size]
            snake = switches.snake and index >= FIRST_SNAKE_STAGE
            if switches.rcs_msa:
                blocks = [RcsMsa(width, repeats), *([SnakeConv(width)] if snake else [])]
            else:
                blocks = [C2f(width, width, repeats, residual=True, snake=snake)]
            stages.append(nn.Sequential(conv(inputs, width, stride=2), *blocks))
        stages[-1].extend(nn.Sequential(PoolPyramid(width, width // 2), conv(2 * width, width, 1)))
        self.stages = nn.ModuleList(stages)
        if switches.spd:
            use_spd(self)

    def forward(self, pixels: Tensor) -> list[Tensor]:
        features = [self.first(pixels / 255)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return features[1:]

"""The default backbone: a pretrained MobileNetV4."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from weedpoint.detect.recipe import Recipe
from weedpoint.learn.nets.layers import Part
from weedpoint.learn.nets.morse import RcsMsa, use_spd
from weedpoint.learn.nets.narrow import Waist, keep_channels
from weedpoint.learn.nets.pretrained import DEEP_RATE, backbone, first_layer
from weedpoint.learn.nets.snake import SnakeConv

BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"
# The last four add a tenth to the time, for context wider than a plant.
LAST_STAGE_BLOCKS = {"pico": 2, "nano": 2, "small": 6, "medium": 6}
# Of 32, 32, 96, five of 192, 384, 576 and 512. Seedlings need the first two whole.
PICO_WAISTS = (32, 32, 64, 96, 64, 64, 64, 64, 96, 192, 128)
PICO_DEEP_RATE = 0.5  # narrowed stages have more to learn again


class FrozenDepthwise(nn.Module):
    """A pretrained depthwise convolution that is cheap to train around.

    On a CPU, its kernel's gradient and its strided backward pass cost more than the rest of the network.
    """

    def __init__(self, layer: nn.Conv2d) -> None:
        super().__init__()
        self.padding = layer.kernel_size[0] // 2
        self.weight = layer.weight.requires_grad_(False)
        self.stride = layer.stride[0]

    def forward(self, features: Tensor) -> Tensor:
        channels = len(self.weight)
        if self.training and self.stride > 1:
            dense = functional.conv2d(features, self.weight, padding=self.padding, groups=channels)
            return functional.avg_pool2d(dense, 1, self.stride)
        return functional.conv2d(features, self.weight, None, self.stride, self.padding, groups=channels)


class Beside(nn.Module):
    """A new block on a side path. It starts out silent, so that pretraining is kept."""

    def __init__(self, block: nn.Module, channels: int) -> None:
        super().__init__()
        self.block = block
        self.gain = nn.Parameter(torch.zeros(channels, 1, 1))

    def forward(self, features: Tensor) -> Tensor:
        return features + self.gain.to(features.dtype) * self.block(features)


class MobileNet(Part):
    def __init__(self, recipe: Recipe, pretrained: bool) -> None:
        super().__init__()
        source = backbone(BACKBONE, pretrained)
        self.channels = (32, 64, 96, 128)
        self.deep_rate = PICO_DEEP_RATE if recipe.size == "pico" else DEEP_RATE
        self.first = first_layer(source, source.conv_stem)
        self.stages = nn.ModuleList([*source.blocks[:3], source.blocks[3][: LAST_STAGE_BLOCKS[recipe.size]]])
        for name, layer in list(self.stages.named_modules()):
            if isinstance(layer, nn.Conv2d) and layer.groups > 1:
                self.stages.set_submodule(name, FrozenDepthwise(layer))
        if recipe.size == "pico":  # only its shape: `learn.inherit` chooses the channels
            for waist, width in zip(self.waists(), PICO_WAISTS, strict=True):
                keep_channels(waist, torch.arange(width))
        if recipe.backbone.spd:
            use_spd(self.stages)
        additions = [nn.Sequential() for _ in self.channels]
        for index, width in enumerate(self.channels):
            if recipe.backbone.rcs_msa and index in (1, 2):
                additions[index].append(Beside(RcsMsa(width, 1), width))
            if recipe.backbone.snake and index in (2, 3):
                additions[index].append(Beside(SnakeConv(width), width))
        self.additions = nn.ModuleList(additions)

    def waists(self) -> list[Waist]:
        early: Any = self.stages[:2]
        late: list[Any] = [block for stage in self.stages[2:] for block in stage.children()]
        return [
            Waist([self.first], early[0][0].conv),
            *(Waist([stage[0]], stage[1].conv) for stage in early),
            *(Waist([block.pw_exp, block.dw_mid], block.pw_proj.conv) for block in late),
        ]

    def rates(self) -> dict[nn.Module, float]:
        return dict.fromkeys(self.stages[2:], self.deep_rate)

    def forward(self, pixels: Tensor) -> list[Tensor]:
        features = [self.first(pixels).relu_()]
        for stage, addition in zip(self.stages, self.additions, strict=True):
            features.append(addition(stage(features[-1])))
        return features[1:]

"""The default network: a pretrained backbone, a top-down neck, two plant maps and a fine map."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from weedpoint.detect import layout
from weedpoint.learn.nets.pretrained import backbone, first_layer

BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"
LAST_STAGE_BLOCKS = 2  # of six: the rest would add a tenth to the time, for context wider than a plant
OUTPUT_RATE = 4.0  # output layers start near zero and have far to go
DEEP_RATE = 0.2  # any faster, and the deep stages learn each photo, and its labeller's habits, by heart


def conv(inputs: int, outputs: int, size: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class FrozenDepthwise(nn.Module):
    """A pretrained depthwise convolution that is cheap to train around.

    On a CPU, its kernel's gradient and its strided backward pass cost more than the rest of the network.
    """

    def __init__(self, layer: nn.Conv2d) -> None:
        super().__init__()
        self.channels, self.padding = layer.groups, layer.kernel_size[0] // 2
        self.weight = layer.weight.requires_grad_(False)
        self.stride = layer.stride[0]

    def forward(self, features: Tensor) -> Tensor:
        if self.training and self.stride > 1:
            dense = functional.conv2d(features, self.weight, padding=self.padding, groups=self.channels)
            return functional.avg_pool2d(dense, 1, self.stride)
        return functional.conv2d(
            features, self.weight, stride=self.stride, padding=self.padding, groups=self.channels
        )


class Backbone(nn.Module):
    """BGR pixels from 0 to 255 in; features at strides 4, 8, 16 and 32 out."""

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        source = backbone(BACKBONE, pretrained)
        self.first = first_layer(source, source.conv_stem)
        self.stages = nn.ModuleList([*source.blocks[:3], source.blocks[3][:LAST_STAGE_BLOCKS]])
        for name, layer in list(self.stages.named_modules()):
            if isinstance(layer, nn.Conv2d) and layer.groups > 1:
                self.stages.set_submodule(name, FrozenDepthwise(layer))
        self.channels = (32, 64, 96, 128)

    def forward(self, pixels: Tensor) -> list[Tensor]:
        features = [self.first(pixels).relu_()]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return features[1:]


class Merge(nn.Module):
    """One top-down step: a coarse map, doubled in size, joins a finer one."""

    def __init__(self, coarse: int, fine: int, outputs: int) -> None:
        super().__init__()
        self.from_coarse = nn.Conv2d(coarse, outputs, 1, bias=False)
        self.from_fine = nn.Conv2d(fine, outputs, 1)
        self.mix = conv(outputs, outputs)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        doubled = functional.interpolate(self.from_coarse(coarse), scale_factor=2.0)
        return self.mix((self.from_fine(fine) + doubled).relu())


class StemNet(nn.Module):
    """Gives the fine map and the two plant maps that `detect.layout` describes."""

    CLASS_LAYERS = ("plants8.1", "plants16.1")  # the layers whose size depends on the classes

    def __init__(self, class_count: int, pretrained: bool = True) -> None:
        super().__init__()
        self.backbone = Backbone(pretrained)
        at4, at8, at16, at32 = self.backbone.channels
        self.merge16 = Merge(at32, at16, 80)
        self.merge8 = Merge(80, at8, 48)
        self.merge4 = Merge(48, at4, 16)
        outputs = layout.CLASSES.start + class_count
        self.plants16 = nn.Sequential(conv(80, 80), _plant_layer(80, outputs))
        self.plants8 = nn.Sequential(conv(48, 48), _plant_layer(48, outputs))
        self.fine = _output_layer(16, torch.tensor([-2.0, -2.0, -4.5]))

    def rates(self) -> dict[nn.Module, float]:
        """The parts that learn faster or slower than the rest."""
        outputs = dict.fromkeys([self.fine, self.plants8[-1], self.plants16[-1]], OUTPUT_RATE)
        return outputs | dict.fromkeys(self.backbone.stages[2:], DEEP_RATE)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.look(pixels)[:-1]

    def look(self, pixels: Tensor) -> tuple[Tensor, ...]:
        """The three maps, and the features from which the first plant map is read."""
        at4, at8, at16, at32 = self.backbone(pixels)
        at16 = self.merge16(at32, at16)
        at8 = self.merge8(at16, at8)
        return self.fine(self.merge4(at8, at4)), self.plants8(at8), self.plants16(at16), at8


def _plant_layer(inputs: int, outputs: int) -> nn.Conv2d:
    bias = torch.zeros(outputs)
    bias[layout.PRESENCE] = -4.5
    bias[layout.BOX_LOG_SIZE] = 1.3
    return _output_layer(inputs, bias)


def _output_layer(inputs: int, bias: Tensor) -> nn.Conv2d:
    """Starts at the answer for an average cell, so the first steps do not wreck the backbone."""
    layer = nn.Conv2d(inputs, len(bias), 1)
    nn.init.normal_(layer.weight, std=0.01)
    layer.bias = nn.Parameter(bias)
    return layer

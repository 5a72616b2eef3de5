"""A ResNet-18 encoder-decoder that tells crop from everything else in a cut-out box."""

from torch import Tensor, nn

from weedpoint.learn.nets.layers import OUTPUT_RATE, Merge
from weedpoint.learn.nets.pretrained import DEEP_RATE, backbone, first_layer

BACKBONE = "resnet18.a1_in1k"


class Segmenter(nn.Module):
    """Gives one map of logits, at half the cut-out's size."""

    def __init__(self, pretrained: bool = True) -> None:
        super().__init__()
        source = backbone(BACKBONE, pretrained)
        self.first, self.pool = first_layer(source, source.conv1), source.maxpool
        self.stages = nn.ModuleList([source.layer1, source.layer2, source.layer3, source.layer4])
        self.merges = nn.ModuleList(
            [Merge(512, 256, 96), Merge(96, 128, 64), Merge(64, 64, 32), Merge(32, 64, 16)]
        )
        self.crop = nn.Conv2d(16, 1, 1)

    def rates(self) -> dict[nn.Module, float]:
        return {self.crop: OUTPUT_RATE} | dict.fromkeys(self.stages, DEEP_RATE)

    def forward(self, pixels: Tensor) -> tuple[Tensor]:
        skips = [self.first(pixels).relu_()]
        features = self.pool(skips[0])
        for stage in self.stages:
            features = stage(features)
            skips.append(features)
        for merge, skip in zip(self.merges, skips[-2::-1], strict=True):
            features = merge(features, skip)
        return (self.crop(features),)

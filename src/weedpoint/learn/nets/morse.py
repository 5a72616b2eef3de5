"""YOLO-Morse's blocks: RCS-MSA, with the RepVGG layers inside it, and SPD-Conv."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from weedpoint.learn.nets.layers import PoolPyramid, conv


class RepVgg(nn.Module):
    """Trains as three branches, and runs as one 3x3 convolution."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.wide, self.narrow = (conv(channels, channels, size, act=nn.Identity) for size in (3, 1))
        self.same = nn.BatchNorm2d(channels)

    def forward(self, features: Tensor) -> Tensor:
        return functional.silu(self.wide(features) + self.narrow(features) + self.same(features))

    @torch.no_grad()
    def folded(self) -> nn.Sequential:
        identity = nn.Conv2d(self.same.num_features, self.same.num_features, 1, bias=False).eval()
        nn.init.dirac_(identity.weight)
        branches = (self.wide[:2], self.narrow[:2], (identity, self.same))
        whole, *rest = (nn.utils.fuse_conv_bn_eval(*branch) for branch in branches)
        for branch in rest:
            whole.weight[..., 1:2, 1:2] += branch.weight
            whole.bias += branch.bias
        return nn.Sequential(whole, nn.SiLU())


def fold_repvgg(net: nn.Module) -> None:
    for name, layer in list(net.named_modules()):
        if isinstance(layer, RepVgg):
            net.set_submodule(name, layer.folded())


class Rcs(nn.Module):
    """Half of the channels go through a RepVGG layer, and the halves are shuffled together."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.layer = RepVgg(channels // 2)
        self.shuffle: Tensor
        self.register_buffer("shuffle", torch.arange(channels).view(2, -1).T.flatten(), persistent=False)

    def forward(self, features: Tensor) -> Tensor:
        kept, changed = features.chunk(2, 1)
        mixed = torch.cat([kept, self.layer(changed)], 1)
        return mixed.permute(0, 2, 3, 1).index_select(3, self.shuffle).permute(0, 3, 1, 2)


class RcsMsa(nn.Module):
    """Three branches, joined once, then attention.

    The attention looks at a 5x5 neighbourhood, not the whole map, so that a tile gives what its frame would.
    """

    def __init__(self, channels: int, repeats: int) -> None:
        super().__init__()
        half = channels // 2
        self.narrow = conv(channels, half, 1)
        self.plain = RepVgg(half)
        self.stack = nn.Sequential(*(Rcs(half) for _ in range(2 * repeats)))
        self.context = PoolPyramid(channels, half // 4)
        self.join = conv(3 * half, channels, 1)
        self.attention = nn.Sequential(
            nn.Conv2d(channels, half // 2, 1),
            nn.AvgPool2d(5, 1, 2),
            nn.SiLU(),
            nn.Conv2d(half // 2, channels, 1),
            nn.Sigmoid(),
        )

    def forward(self, features: Tensor) -> Tensor:
        plain = self.plain(self.narrow(features))
        joined = self.join(torch.cat([plain, self.stack(plain), self.context(features)], 1))
        return joined * self.attention(joined)


class SpdConv(nn.Module):
    """Halves a map by moving pixels into channels, then convolves with a stride of one."""

    @torch.no_grad()
    def __init__(self, strided: nn.Conv2d) -> None:
        """It starts out giving just what the 3x3 layer that it replaces gave, so pretraining is kept."""
        super().__init__()
        self.to_depth = nn.PixelUnshuffle(2)
        self.conv = nn.Conv2d(4 * strided.in_channels, strided.out_channels, 3, padding=1, bias=False)
        self.conv.weight.copy_(self.to_depth(functional.pad(strided.weight, (1, 2, 1, 2))))

    def forward(self, features: Tensor) -> Tensor:
        return self.conv(self.to_depth(features))


def use_spd(net: nn.Module) -> None:
    for name, layer in list(net.named_modules()):
        if isinstance(layer, nn.Conv2d) and layer.stride == (2, 2):
            net.set_submodule(name, SpdConv(layer))

"""ImageNet backbones from timm, made to take OpenCV's pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import timm
import torch
from torch import nn

from weedpoint.errors import InputError

DEEP_RATE = 0.2  # any faster, and the deep stages learn each photo, and its labeller's habits, by heart


@contextmanager
def downloading(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{name}: its weights could not be fetched from huggingface.co ({type(error).__name__}); "
            "connect to the internet once, and they stay cached"
        ) from None


def backbone(name: str, pretrained: bool) -> Any:
    with downloading(name):
        return timm.create_model(name, pretrained=pretrained)


def first_layer(source: Any, conv: nn.Conv2d) -> nn.Conv2d:
    """The first convolution with its batch norm, channel order and normalisation folded in.

    It stays frozen: edge and colour filters need no tuning, and its map is the dearest to train.
    """
    layer = nn.utils.fuse_conv_bn_eval(conv.eval(), source.bn1.eval()).requires_grad_(False)
    mean, spread = (torch.tensor(source.pretrained_cfg[key]).view(1, 3, 1, 1) for key in ("mean", "std"))
    assert layer.bias is not None
    layer.bias.sub_((layer.weight * mean / spread).sum((1, 2, 3)))
    layer.weight.copy_((layer.weight / (255 * spread)).flip(1))
    return layer

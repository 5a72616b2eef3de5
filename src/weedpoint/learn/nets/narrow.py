"""Making a trained network narrower, while it goes on computing nearly the same."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import scipy.linalg
import torch
from torch import Tensor, nn

MOST_SAMPLES = 20_000


class Waist(NamedTuple):
    """Channels that some layers make, and that one convolution alone reads."""

    makers: Sequence[nn.Module]
    reader: nn.Conv2d


@torch.no_grad()
def keep_channels(waist: Waist, kept: Tensor, rebuilding: Tensor | None = None) -> None:
    """`rebuilding` gives each old channel as a mix of the kept ones, which the reader then takes in."""
    for layer in (layer for maker in waist.makers for layer in maker.modules()):
        for tensor in (*layer.parameters(recurse=False), *layer.buffers(recurse=False)):
            if tensor.ndim:
                tensor.data = tensor[kept]
    weight = waist.reader.weight
    weight.data = weight[:, kept] if rebuilding is None else torch.einsum("ocyx,kc->okyx", weight, rebuilding)


@torch.no_grad()
def narrow(waist: Waist, width: int, run: Callable[[], object]) -> None:
    """Keep the channels from which the rest are best rebuilt, on what `run` puts through the network."""
    seen: list[Tensor] = []
    with waist.reader.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0])):
        run()
    samples = seen[0].permute(0, 2, 3, 1).flatten(0, 2)
    samples = samples[:: len(samples) // MOST_SAMPLES + 1].double()
    samples -= samples.mean(0)  # a batch norm follows each reader, and takes up any shift
    reach = waist.reader.weight.transpose(0, 1).flatten(1).norm(dim=1)
    order = scipy.linalg.qr((samples * reach).numpy(), mode="r", pivoting=True)[1]
    kept = torch.from_numpy(order[:width]).long()
    rebuilding = torch.linalg.lstsq(samples[:, kept], samples, rcond=1e-4, driver="gelsd").solution
    keep_channels(waist, kept, rebuilding.float())

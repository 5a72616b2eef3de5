"""Muon for the convolutions inside the network, AdamW for its output layers, norms and biases.

torch's own Muon takes no convolutions, and computes in bfloat16 even where a CPU has to emulate it.
"""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

DECAY = 0.03
MOMENTUM = 0.9
OUTPUT_BOOST = 4  # output layers start near zero and have far to go


class Optimiser:
    def __init__(self, net: nn.Module, output_layers: list[nn.Module], dtype: torch.dtype) -> None:
        last = {weight for layer in output_layers for weight in layer.parameters()}
        trained = [weight for weight in net.parameters() if weight.requires_grad]
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(
            list
        )  # kernels of one shape are stepped together
        for weight in trained:
            if weight.ndim == 4 and weight not in last:
                by_shape[weight.shape].append(weight)
        self.kernels = list(by_shape.values())
        self.momenta = [torch.zeros_like(torch.stack(group)) for group in self.kernels]
        self.dtype = dtype
        groups = [
            {"params": [weight for weight in trained if weight in last], "boost": OUTPUT_BOOST},
            {"params": [weight for weight in trained if weight.ndim < 4 and weight not in last], "boost": 1},
        ]
        self.adam = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0, fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for group in self.adam.param_groups:
            group["lr"] = rate * group["boost"]
        self.adam.step()
        for kernels, momentum in zip(self.kernels, self.momenta, strict=True):
            gradient = torch.stack([kernel.grad for kernel in kernels])  # type: ignore[misc]
            momentum.lerp_(gradient, 1 - MOMENTUM)
            updates = _whiten(gradient.lerp_(momentum, MOMENTUM).flatten(2).to(self.dtype))
            size = 0.2 * max(updates.shape[1:]) ** 0.5  # steps as long as AdamW's, so one rate serves both
            for kernel, update in zip(kernels, updates, strict=True):
                kernel.mul_(1 - rate * DECAY).add_(update.reshape(kernel.shape), alpha=-rate * size)

    def state_dict(self) -> dict[str, Any]:
        return {"adam": self.adam.state_dict(), "momenta": self.momenta}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.adam.load_state_dict(state["adam"])
        self.momenta = state["momenta"]


def _whiten(matrices: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near one."""
    if matrices.shape[1] > matrices.shape[2]:
        return _whiten(matrices.mT).mT
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    for _ in range(4):
        gram = matrices @ matrices.mT
        matrices = matrices.baddbmm(
            gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), matrices, beta=3.4445
        )
    return matrices

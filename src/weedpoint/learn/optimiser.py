"""Muon for the convolutions inside the network, AdamW for its output layers, norms and biases.

torch's own Muon takes no convolutions, and computes in bfloat16 even where a CPU has to emulate it.
"""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

DECAY = 0.1
MOMENTUM = 0.9


class Optimiser:
    def __init__(self, net: nn.Module, rates: dict[nn.Module, float], dtype: torch.dtype) -> None:
        """`rates` gives the parts that learn faster or slower than the rest. Fast ones take AdamW."""
        self.shares: dict[Tensor, float] = {
            weight: 1.0 for weight in net.parameters() if weight.requires_grad
        }
        self.shares |= {
            w: share for part, share in rates.items() for w in part.parameters() if w.requires_grad
        }
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)  # kernels of one shape step together
        by_share: dict[float, list[Tensor]] = defaultdict(list)
        for weight, share in self.shares.items():
            (by_shape[weight.shape] if weight.ndim == 4 and share <= 1 else by_share[share]).append(weight)
        self.kernels = list(by_shape.values())
        self.momenta = [torch.zeros_like(torch.stack(group)) for group in self.kernels]
        self.dtype = dtype
        groups = [{"params": weights, "share": share} for share, weights in by_share.items()]
        self.adam = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0, fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for group in self.adam.param_groups:
            group["lr"] = rate * group["share"]
        self.adam.step()
        for kernels, momentum in zip(self.kernels, self.momenta, strict=True):
            gradient = torch.stack([kernel.grad for kernel in kernels])  # type: ignore[misc]
            momentum.lerp_(gradient, 1 - MOMENTUM)
            updates = _whiten(gradient.lerp_(momentum, MOMENTUM).flatten(2).to(self.dtype))
            size = 0.2 * max(updates.shape[1:]) ** 0.5  # steps as long as AdamW's, so one rate serves both
            for kernel, update in zip(kernels, updates, strict=True):
                own = rate * self.shares[kernel]
                kernel.mul_(1 - own * DECAY).add_(update.reshape(kernel.shape), alpha=-own * size)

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

"""The loss on each cell's scores: cross-entropy, or the adaptive threshold focal loss (ATFL)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from weedpoint.detect.recipe import Losses

MEAN_FOLLOWS = 0.05  # of the gap, at each step


class ScoreLoss(nn.Module):
    def __init__(self, settings: Losses) -> None:
        super().__init__()
        self.settings = settings
        self.mean_hardness: Tensor
        self.register_buffer("mean_hardness", torch.tensor(0.5))

    def forward(self, logits: Tensor, wanted: Tensor) -> Tensor:
        """The error of each score."""
        errors = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
        if not self.settings.atfl:
            return errors
        hardness = (logits.detach().sigmoid() - wanted).abs()  # 1 - p_t, for targets between 0 and 1 too
        # The mean is over plants alone: over all cells, the soil's would hold it at nothing.
        if torch.is_grad_enabled() and wanted.any():
            self.mean_hardness.lerp_(hardness[wanted > 0].mean(), MEAN_FOLLOWS)
        weight = self.settings.atfl_lambda * torch.sigmoid(
            self.settings.atfl_beta * (hardness - self.mean_hardness)
        )
        return weight * hardness**self.settings.atfl_nu * errors

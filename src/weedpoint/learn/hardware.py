"""Where, and in what precision, networks are trained."""

import torch
from torch import Tensor


class Hardware:
    def __init__(self) -> None:
        self.device = torch.device(
            f"cuda:{torch.cuda.current_device()}" if torch.cuda.is_available() else "cpu"
        )
        # Emulated bfloat16 is many times slower than float32.
        if self.device.type == "cuda":
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            native = torch.cpu._is_avx512_bf16_supported()
        self.dtype = torch.bfloat16 if native else torch.float32

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16)

    def frames(self, pixels: Tensor) -> Tensor:
        """Frames as OpenCV holds them, made ready for a network."""
        return pixels.to(self.device).permute(0, 3, 1, 2).to(self.dtype)

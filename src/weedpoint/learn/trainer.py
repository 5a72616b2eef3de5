"""The training loop, with checkpoints."""

import pickle
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from weedpoint.detect.card import digest
from weedpoint.errors import InputError
from weedpoint.files import replacing
from weedpoint.learn.course import Course
from weedpoint.learn.curves import draw_curves
from weedpoint.learn.losses import losses
from weedpoint.learn.nets.stem_net import StemNet
from weedpoint.learn.optimiser import Optimiser
from weedpoint.learn.patches import Batch
from weedpoint.learn.settings import TrainingSettings

CHECKPOINT = "checkpoint.pt"
CHECKPOINT_EVERY_S = 60
PEAK_RATE = 1.5e-3
WARM_UP_STEPS = 30
DECAY_SHARE = 0.8  # the rate falls to nothing over this last share of the run
CURVE_POINTS = 25
HELD_OUT_BATCHES = 6
NORM_BATCHES = 60

Report = Callable[[float, str], None]  # the share done, and a line of text


class Trainer:
    def __init__(self, course: Course, settings: TrainingSettings, folder: Path) -> None:
        self.course, self.settings, self.folder = course, settings, folder
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.dtype = torch.bfloat16 if _has_bfloat16(self.device) else torch.float32
        resumed = (folder / CHECKPOINT).exists()
        torch.manual_seed(settings.seed)
        self.net = StemNet(len(course.classes), pretrained=settings.pretrained and not resumed)
        self.net.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimiser = Optimiser(self.net, self.net.output_layers(), self.dtype)
        self.steps = 0
        self.seconds = 0.0
        self.history: list[dict[str, float]] = []
        if resumed:
            self._resume()

    def run(self, seconds: float, report: Report) -> None:
        """Train until `seconds`, which count those before a resume, or the epochs are spent."""
        most_steps = (self.settings.epochs or np.inf) * self.course.steps_an_epoch
        started, saved = time.monotonic() - self.seconds, self.seconds
        recent: list[dict[str, float]] = []
        done = max(self.seconds / seconds, self.steps / most_steps)
        while done < 1:
            recent.append(self._step(min((self.steps + 1) / WARM_UP_STEPS, 1, (1 - done) / DECAY_SHARE)))
            self.steps += 1
            self.seconds = time.monotonic() - started
            before, done = done, max(self.seconds / seconds, self.steps / most_steps)
            report(
                min(done, 1),
                f"epoch {self.epochs:.1f}, loss {np.mean([sum(r.values()) for r in recent[-50:]]):.2f}",
            )
            if int(done * CURVE_POINTS) > int(before * CURVE_POINTS):
                self._record(recent)
                recent = []
            if self.seconds - saved > CHECKPOINT_EVERY_S or done >= 1:
                self._save()
                saved = self.seconds
        self._settle_norms()

    @property
    def epochs(self) -> float:
        return self.steps / self.course.steps_an_epoch

    def _losses(self, batch: Batch) -> dict[str, Tensor]:
        with self._autocast():
            maps = self.net(self._pixels(batch))
        return losses(maps, batch.to(self.device), self.course.learns_stems)

    def _pixels(self, batch: Batch) -> Tensor:
        return batch.pixels.to(self.device).permute(0, 3, 1, 2).to(self.dtype)

    def _autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16)

    def _step(self, rate_share: float) -> dict[str, float]:
        parts = self._losses(self.course.batch(self.settings.seed, self.steps))
        self.net.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        if torch.nn.utils.clip_grad_norm_(self.net.parameters(), 10, foreach=True).isfinite():
            self.optimiser.step(PEAK_RATE * rate_share)
        return {name: value.item() for name, value in parts.items()}

    def _settle_norms(self) -> None:
        """Batch norm's running averages trail the weights, badly so after a short run."""
        steps = range(self.steps, self.steps + min(self.steps, NORM_BATCHES))
        batches = (self._pixels(self.course.batch(self.settings.seed, step)) for step in steps)
        with self._autocast():
            torch.optim.swa_utils.update_bn(batches, self.net)

    @torch.no_grad()
    def _record(self, recent: list[dict[str, float]]) -> None:
        self.net.eval()
        count = min(len(recent), HELD_OUT_BATCHES)  # a short run should not be mostly measuring
        held_out = [self._losses(self.course.held_out_batch(number)) for number in range(count)]
        self.net.train()
        point = {"epoch": self.epochs}
        for name in recent[0]:
            point[name] = float(np.mean([parts[name] for parts in recent]))
            point[f"held-out {name}"] = float(np.mean([parts[name].item() for parts in held_out]))
        self.history.append(point)

    def _fingerprint(self) -> list[object]:
        photos = [
            (photo.path.name, photo.plants.names, photo.plants.boxes.tolist()) for photo in self.course.photos
        ]
        return [self.settings.model_dump_json(), digest(repr((self.course.classes, photos)).encode())]

    def _save(self) -> None:
        state = {
            "fingerprint": self._fingerprint(),
            "net": self.net.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "progress": (self.steps, self.seconds, self.history),
        }
        with replacing(self.folder / CHECKPOINT) as draft:
            torch.save(state, draft)
        if self.history:
            draw_curves(self.history, self.folder / "curves.png")

    def _resume(self) -> None:
        path = self.folder / CHECKPOINT
        try:
            state = torch.load(path, self.device, weights_only=True)
        except (RuntimeError, EOFError, OSError, pickle.UnpicklingError):
            raise InputError(f"{path}: damaged; delete it to start again") from None
        if state["fingerprint"] != self._fingerprint():
            raise InputError(
                f"{path}: from a run with other settings or labels; repeat that command, or choose another --out"
            )
        self.net.load_state_dict(state["net"])
        self.optimiser.load_state_dict(state["optimiser"])
        self.steps, self.seconds, self.history = state["progress"]


def _has_bfloat16(device: torch.device) -> bool:
    """Emulated bfloat16 is many times slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()

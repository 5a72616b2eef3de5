"""The training loop, with checkpoints."""

import io
import pickle
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from weedpoint.detect.card import digest
from weedpoint.errors import InputError
from weedpoint.files import replacing
from weedpoint.learn import ranks
from weedpoint.learn.curves import draw_curves
from weedpoint.learn.hardware import Hardware
from weedpoint.learn.lessons import Lesson
from weedpoint.learn.optimiser import Optimiser
from weedpoint.learn.settings import TrainingSettings

CHECKPOINT = "checkpoint.pt"
CHECKPOINT_EVERY_S = 60
WARM_UP_STEPS = 30
DECAY_SHARE = 0.8  # the rate falls to nothing over this last share of the run
CURVE_POINTS = 25
HELD_OUT_BATCHES = 6
NORM_BATCHES = 60
FIXED_NORMS_SHARE = 0.15  # of the run, at its end, for lessons that ask for it

Report = Callable[[float, str], None]  # the share done, and a line of text


class Trainer:
    def __init__(self, lesson: Lesson, settings: TrainingSettings, folder: Path) -> None:
        """It resumes from a checkpoint in `folder`, if there is one."""
        self.lesson, self.net, self.settings, self.hardware = lesson, lesson.net, settings, Hardware()
        self.checkpoint = folder / f"{lesson.file_prefix}{CHECKPOINT}"
        lesson.state.to(self.hardware.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimiser = Optimiser(self.net, self.net.rates(), self.hardware.dtype)
        self._steps_an_epoch = lesson.course.steps_an_epoch / ranks.count()
        self.steps = 0
        self.seconds = 0.0
        self.finished = self.norms_fixed = False
        self.history: list[dict[str, float]] = []
        if ranks.from_first(self.checkpoint.exists()):
            self._resume(ranks.from_first(b"" if ranks.rank() else self.checkpoint.read_bytes()))
        self._shared_net = ranks.sharing_gradients(self.net)

    def run(self, seconds: float, report: Report) -> None:
        """Train until `seconds`, which count those before a resume, or the epochs or steps are spent."""
        epoch_steps = (self.settings.epochs or np.inf) * self._steps_an_epoch
        most_steps = min(epoch_steps, self.settings.steps or np.inf)
        started, saved = time.monotonic() - self.seconds, self.seconds
        recent: list[dict[str, float]] = []
        seconds = ranks.from_first(seconds)
        done = min(max(self.seconds / seconds, self.steps / most_steps), 0.999)
        while not self.finished:
            if self.lesson.fixes_norms and not self.norms_fixed and done >= 1 - FIXED_NORMS_SHARE:
                self._settle_norms()
                self.norms_fixed = True
            recent.append(self._step(done))
            self.steps += 1
            self.seconds = ranks.from_first(time.monotonic() - started)
            before, done = done, min(max(self.seconds / seconds, self.steps / most_steps), 1)
            self.finished = done == 1
            loss = np.mean([sum(parts.values()) for parts in recent[-50:]])
            report(done, f"epoch {self.epochs:.1f}, loss {loss:.2f}")
            if int(done * CURVE_POINTS) > int(before * CURVE_POINTS):
                self._record(recent)
                recent = []
            if not ranks.rank() and (self.seconds - saved > CHECKPOINT_EVERY_S or self.finished):
                self._save()
                saved = self.seconds
        if not self.norms_fixed:
            self._settle_norms()

    @property
    def epochs(self) -> float:
        return self.steps / self._steps_an_epoch

    def _rng(self, step: int) -> np.random.Generator:
        return np.random.default_rng([self.settings.seed, step * ranks.count() + ranks.rank()])

    def _losses(self, net: nn.Module, batch: Any) -> dict[str, Tensor]:
        with self.hardware.autocast():
            maps = net(self.hardware.frames(batch.pixels))
        return self.lesson.losses(maps, batch.to(self.hardware.device))

    def _step(self, done: float) -> dict[str, float]:
        if self.norms_fixed:
            # A batch's own statistics damp its outliers, so false plants show only under the final ones.
            for layer in self.net.modules():
                if isinstance(layer, nn.BatchNorm2d):
                    layer.eval()
        parts = self._losses(self._shared_net, self.lesson.next_batch(self._rng(self.steps), done))
        self.net.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        if torch.nn.utils.clip_grad_norm_(self.net.parameters(), 10, foreach=True).isfinite():
            share = min((self.steps + 1) / WARM_UP_STEPS, 1, (1 - done) / DECAY_SHARE)
            self.optimiser.step(self.lesson.peak_rate * share)
        return {name: value.item() for name, value in parts.items()}

    def _settle_norms(self) -> None:
        """Batch norm's running averages trail the weights, badly so after a short run."""
        steps = range(self.steps, self.steps + min(self.steps, NORM_BATCHES))
        rngs = (np.random.default_rng([self.settings.seed, step]) for step in steps)  # alike in all processes
        batches = (self.hardware.frames(self.lesson.labelled_batch(rng).pixels) for rng in rngs)
        with self.hardware.autocast():
            torch.optim.swa_utils.update_bn(batches, self.net)

    @torch.no_grad()
    def _record(self, recent: list[dict[str, float]]) -> None:
        self.net.eval()
        count = min(len(recent) // 10 + 1, HELD_OUT_BATCHES)  # a short run should not be mostly measuring
        held_out = [
            self._losses(self.net, self.lesson.labelled_batch(self._rng(n), held_out=True))
            for n in range(count)
        ]
        self.net.train()
        point = {"epoch": self.epochs}
        for name in recent[0]:
            point[name] = float(np.mean([parts[name] for parts in recent]))
            point[f"held-out {name}"] = float(np.mean([parts[name].item() for parts in held_out]))
        self.history.append(point)

    def _fingerprint(self) -> str:
        course = self.lesson.course
        photos = [
            (photo.path.name, photo.plants.names, photo.plants.boxes.tolist()) for photo in course.photos
        ]
        return digest(repr((self.settings.model_dump_json(), course.classes, photos)).encode())

    def _save(self) -> None:
        state = {
            "fingerprint": self._fingerprint(),
            "lesson": self.lesson.state.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "progress": (self.steps, self.seconds, self.finished, self.norms_fixed, self.history),
        }
        with replacing(self.checkpoint) as draft:
            torch.save(state, draft)
        if self.history:
            draw_curves(self.history, self.checkpoint.with_name(f"{self.lesson.file_prefix}curves.png"))

    def _resume(self, saved: bytes) -> None:
        try:
            state = torch.load(io.BytesIO(saved), self.hardware.device, weights_only=True)
        except (RuntimeError, EOFError, OSError, ValueError, pickle.UnpicklingError):
            raise InputError(f"{self.checkpoint}: damaged; delete it to start again") from None
        if not isinstance(state, dict) or state.get("fingerprint") != self._fingerprint():
            raise InputError(
                f"{self.checkpoint}: from a run with other settings or labels; "
                "repeat that command, or choose another --out"
            )
        self.lesson.state.load_state_dict(state["lesson"])
        self.optimiser.load_state_dict(state["optimiser"])
        self.steps, self.seconds, self.finished, self.norms_fixed, self.history = state["progress"]

"""What runs a network, and the choice of the fastest one that this machine has."""

import os
from collections.abc import Callable
from importlib import metadata
from typing import Protocol

import numpy as np

from weedpoint.detect.onnx_engine import PROVIDERS, OnnxEngine
from weedpoint.detect.openvino_engine import OpenVinoEngine
from weedpoint.errors import InputError

CHOICE = "WEEDPOINT_ENGINE"
ON_GPU = ("tensorrt", "cuda")


class Runner(Protocol):
    name: str

    def notes(self) -> dict[str, str]:
        """An ONNX file's metadata."""

    def channels(self) -> list[int]:
        """Of each map that one of our networks gives."""

    def run(self, frames: np.ndarray) -> list[np.ndarray]:
        """This thread's next call may write over the results."""


class Engine:
    def __init__(
        self, onnx: Callable[[], bytes], int8: Callable[[], tuple[bytes, bytes]] | None = None
    ) -> None:
        """Only the form that is used is read. A damaged graph raises RuntimeError."""
        choice = os.environ.get(CHOICE, "").strip().lower()
        if choice not in ("", *(names := ["openvino", *PROVIDERS])):
            raise InputError(f"{CHOICE}={choice}: it must be one of {', '.join(names)}")
        runner: Runner | None = None
        if choice in PROVIDERS:
            runner = OnnxEngine(onnx(), ON_GPU if choice == "tensorrt" else [choice])
            if runner.name != choice:
                raise InputError(f"{CHOICE}={choice}: ONNX Runtime cannot use that on this machine")
        elif not choice and any(metadata.distributions(name="onnxruntime-gpu")):
            runner = OnnxEngine(onnx(), ON_GPU)
            runner = runner if runner.name in ON_GPU else None  # on a CPU, OpenVINO is faster
        self.runner: Runner = runner or (OpenVinoEngine(*int8()) if int8 else OpenVinoEngine(onnx()))

    def __call__(self, pixels: np.ndarray) -> list[np.ndarray]:
        """The network's maps, as (rows, columns, channels). This thread's next call writes over them."""
        return [item[0] for item in self.runner.run(pixels[None])]

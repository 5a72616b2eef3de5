"""Running a network on the CPU, with OpenVINO."""

import os
import threading
from contextvars import ContextVar
from functools import lru_cache
from types import ModuleType
from typing import Any

import numpy as np

from weedpoint.errors import InputError

THREADS = min(max(os.cpu_count() or 1, 2), 8)
# Set on threads that work side by side: a small network gets through more frames on a core each.
ONE_CORE = ContextVar("ONE_CORE", default=False)


def import_openvino() -> ModuleType:
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # importing it would send a usage event
    try:
        import openvino
    except ImportError as error:
        raise InputError(f"OpenVINO cannot be loaded ({error}); run `pip install openvino`") from None
    return openvino


class OpenVinoEngine:
    name = "openvino"

    def __init__(self, graph: bytes, weights: bytes = b"") -> None:
        self._core = import_openvino().Core()
        self._model = self._core.read_model(graph, weights)
        _keep_slices(self._model)
        # A network compiled for one size runs faster than one for any size.
        self._compiled, self._compiling = lru_cache(3)(self._compile), threading.Lock()

    def channels(self) -> list[int]:
        return [output.partial_shape[-1].get_length() for output in self._model.outputs]

    def notes(self) -> dict[str, str]:
        if not self._model.has_rt_info("framework"):
            return {}
        keys = self._model.get_rt_info("framework").astype(dict)
        return {key: self._model.get_rt_info(["framework", key]).astype(str) for key in keys}

    def _compile(self, shape: tuple[int, ...], one_core: bool) -> tuple[Any, threading.local]:
        model = self._model.clone()
        model.reshape(list(shape))
        # Where a CPU has bfloat16, OpenVINO would use it, and the same model would aim differently there.
        settings: dict[str, object] = {"INFERENCE_PRECISION_HINT": "f32"}
        if one_core:
            settings |= {
                "NUM_STREAMS": THREADS,
                "INFERENCE_NUM_THREADS": THREADS,
                "ENABLE_CPU_PINNING": False,
            }
        return self._core.compile_model(model, "CPU", settings), threading.local()

    def run(self, frames: np.ndarray) -> list[np.ndarray]:
        with self._compiling:
            network, own = self._compiled(frames.shape, ONE_CORE.get())
        if not hasattr(own, "request"):
            own.request = network.create_infer_request()
        return list(own.request.infer(frames, share_inputs=True, share_outputs=True).values())


def _keep_slices(model: Any) -> None:
    """OpenVINO drops a slice that feeds GatherElements, as in YOLO26, and then fails on the shapes."""
    for node in model.get_ops():
        if node.get_type_name() == "GatherElements":
            data = node.input_value(0)
            node.input(0).replace_source_output(import_openvino().opset13.maximum(data, data).output(0))

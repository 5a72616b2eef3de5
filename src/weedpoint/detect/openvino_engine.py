"""Running a network on the CPU, with OpenVINO."""

import os
from functools import lru_cache
from types import ModuleType
from typing import Any

import numpy as np

from weedpoint.errors import InputError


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
        self._request = lru_cache(2)(self._compile)

    def channels(self) -> list[int]:
        return [output.partial_shape[-1].get_length() for output in self._model.outputs]

    def notes(self) -> dict[str, str]:
        if not self._model.has_rt_info("framework"):
            return {}
        keys = self._model.get_rt_info("framework").astype(dict)
        return {key: self._model.get_rt_info(["framework", key]).astype(str) for key in keys}

    def _compile(self, shape: tuple[int, ...]) -> Any:
        model = self._model.clone()
        model.reshape(list(shape))
        # Where a CPU has bfloat16, OpenVINO would use it, and the same model would aim differently there.
        return self._core.compile_model(
            model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
        ).create_infer_request()

    def run(self, frames: np.ndarray) -> list[np.ndarray]:
        return list(self._request(frames.shape).infer(frames, share_inputs=True, share_outputs=True).values())


def _keep_slices(model: Any) -> None:
    """OpenVINO drops a slice that feeds GatherElements, as in YOLO26, and then fails on the shapes."""
    for node in model.get_ops():
        if node.get_type_name() == "GatherElements":
            data = node.input_value(0)
            node.input(0).replace_source_output(import_openvino().opset13.maximum(data, data).output(0))

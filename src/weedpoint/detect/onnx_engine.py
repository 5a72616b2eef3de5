"""Running a network with ONNX Runtime, which reaches NVIDIA's GPUs through TensorRT or CUDA."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from weedpoint.errors import InputError

PROVIDERS = {  # the best first
    "tensorrt": "TensorrtExecutionProvider",
    "cuda": "CUDAExecutionProvider",
    "onnxruntime": "CPUExecutionProvider",
}


class OnnxEngine:
    def __init__(self, graph: bytes, wanted: Sequence[str]) -> None:
        """`name` then says which of PROVIDERS it got: the CPU's, if none of those wanted works."""
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime
        except ImportError as error:
            raise InputError(f"ONNX Runtime cannot be loaded ({error}); install onnxruntime-gpu") from None
        onnxruntime.disable_telemetry_events()
        # TensorRT takes minutes to build a network for each frame size, so they are kept.
        cache = {
            "trt_engine_cache_enable": True,
            "trt_engine_cache_path": str(Path.home() / ".cache/weedpoint"),
        }
        providers = [
            (PROVIDERS[name], cache if name == "tensorrt" else {})
            for name in dict.fromkeys([*wanted, "onnxruntime"])
            if PROVIDERS[name] in onnxruntime.get_available_providers()
        ]
        try:
            self._session = onnxruntime.InferenceSession(graph, providers=providers)
        except Exception as error:  # its errors share no narrower class
            raise RuntimeError(str(error)) from None
        self.name = next(name for name, each in PROVIDERS.items() if each in self._session.get_providers())

    def notes(self) -> dict[str, str]:
        return self._session.get_modelmeta().custom_metadata_map

    def channels(self) -> list[int]:
        return [item.shape[-1] for item in self._session.get_outputs()]

    def run(self, frames: np.ndarray) -> list[np.ndarray]:
        (wanted,) = self._session.get_inputs()
        if wanted.type == "tensor(float16)":  # as half-precision YOLO files are
            frames = frames.astype(np.float16)
        return self._session.run(None, {wanted.name: frames})

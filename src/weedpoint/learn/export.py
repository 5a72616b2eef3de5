"""From a trained network to the files that run without torch."""

import contextlib
import copy
import io
import logging
import os
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save
from torch import Tensor, nn

from weedpoint.detect import card
from weedpoint.detect.openvino_engine import import_openvino
from weedpoint.files import write_file
from weedpoint.learn.nets.morse import fold_repvgg
from weedpoint.learn.nets.plant_net import PlantNet

_FILES = ((card.WEIGHTS, card.FLOAT_GRAPH), (card.SEGMENTER_WEIGHTS, card.SEGMENTER_GRAPH))


class _ChannelsLast(nn.Module):
    """Takes frames as OpenCV holds them, which is also the order that CPUs compute in."""

    def __init__(self, net: nn.Module) -> None:
        super().__init__()
        self.net = net

    def forward(self, frames: Tensor) -> tuple[Tensor, ...]:
        pixels = frames.permute(0, 3, 1, 2).float()
        maps = self.net.with_scene(pixels) if isinstance(self.net, PlantNet) else self.net(pixels)
        return tuple(item.permute(0, 2, 3, 1) for item in maps)


def export(nets: Sequence[nn.Module], samples: list[np.ndarray], folder: Path) -> dict[str, str]:
    """Write weights and ONNX for the plant network and any segmenter, and INT8 for the first.

    INT8 is calibrated on `samples`, and left out if there are none. Returns each file's digest.
    """
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for net, (weights, graph) in zip(nets, _FILES, strict=False):
            net = copy.deepcopy(net).cpu().eval()
            (scratch / weights).write_bytes(
                save({key: value.contiguous() for key, value in net.state_dict().items()})
            )
            write_onnx(net, scratch / graph)
        if samples:
            _write_int8(scratch / card.FLOAT_GRAPH, samples, scratch / card.INT8_GRAPH)
        files = {path.name: path.read_bytes() for path in sorted(scratch.iterdir())}
    for file_name, content in files.items():
        write_file(folder / file_name, content)
    return {file_name: card.digest(content) for file_name, content in files.items()}


def write_onnx(net: nn.Module, path: Path) -> None:
    """It leaves `net` folded for running, and no longer fit to train."""
    fold_repvgg(net.eval())
    with warnings.catch_warnings(action="ignore"):
        # The tracing exporter takes a second, and writes no source paths into the file.
        torch.onnx.export(
            _ChannelsLast(net).eval(),
            (torch.zeros(1, 64, 96, 3, dtype=torch.uint8),),
            path,
            dynamo=False,
            input_names=["frames"],
            output_names=[*net.head.outputs, "scene"] if isinstance(net, PlantNet) else ["crop"],
            dynamic_axes={"frames": {0: "count", 1: "rows", 2: "columns"}},
        )


def _write_int8(source: Path, samples: list[np.ndarray], path: Path) -> None:
    openvino = import_openvino()
    os.environ["NNCF_CI"] = "1"  # NNCF would send a usage event
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # it mourns a missing GPU
    import nncf

    nncf.set_log_level(logging.ERROR)
    frames = nncf.Dataset([sample[None] for sample in samples])
    with contextlib.redirect_stdout(io.StringIO()):  # its own progress bars
        # Converted, not just read: otherwise the depthwise layers stay in floating point.
        model = nncf.quantize(openvino.convert_model(source), frames, subset_size=len(samples))
    openvino.save_model(model, path, compress_to_fp16=False)

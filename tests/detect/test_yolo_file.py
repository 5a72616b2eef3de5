"""ONNX files shaped like Ultralytics' exports. benchmarks/yolo_files.py checks real ones."""

from pathlib import Path

import cv2
import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from weedpoint import Detector, InputError
from weedpoint.detect.models import STARTER
from weedpoint.detect.openvino_engine import OpenVinoEngine

FRAME = np.zeros((200, 640, 3), np.uint8)  # halved, it lies 14 px from the top of a 320 x 128 input
WEED, CROP = [50, 64, 20, 20], [200, 64, 60, 60]  # centres and sizes


def export(path, outputs, task="detect", names="{0: 'crop', 1: 'weed'}", **notes):
    def float_tensor(name, shape):
        return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

    arrays = [np.array(output, np.float32)[None] for output in outputs]
    nodes = [helper.make_node("ReduceMin", ["images"], ["black"], keepdims=0)]
    nodes += [helper.make_node("Add", [f"c{n}", "black"], [f"output{n}"]) for n in range(len(arrays))]
    graph = helper.make_graph(
        nodes,
        "yolo",
        [float_tensor("images", (1, 3, 128, 320))],
        [float_tensor(f"output{n}", array.shape) for n, array in enumerate(arrays)],
        [numpy_helper.from_array(array, f"c{n}") for n, array in enumerate(arrays)],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])
    helper.set_model_props(model, {"task": task, "names": names, "imgsz": "[128, 320]"} | notes)
    onnx.save(model, path)
    return path


def test_boxes_come_back_in_the_frames_pixels_without_doubles(tmp_path):
    rows = [[*WEED, 0, 0.9], [51, 64, 20, 20, 0, 0.8], [*CROP, 0.15, 0], [200, 64, 9, 9, 0, 0.7]]
    detector = Detector.load(export(tmp_path / "a.onnx", [np.transpose(rows)]))
    plants = detector(FRAME)
    assert plants.boxes.tolist() == [[80, 80, 120, 120], [391, 91, 409, 109]]
    assert plants.fire.tolist() == [True, False]  # a doubtful crop is not reported, but is spared
    assert "estimates" in detector.cautions()[0]


@pytest.mark.parametrize("notes", [{"end2end": "True"}, {"args": "{'nms': True}"}])
def test_a_pose_model_aims_at_its_first_key_point(tmp_path, notes):
    rows = [[40, 54, 60, 74, 0.9, 1, 45, 70, 1], [0] * 9]
    plants = Detector.load(export(tmp_path / "a.onnx", [rows], "pose", **notes))(FRAME)
    assert (plants.names, plants.stems.tolist()) == (["weed"], [[90, 112]])


def test_masks_lie_where_the_prototypes_put_them(tmp_path):
    prototypes = np.full((2, 32, 80), -1.0)
    prototypes[1, :16, :50] = 1
    outputs = [np.transpose([[*CROP, 0.9, 0, 0, 1]]), prototypes]
    plants = Detector.load(export(tmp_path / "a.onnx", outputs, "segment"))(FRAME)
    left, top, width, height = cv2.boundingRect(plants.crop_cover.cells.astype(np.uint8))
    assert (left, top, left + width, top + height) == (340, 40, 400, 100)


def test_a_class_is_no_target_until_it_is_given_a_role(cli):
    export("a.onnx", [np.transpose([[*WEED, 0, 0.9]])], names="{0: 'beet', 1: 'thistle'}")
    cv2.imwrite("row.png", FRAME)
    assert not Detector.load("a.onnx")(FRAME).fire.any()
    assert (
        "no role, so they are never fired on: beet, thistle"
        in cli("detect", "row.png", "--model", "a.onnx").err
    )
    Path("roles.toml").write_text('crop = ["beet"]\nweed = ["thistle"]')
    assert "1 to fire on" in cli("detect", "row.png", "--model", "a.onnx").out


def test_other_files_are_refused_with_their_cause(tmp_path):
    (tmp_path / "cut.onnx").write_bytes((STARTER / "model.onnx").read_bytes()[:5000])
    for file, cause in {
        tmp_path / "cut.onnx": "cut off",
        tmp_path / "best.pt": "yolo export",
        STARTER / "model.onnx": "give its folder",
        export(tmp_path / "obb.onnx", [[[0]]], "obb"): "'detect', 'segment' or 'pose'",
        export(tmp_path / "code.onnx", [[[0]]], names="print(1)"): "damaged",
    }.items():
        with pytest.raises(InputError, match=cause):
            Detector.load(file)


def test_a_gather_from_a_slice_runs_as_end_to_end_exports_need():
    data, indices = np.arange(12, dtype=np.float32).reshape(1, 3, 4), np.array([[[2, 2], [0, 0]]])
    graph = helper.make_graph(
        [
            helper.make_node("Slice", ["data", "zero", "two", "two"], ["part"]),
            helper.make_node("GatherElements", ["part", "indices"], ["out"], axis=1),
        ],
        "gather",
        [helper.make_tensor_value_info("data", onnx.TensorProto.FLOAT, (None, None, None))],
        [helper.make_tensor_value_info("out", onnx.TensorProto.FLOAT, None)],
        [
            numpy_helper.from_array(np.array(v), k)
            for k, v in {"indices": indices, "zero": [0], "two": [2]}.items()
        ],
    )
    engine = OpenVinoEngine(helper.make_model(graph).SerializeToString())
    assert engine.run(data)[0].tolist() == [[[8, 9], [0, 1]]]

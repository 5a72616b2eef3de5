"""Weedpoint's reading of YOLO ONNX files against Ultralytics' own results from the same files.

    python benchmarks/yolo_files.py SHARED PYTHON WORK_DIR

PYTHON belongs to a separate environment that has ultralytics, onnx and onnxruntime. It exports the peers in
each form, and predicts on every fifth photo of bean/val and of soy/val, whose square frames need padding.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np

FORMS = {
    "pose": ("yolov8n-pose", {}),
    "pose, dynamic": ("yolov8n-pose", {"dynamic": True}),
    "pose, with NMS": ("yolov8n-pose", {"nms": True}),
    "pose, end to end": ("yolo26n-pose", {"nms": False}),
    "segment": ("yolo26n-seg", {}),
    "segment, end to end": ("yolo26n-seg", {"nms": False}),
    "detect": ("detect", {}),  # WORK_DIR/detect.pt, if there is one: yolov8_baseline.py trains it
}


def photos(shared):
    return (
        sorted((shared / "data/bean/val").glob("*.jpg"))[::5]
        + sorted((shared / "data/soy/val").glob("*.jpg"))[::40]
    )


def theirs(shared, work):
    from ultralytics import YOLO

    for weights in (shared / "peer").glob("*.pt"):
        shutil.copyfile(weights, work / weights.name)
    for form, (name, options) in FORMS.items():
        if not (work / f"{name}.pt").exists():
            continue
        file = YOLO(work / f"{name}.pt").export(format="onnx", imgsz=(544, 1024), simplify=False, **options)
        model, found = YOLO(shutil.move(file, work / f"{form}.onnx")), {}
        for index, photo in enumerate(photos(shared)):
            result = model.predict(cv2.imread(str(photo)), imgsz=(544, 1024), rect=False, retina_masks=True)[
                0
            ]
            found[f"boxes{index}"] = result.boxes.data.numpy()
            if result.keypoints is not None:
                found[f"stems{index}"] = result.keypoints.xy[:, 0].numpy()
            if result.masks is not None:
                found[f"masks{index}"] = result.masks.data.numpy() > 0
        np.savez_compressed(work / f"{form}.npz", **found)


def compare(shared, file):
    from weedpoint import Detector

    detector, found = Detector.load(file), np.load(file.with_suffix(".npz"))
    counts, box_gaps, stem_gaps, score_gaps, ious = np.zeros(2, int), [], [], [], []
    for index, photo in enumerate(photos(shared)):
        frame = cv2.imread(str(photo))
        ours, rows, masks = detector(frame), found[f"boxes{index}"], found.get(f"masks{index}")
        counts += len(ours), len(rows)
        for row, values in enumerate(rows):
            gaps = np.abs(ours.boxes - values[:4]).max(axis=1) + 1e6 * (ours.class_ids != values[5])
            twin = gaps.argmin()
            box_gaps.append(gaps[twin])
            score_gaps.append(abs(ours.scores[twin] - values[4]))
            if f"stems{index}" in found:
                stem_gaps.append(np.abs(ours.stems[twin] - found[f"stems{index}"][row]).max())
            if masks is not None:
                canvas = np.zeros(frame.shape[:2], bool)
                ours.paint(twin, canvas)
                ious.append((canvas & masks[row]).sum() / (canvas | masks[row]).sum())
    worst = {"box px": box_gaps, "stem px": stem_gaps, "score": score_gaps}
    figures = {f"worst {name}": round(float(max(gaps)), 4) for name, gaps in worst.items() if gaps}
    return (
        {"ours, theirs": counts.tolist()} | figures | ({"mask IoU": round(np.mean(ious), 3)} if ious else {})
    )


if __name__ == "__main__":
    shared, python, work = Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])
    work.mkdir(parents=True, exist_ok=True)
    if python == "-":
        theirs(shared, work)
        sys.exit()
    quiet = {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "0", "YOLO_VERBOSE": "0"}
    subprocess.run([python, __file__, shared, "-", work], env=os.environ | quiet, check=True)
    for form in FORMS:
        if (work / f"{form}.onnx").exists():
            print(f"{form:20}", json.dumps(compare(shared, work / f"{form}.onnx")))

"""A YOLO detect, segment or pose model that Ultralytics exported to ONNX, as a Detector."""

import ast
import textwrap
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np
from pydantic import BaseModel, Field, ValidationError

from weedpoint.data.roles import ROLES_FILE, read_roles, role_from_name, tidy_name
from weedpoint.detect.detector import Detector
from weedpoint.detect.engine import Engine
from weedpoint.detect.merge_boxes import in_frame, unsuppressed
from weedpoint.detect.prototype_masks import prototype_masks
from weedpoint.detect.yolo_decoder import MOST_CANDIDATES, NMS_IOU
from weedpoint.errors import InputError, first_fault
from weedpoint.plants import PlantClass, Plants
from weedpoint.treat.keepout import protected_cover

GREY = (114, 114, 114)  # what these models saw around a photo in training
DOUBTFUL_CROP_SCORE = 0.1  # shots keep out of crops from this score up
MOST_SIDE_PX = 8192


class _Export(BaseModel):
    """What the exporter notes in the file."""

    task: Literal["detect", "segment", "pose"]
    names: dict[int, str] = Field(min_length=1)
    imgsz: tuple[int, int]
    batch: int = Field(default=1, ge=1, le=256)
    channels: Literal[3] = 3
    end2end: bool = False
    args: dict[str, Any] = {}


class YoloFileDetector(Detector):
    threshold = 0.25  # Ultralytics' own default
    crop_margin_px = 8.0

    def __init__(self, path: Path) -> None:
        try:
            self.engine = Engine(path.read_bytes)
        except RuntimeError:
            raise InputError(f"{path}: not an ONNX file, or cut off; export or copy it again") from None
        self.export = _read_export(self.engine.runner.notes(), path)
        names = [tidy_name(name) for _, name in sorted(self.export.names.items())]
        self.roles_file = path.with_name(ROLES_FILE)
        given = read_roles([self.roles_file] if self.roles_file.is_file() else [], names)[0]
        self.classes = tuple(PlantClass(name, given.get(name, role_from_name(name))) for name in names)
        self.aims_are_estimates = self.export.task != "pose"

    def cautions(self, mm_per_px: float | None = None) -> list[str]:
        notes = super().cautions(mm_per_px)
        if names := ", ".join(kind.name for kind in self.classes if kind.role is None):
            notes.append(
                f"These classes have no role, so they are never fired on: {textwrap.shorten(names, 200)}. "
                f'List them in {self.roles_file}, as crop = ["NAME"] or weed = ["NAME"].'
            )
        return notes

    def find(self, frame: np.ndarray, zoom: float, min_score: float) -> Plants:
        size = frame.shape[1], frame.shape[0]
        pixels, scale, corner = _letterbox(frame, self.export.imgsz)
        blob = cv2.dnn.blobFromImages([pixels] * self.export.batch, 1 / 255, swapRB=True)
        rows, *prototypes = (item[0].astype(np.float32, copy=False) for item in self.engine.runner.run(blob))
        boxes, scores, class_ids, extras = self._plants(rows, min(min_score, DOUBTFUL_CROP_SCORE))
        stems = extras[:, :2] if self.export.task == "pose" else (boxes[:, :2] + boxes[:, 2:]) / 2
        boxes, stems, kept = in_frame(
            (boxes - np.tile(corner, 2)) / np.tile(scale, 2), (stems - corner) / scale, size
        )
        masks = None
        if self.export.task == "segment":
            basis, stride = prototypes[0].transpose(1, 2, 0), len(pixels) / prototypes[0].shape[1]
            masks = prototype_masks(
                basis, extras[kept], boxes[kept], stride / scale.mean(), tuple(corner / stride)
            )
        plants = Plants.of(
            self.classes, boxes[kept], class_ids[kept], scores=scores[kept], stems=stems[kept], masks=masks
        )
        cover = protected_cover(plants[plants.scores >= DOUBTFUL_CROP_SCORE], *size)
        return replace(plants[plants.scores >= min_score], crop_cover=cover)

    def _plants(self, rows: np.ndarray, min_score: float) -> tuple[np.ndarray, ...]:
        """Boxes, scores, classes, and key points or mask weights, best first."""
        if self.export.end2end or self.export.args.get("nms"):  # the graph has chosen them already
            rows = rows[rows[:, 4] >= min_score]
            return rows[:, :4], rows[:, 4], rows[:, 5].astype(np.int32), rows[:, 6:]
        classes = slice(4, 4 + len(self.classes))
        scores = rows[classes].max(axis=0)
        best = np.flatnonzero(scores >= min_score)
        best = best[np.argsort(-scores[best], kind="stable")[:MOST_CANDIDATES]]
        rows, scores = rows[:, best].T, scores[best]
        boxes = np.hstack([rows[:, :2] - rows[:, 2:4] / 2, rows[:, :2] + rows[:, 2:4] / 2])
        class_ids = rows[:, classes].argmax(axis=1)
        kept = unsuppressed(boxes, scores, class_ids, NMS_IOU)
        return boxes[kept], scores[kept], class_ids[kept], rows[kept, classes.stop :]


def _read_export(notes: dict[str, str], path: Path) -> _Export:
    if "names" not in notes:
        raise InputError(
            f"{path}: it names no classes, so Ultralytics did not export it; "
            "for a Weedpoint model, give its folder"
        )
    try:
        values = {
            key: ast.literal_eval(notes[key]) for key in _Export.model_fields.keys() & notes.keys() - {"task"}
        }
        export = _Export.model_validate(values | {"task": notes.get("task")})
    except ValidationError as error:
        raise InputError(f"{path}: {first_fault(error)}") from None
    except (ValueError, SyntaxError, RecursionError):
        raise InputError(f"{path}: its notes of classes and sizes are damaged; export it again") from None
    if not all(0 < side <= MOST_SIDE_PX for side in export.imgsz):
        raise InputError(f"{path}: imgsz is past the limit of {MOST_SIDE_PX} px")
    return export


def _letterbox(frame: np.ndarray, shape: tuple[int, int]) -> tuple[np.ndarray, ...]:
    """The frame fitted into the middle of the model's input, its scale along x and y, and its corner."""
    scale = min(shape[0] / frame.shape[0], shape[1] / frame.shape[1])
    height, width = (max(round(side * scale), 1) for side in frame.shape[:2])
    top, left = (shape[0] - height) // 2, (shape[1] - width) // 2
    small = cv2.resize(frame, (width, height))
    borders = top, shape[0] - height - top, left, shape[1] - width - left
    pixels = cv2.copyMakeBorder(small, *borders, cv2.BORDER_CONSTANT, value=GREY)
    return pixels, np.divide((width, height), frame.shape[1::-1]), np.array([left, top])

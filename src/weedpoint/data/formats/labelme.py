"""LabelMe: a JSON file a photo."""

import base64
import hashlib
import io
import json
import math
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path, PureWindowsPath
from typing import Any

import cv2
import msgspec
import numpy as np
from PIL import Image

from weedpoint.data.archive import scratch_folder
from weedpoint.data.dataset import Dataset
from weedpoint.data.parsing import decode_json, read_bytes
from weedpoint.data.pictures import PICTURE_ENDINGS
from weedpoint.data.reading import Reading, Sheet
from weedpoint.data.runs import RunMask, from_pixels
from weedpoint.data.shapes import Shape, around, ellipse_box, points
from weedpoint.files import write_file
from weedpoint.plants import Plants


class _Shape(msgspec.Struct):
    label: str | int
    points: list[tuple[float, float]]
    shape_type: str | None = None
    group_id: int | str | None = None
    flags: dict[str, Any] | None = None
    mask: bytes | None = None  # base64 in the file


class _File(msgspec.Struct, rename="camel"):
    shapes: list[msgspec.Raw]
    image_path: str | None = None
    image_data: str | None = None
    image_width: float | None = None
    image_height: float | None = None


def read(reading: Reading, files: list[Path]) -> None:
    for file in files:
        with reading.guard(file):
            content: _File = decode_json(read_bytes(file), _File)
            stated = content.image_path or file.stem
            size = (round(content.image_width or 0), round(content.image_height or 0))
            # Its own name first: `imagePath` stays as it was when people rename both files.
            names = [stated] if PureWindowsPath(stated).stem == file.stem else [file.stem, stated]
            if content.image_data and not any(reading.folder.find(name, file) for name in names):
                sheet = reading.sheet_at(file, _embedded(file, stated, content.image_data), size)
            else:
                sheet = reading.sheet(file, names, size)
            reading.add(
                sheet, reading.shapes(sheet, "shape", enumerate(content.shapes, 1), partial(_shapes, sheet))
            )


_embedded_folder = cache(scratch_folder)


def _embedded(file: Path, stated: str, encoded: str) -> Path:
    """The photo that the label file itself holds, as a file."""
    ending = PureWindowsPath(stated).suffix.lower()
    name = file.stem + (ending if ending in PICTURE_ENDINGS else ".png")
    picture = base64.b64decode(encoded)
    path = _embedded_folder() / hashlib.sha256(bytes(file) + picture).hexdigest()[:16] / name
    write_file(path, picture)
    return path


def _shapes(sheet: Sheet, raw: msgspec.Raw, where: str) -> list[Shape]:
    drawn: _Shape = decode_json(raw, _Shape)
    crowd = bool(drawn.flags and drawn.flags.get("crowd"))
    shape = partial(Shape, str(drawn.label), where, group=drawn.group_id, crowd=crowd)
    match drawn.shape_type or "polygon":
        case "polygon":
            return [shape(outlines=[points(drawn.points)])]
        case "rectangle" | "oriented_rectangle" | "rotation":
            return [shape(box=around(drawn.points))]
        case "circle" if len(drawn.points) == 2:
            radius = math.dist(*drawn.points)
            return [shape(box=ellipse_box(*drawn.points[0], radius, radius, 0))]
        case "point" | "points":
            return [shape(stem=point) for point in drawn.points]
        case "mask" if drawn.mask:
            left, top, _, _ = around(drawn.points)
            return [shape(mask=_mask(drawn.mask, int(left), int(top), sheet))]
    raise ValueError(f"this {drawn.shape_type} is neither a plant nor a stem, so it is left out")


def _mask(png: bytes, left: int, top: int, sheet: Sheet) -> RunMask | None:
    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as patch:
            if patch.width <= sheet.width + 1 and patch.height <= sheet.height + 1:
                return from_pixels(np.atleast_3d(np.asarray(patch))[..., 0] > 0, left, top)
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ValueError("its mask is not a PNG") from None
    raise ValueError("its mask is larger than the photo")


def write(dataset: Dataset) -> list[str]:
    """A file beside each photo. A plant's parts and its stem share a group."""
    for photo in dataset.photos:
        content: dict[str, Any] = {
            "version": "5.4.0",  # the first with masks
            "flags": {},
            "shapes": [shape for row in range(len(photo.plants)) for shape in _drawn(photo.plants, row)],
            "imagePath": photo.path.name,
            "imageData": None,
            "imageHeight": photo.height,
            "imageWidth": photo.width,
        }
        write_file(photo.path.with_suffix(".json"), json.dumps(content) + "\n")
    return []


def _drawn(plants: Plants, row: int) -> Iterator[dict[str, Any]]:
    def shape(kind: str, corners: np.ndarray, **keys: object) -> dict[str, Any]:
        flags = {"crowd": True} if plants.crowds[row] else {}
        name = plants.classes[plants.class_ids[row]].name
        drawn = {"points": points(corners).round(2).tolist(), "group_id": row + 1, "shape_type": kind}
        return {"label": name, **drawn, "flags": flags, **keys}

    mask = plants.masks[row]
    if mask is None:
        yield shape("rectangle", plants.boxes[row])
    elif mask.outlines:
        yield from (shape("polygon", outline) for outline in mask.outlines)
    else:
        pixels, corner = mask.pixels, np.array([mask.left, mask.top])
        png = base64.b64encode(cv2.imencode(".png", pixels.astype(np.uint8))[1].tobytes()).decode()
        yield shape("mask", np.array([corner, corner + pixels.shape[::-1] - 1]), mask=png)
    if not np.isnan(plants.stems[row, 0]):
        yield shape("point", plants.stems[row], label="stem")

"""Label Studio's JSON export: tasks whose shapes are in percent of the photo."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import msgspec
import numpy as np

from weedpoint.data.names import UPLOAD_PREFIX, split_in
from weedpoint.data.parsing import decode_json, read_bytes
from weedpoint.data.pictures import PICTURE_ENDINGS
from weedpoint.data.reading import Reading, Sheet
from weedpoint.data.runs import RunMask, from_pixels
from weedpoint.data.shapes import Shape, ellipse_box, points, turned_box

_SHAPES = ("rectangle", "polygon", "keypoint", "ellipse", "brush", "bitmask", "vector")


class _Value(msgspec.Struct, rename="camel"):
    x: float = np.nan
    y: float = np.nan
    width: float = 0
    height: float = 0
    radius_x: float = 0
    radius_y: float = 0
    rotation: float = 0
    points: list[tuple[float, float]] = []
    rle: list[int] = []


class _Result(msgspec.Struct):
    type: str
    id: str | int | None = None
    value: dict[str, Any] = {}
    original_width: float | None = None
    original_height: float | None = None
    parent: str | int | None = msgspec.field(default=None, name="parentID")
    from_id: str | int | None = None
    to_id: str | int | None = None


class _Annotation(msgspec.Struct):
    result: list[_Result] = []
    was_cancelled: bool = False
    ground_truth: bool = False
    updated_at: str | None = None


class _Task(msgspec.Struct):
    data: dict[str, Any]
    annotations: list[_Annotation] = []
    file_upload: str | None = None


def read(reading: Reading, files: list[Path]) -> None:
    for file in files:
        with reading.guard(file):
            content = read_bytes(file)
            if b'"data"' not in content:
                raise ValueError("this is Label Studio's JSON-MIN; export it as JSON")
            for index, raw in enumerate(decode_json(content, list[msgspec.Raw]), 1):
                with reading.guard(file, f"task {index}"):
                    _read_task(reading, file, decode_json(raw, _Task), f"task {index}, result")


def _read_task(reading: Reading, file: Path, task: _Task, where: str) -> None:
    done = [annotation for annotation in task.annotations if not annotation.was_cancelled]
    if not done:
        return
    results = max(done, key=lambda annotation: (annotation.ground_truth, annotation.updated_at or "")).result
    drawn = [result for result in results if result.type.removesuffix("labels") in _SHAPES]
    size = (drawn[0].original_width or 0, drawn[0].original_height or 0) if drawn else (0, 0)
    sheet = reading.sheet(file, _photo_names(task), size, split_in(file.stem))
    # A shape's class may come in a result of its own, under the same id.
    classes = {result.id: name for result in results if (name := _class_name(result))}
    links = {r.from_id: r.to_id for r in results if r.type == "relation"}
    links |= {to_id: from_id for from_id, to_id in links.items() if to_id not in links}
    reading.add(
        sheet, reading.shapes(sheet, where, enumerate(drawn, 1), partial(_shapes, sheet, classes, links))
    )


def _class_name(result: _Result) -> str:
    lists = [
        value for key, value in result.value.items() if key.endswith("labels") and isinstance(value, list)
    ]
    return next((str(names[0]) for names in lists if names), "")


def _photo_names(task: _Task) -> list[str]:
    """The address is never fetched: its end names a file of the data set."""
    texts = [value for value in (task.data.get("image"), *task.data.values()) if isinstance(value, str)]
    paths = [unquote(text.split("?d=")[-1].split("?")[0]) for text in texts]
    path = next((p for p in paths if Path(p).suffix.lower() in PICTURE_ENDINGS), None) or task.file_upload
    if not (path := path or next(iter(paths), None)):
        raise ValueError("it names no photo")
    name = path.rsplit("/")[-1]
    return [path, UPLOAD_PREFIX.sub("", name), name.split("-", 1)[-1] if "/upload/" in path else name, name]


def _shapes(
    sheet: Sheet, classes: dict[Any, str], links: dict[Any, Any], result: _Result, where: str
) -> list[Shape]:
    value = msgspec.convert(result.value, _Value, strict=False)
    shape = partial(Shape, _class_name(result) or classes.get(result.id, ""), where, group=result.id)
    scale = np.array([sheet.width, sheet.height]) / 100
    x, y = (scale * (value.x, value.y)).tolist()
    match result.type.removesuffix("labels"):
        case "rectangle":
            width, height = scale * (value.width, value.height)
            return [shape(box=turned_box((x, y, x + width, y + height), (x, y), value.rotation))]
        case "ellipse":
            x_radius, y_radius = scale * (value.radius_x, value.radius_y)
            return [shape(box=ellipse_box(x, y, x_radius, y_radius, value.rotation))]
        case "polygon":
            return [shape(outlines=[points(value.points) * scale])]
        case "keypoint":
            return [shape(stem=(x, y), group=result.parent or links.get(result.id))]
        case "brush":
            return [shape(mask=_brush(bytes(value.rle), sheet.width, sheet.height))]
    raise ValueError(f"results of the type {result.type} cannot be read")


def _brush(packed: bytes, width: int, height: int) -> RunMask | None:
    """The alpha channel of a run-length coded RGBA picture."""
    alpha = np.zeros(width * height, bool)
    for start, end in _set_spans(packed, alpha.size * 4):
        alpha[start // 4 : end // 4] = True  # the pixels whose fourth value lies in the span
    return from_pixels(alpha.reshape(height, width))


def _set_spans(packed: bytes, value_count: int) -> Iterator[tuple[int, int]]:
    bits, cursor = f"{int.from_bytes(packed):0{len(packed) * 8}b}", 0

    def take(count: int) -> int:
        nonlocal cursor
        cursor += count
        if cursor > len(bits):
            raise ValueError("the brush mask is cut off")
        return int(bits[cursor - count : cursor], 2)

    if take(32) != value_count:
        raise ValueError("the brush mask is not the size of the photo")
    word_bits, run_bits = take(5) + 1, [take(4) + 1 for _ in range(4)]
    start = 0
    while start < value_count:
        repeats = take(1)
        end = start + take(run_bits[take(2)]) + 1
        spans = [(start, end)] if repeats else [(at, at + 1) for at in range(start, end)]
        yield from (span for span in spans if take(word_bits))
        start = end

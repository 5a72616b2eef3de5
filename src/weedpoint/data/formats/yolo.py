"""YOLO boxes, polygons and pose: a text file a photo, in shares of its width and height."""

from functools import partial
from pathlib import Path

import numpy as np

from weedpoint.data.formats.yolo_settings import Settings, Splits, read_settings
from weedpoint.data.parsing import number, read_lines
from weedpoint.data.reading import Reading, Sheet
from weedpoint.data.shapes import Shape, points
from weedpoint.data.stems import stem_among

_SLACK = 0.05  # how far outside 0 to 1 rounding and sloppy clicks go


def read(reading: Reading, files: list[Path]) -> None:
    folder = reading.folder
    settings = read_settings(reading)
    splits = Splits(reading, settings)
    unmatched = set(files)
    for file in files:
        with reading.guard(file):
            sheet = splits.placed(reading.sheet(file, [file.stem]))
            unmatched.remove(file)
            known = next((settings[p] for p in (*file.parents, None) if p in settings), Settings())
            # Repeated rows count once, as they do in training with Ultralytics.
            rows = {tuple(line.split()): line_number for line_number, line in reversed(read_lines(file))}
            numbered = sorted((line_number, fields) for fields, line_number in rows.items())
            reading.add(
                sheet, reading.shapes(sheet, "line", numbered, partial(_shapes, reading, sheet, known))
            )
    # Among labelled photos, one with no file is bare soil.
    labelled_folders = {path.parent for path in reading.mentioned}
    doubtful = {file.stem for file in unmatched}
    for path in folder.photos:
        if path not in reading.mentioned and path.parent in labelled_folders and path.stem not in doubtful:
            with reading.guard(path):
                reading.add(splits.placed(reading.sheet_at(path, path)), [])


def _shapes(
    reading: Reading, sheet: Sheet, known: Settings, fields: tuple[str, ...], where: str
) -> list[Shape]:
    kind, *values = map(number, fields)
    shape, size = Shape(known.name(kind), where), (sheet.width, sheet.height)
    count, depth = known.keypoint_shape or (1, 3)
    # Seven numbers are a triangle or a box with a stem: only kpt_shape tells.
    is_pose = len(values) == 4 + count * depth and (known.keypoint_shape or values[-1] in (0, 1, 2))
    if is_pose or len(values) in (4, 5):  # a fifth is a confidence
        centre, sides = _within(values[:4]) * size
        shape.box = [*(centre - sides / 2).tolist(), *(centre + sides / 2).tolist()]
    elif known.keypoint_shape:
        raise ValueError(f"{len(fields)} numbers do not fit kpt_shape [{count}, {depth}]")
    elif len(values) >= 6 and len(values) % 2 == 0:
        shape.outlines = [_within(values) * size]
    else:
        raise ValueError(
            f"{len(fields)} numbers are no box or polygon; for keypoints give kpt_shape in data.yaml"
        )
    if is_pose:
        marks = [
            (_within(mark[:2])[0] * size).tolist() if _is_labelled(mark) else None
            for mark in np.reshape(values[4:], (count, depth)).tolist()
        ]
        shape.stem = stem_among(
            marks, known.keypoint_names, partial(reading.report, known.file or sheet.file)
        )
    return [shape]


def _is_labelled(mark: list[float]) -> bool:
    return mark[2] > 0 if len(mark) == 3 else min(mark) >= 0 and max(mark) > 0


def _within(values: list[float]) -> np.ndarray:
    for value in (min(values), max(values)):
        if not -_SLACK <= value <= 1 + _SLACK:
            raise ValueError(f"{value:g} is outside 0 to 1, so the row is left out")
    return points(values).clip(0, 1)

"""Measuring where a laser points, from marks that it burnt at commanded positions."""

import csv
import math
import re
from pathlib import Path

import cv2
import numpy as np

from weedpoint.errors import InputError
from weedpoint.ground.rig import LaserCalibration
from weedpoint.ground.rig_file import read_text

COLUMNS = ("commanded_x", "commanded_y", "observed_x_mm", "observed_y_mm")
# Powers of x and y in each term. A cubic takes up a galvo's pincushion.
POWERS = np.array([(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3)])
TERM_COUNTS = (3, 6, 10)
MIN_MARKS, MAX_MARKS = 6, 10_000
MAX_ERROR_MM = 5.0


def to_device(calibration: LaserCalibration, points_mm: np.ndarray) -> np.ndarray:
    """The commands, in the marks' own units, that put the beam on points of the machine."""
    return _terms(points_mm, len(calibration.to_device)) @ np.array(calibration.to_device)


def fit_laser(path: Path) -> LaserCalibration:
    """The polynomial that best predicts each mark from the others. That miss is the error reported."""
    marks, lines = _read_marks(path)
    commanded, observed = marks[:, :2], marks[:, 2:]
    fits = []
    for count in TERM_COUNTS:
        terms = _terms(observed, count)
        if len(marks) < count + 3 or np.linalg.matrix_rank(terms) < count:
            continue
        solver = np.linalg.pinv(terms)
        weights = solver @ commanded
        leverage = (terms * solver.T).sum(axis=1, keepdims=True)
        if leverage.max() < 0.999:
            fits.append((weights, (commanded - terms @ weights) / (1 - leverage)))
    if (
        not fits
        or min(
            np.linalg.svdvals(part - part.mean(axis=0))[1] / (np.ptp(part) or 1)
            for part in (commanded, observed)
        )
        < 0.05
    ):
        raise InputError(f"{path}: the marks lie on a line; burn a grid over the whole reach")
    to_mm = np.linalg.lstsq(commanded - commanded.mean(axis=0), observed - observed.mean(axis=0))[0]
    weights, misses = min(
        ((weights, np.hypot(*(misses @ to_mm).T)) for weights, misses in fits),
        key=lambda fit: (fit[1] ** 2).sum(),
    )
    error_mm = float(np.sqrt((misses**2).mean()))
    if error_mm > MAX_ERROR_MM:
        raise InputError(f"{path}: the fit is out by {error_mm:.1f} mm; check line {lines[misses.argmax()]}")
    outline = observed[cv2.convexHull(observed.astype(np.float32), returnPoints=False).ravel().astype(int)]
    return LaserCalibration(
        to_device=weights.tolist(), outline_mm=outline.tolist(), error_mm=round(error_mm, 3)
    )


def _terms(points_mm: np.ndarray, count: int) -> np.ndarray:
    return ((points_mm[:, None] / 1000) ** POWERS[:count]).prod(axis=2)


def _read_marks(path: Path) -> tuple[np.ndarray, list[int]]:
    """The marks in the order of COLUMNS, and the line of each."""
    lines = read_text(path).splitlines()
    first = next((i for i, line in enumerate(lines) if re.search("commanded.?x", line, re.I)), 0)
    delimiter = max(",;\t|", key=lines[first].count) if lines else ","
    rows = csv.reader(lines[first:], delimiter=delimiter, skipinitialspace=True)
    names = [re.sub(r"[\W_]+", "_", name.lower()).strip("_") for name in next(rows, [])]
    for name in COLUMNS:
        if names.count(name) != 1:
            raise InputError(f"{path}: it needs one column {name}; the header is {','.join(COLUMNS)}")
    marks, numbers = [], []
    for row in rows:
        if not "".join(row).strip() or row[0].startswith("# "):
            continue
        where = f"{path}: line {first + rows.line_num}"
        if "".join(row[len(names) :]).strip():
            raise InputError(f"{where} has more cells than the header; use decimal points")
        cells = dict(zip(names, row, strict=False))
        marks.append([_number(cells.get(name, ""), delimiter, f"{where}: {name}") for name in COLUMNS])
        numbers.append(first + rows.line_num)
    if not MIN_MARKS <= len(marks) <= MAX_MARKS:
        raise InputError(f"{path}: it has {len(marks)} marks, and needs {MIN_MARKS} to {MAX_MARKS}")
    return np.array(marks), numbers


def _number(cell: str, delimiter: str, where: str) -> float:
    text = cell.strip().replace("\N{MINUS SIGN}", "-")
    if delimiter != ";" and re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
        raise InputError(f"{where}: the comma in {cell!r} may be decimal or thousands; write it without")
    try:
        if math.isfinite(value := float(text.replace(",", "."))):
            return value
    except ValueError:
        pass
    raise InputError(f"{where}: {cell!r} is not a number")

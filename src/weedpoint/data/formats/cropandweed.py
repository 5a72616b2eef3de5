"""The CropAndWeed data set's CSV: a box, a class id and a stem a row, with class masks beside them."""

import re
from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np

from weedpoint.data.formats.classmask import read_values
from weedpoint.data.parsing import number, read_lines
from weedpoint.data.reading import Reading
from weedpoint.data.runs import from_pixels
from weedpoint.data.shapes import Shape

_SIZE = (1920, 1088)  # of all its photos
_VEGETATION = 255  # tiny, ambiguous or unmapped
_CROPS = {13: "pea", 15: "pumpkin", 18: "potato", 24: "sunflower", 26: "bean", 27: "bean", 94: "soy"}
_CROPS |= dict.fromkeys(range(1, 7), "maize") | dict.fromkeys(range(7, 13), "sugar beet")
_WEEDS = {
    22,
    *range(29, 40),
    41,
    42,
    44,
    45,
    *range(47, 53),
    54,
    *range(56, 73),
    *range(74, 82),
    *range(83, 90),
    91,
    96,
}
_FULL = "cropandweed"
# What an id means depends on the variant, which only the folder tells.
_NAMES = {
    _FULL: {i: f"crop: {name}" for i, name in _CROPS.items()} | {i: f"weed: id {i}" for i in _WEEDS},
    "cropsorweed9": {i: f"crop: id {i}" for i in range(8)} | {8: "weed"},
    "croporweed2": {0: "crop", 1: "weed"},
}


def read(reading: Reading, files: list[Path]) -> None:
    variants = defaultdict(list)
    for file in files:
        is_variant = file.parent.parent.name == "bboxes" or _plain(file.resolve().parent.name) in _NAMES
        variants[file.resolve().parent.name if is_variant else ""].append(file)
    # Variants label the same photos. The full one tells most, and `Eval` ones keep unmapped plants.
    order = [*_NAMES, *map(_plain, variants)]
    variant = min(variants, key=lambda name: (order.index(_plain(name)), not name.endswith("Eval")))
    if len(variants) > 1:
        reading.report(variants[variant][0].parent, f"of {len(variants)} variants, only this one is read")
    rows = {}
    for file in variants[variant]:
        with reading.guard(file):
            cells = [(line_number, re.findall(r'[^,;\s"]+', line)) for line_number, line in read_lines(file)]
            rows[file] = [row for row in cells if row[1]]
    # Moved files may be of any variant. No plant has id 0 in the full one, and in the others many do.
    is_mapped = any(fields[4:5] == ["0"] for lines in rows.values() for _, fields in lines)
    names = _NAMES.get(_plain(variant) or ("" if is_mapped else _FULL), {})
    masks = {
        mask.stem: mask for mask in reading.folder.masks if mask.parent.name == variant.removesuffix("Eval")
    }
    for file, lines in rows.items():
        with reading.guard(file):
            sheet = reading.sheet(
                file, [file.stem], (0, 0) if reading.folder.find(file.stem, file) else _SIZE
            )
            values = None
            if mask := masks.get(file.stem):
                with reading.guard(mask):
                    values = read_values(mask)[0]
            reading.add(sheet, reading.shapes(sheet, "line", lines, partial(_shapes, names, values)))


def _plain(variant: str) -> str:
    return variant.removesuffix("Eval").lower()


def _shapes(names: dict[int, str], values: np.ndarray | None, fields: list[str], where: str) -> list[Shape]:
    if len(fields) != 7:
        raise ValueError("a row needs seven numbers: left, top, right, bottom, class, stem x, stem y")
    *box, kind, stem_x, stem_y = map(number, fields)
    name = names.get(int(kind), "unknown" if names or kind == _VEGETATION else f"{kind:g}")
    shape = Shape(name, where, box, stem=(stem_x, stem_y))
    if values is not None:
        left, top, right, bottom = (max(int(side), 0) for side in box)
        shape.mask = from_pixels(values[top:bottom, left:right] == kind, left, top)
    return [shape]

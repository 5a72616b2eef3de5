"""CVAT for images 1.1."""

from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from weedpoint.data.names import split_in, split_named
from weedpoint.data.parsing import number, numbers, read_xml, stated_size
from weedpoint.data.reading import Reading, Sheet
from weedpoint.data.runs import RunMask, from_pixels, from_runs
from weedpoint.data.shapes import Shape, around, ellipse_box, middle, points, turned_box
from weedpoint.data.stems import is_stem_name, stem_among


def read(reading: Reading, files: list[Path]) -> None:
    for file in files:
        with reading.guard(file):
            root = read_xml(file)
            if root.find("track") is not None:
                raise ValueError("this is CVAT's video format; export it as `CVAT for images 1.1`")
            reading.declared.update(name.text or "" for name in root.iterfind("meta/*/labels/label/name"))
            for image in root.findall("image"):
                name, subset = image.get("name", ""), image.get("subset", "")
                with reading.guard(file, name):
                    stated = f"{subset}/{name}" if subset else name
                    split = split_named(subset) or split_in(file.stem)
                    sheet = reading.sheet(file, [stated], stated_size(image), split)
                    drawn = [element for element in image if element.tag != "tag"]
                    reading.add(
                        sheet,
                        reading.shapes(
                            sheet, f"{name}, shape", enumerate(drawn, 1), partial(_shapes, reading, sheet)
                        ),
                    )


def _shapes(reading: Reading, sheet: Sheet, element: Element, where: str) -> list[Shape]:
    group = element.get("group_id", "0")
    shape = partial(Shape, element.get("label", ""), where, group=None if group in ("", "0") else group)
    degrees = number(element.get("rotation", "0"), "rotation")
    match element.tag:
        case "box":
            box = numbers(element, "xtl", "ytl", "xbr", "ybr")
            return [shape(box=turned_box(box, middle(box), degrees))]
        case "ellipse":
            x, y, x_radius, y_radius = numbers(element, "cx", "cy", "rx", "ry")
            return [shape(box=ellipse_box(x, y, x_radius, y_radius, degrees))]
        case "polygon":
            return [shape(outlines=[_points(element)])]
        case "mask":
            return [shape(mask=_mask(element, sheet))]
        case "points":
            return [shape(stem=point) for point in _points(element).tolist()]
        case "skeleton":
            joints = element.findall("points")
            marks = [None if j.get("outside") == "1" else middle(around(_points(j))) for j in joints]
            names = [name for joint in joints if not (name := joint.get("label", "")).isdigit()]
            stem = stem_among(marks, names, partial(reading.report, sheet.file))
            return [shape(stem=stem, stands_alone=not is_stem_name(element.get("label", "")))]
    raise ValueError(f"a {element.tag} is neither a plant nor a stem, so it is left out")


def _points(element: Element) -> np.ndarray:
    return points(
        [number(value, "a point") for value in element.get("points", "").replace(";", ",").split(",")]
    )


def _mask(element: Element, sheet: Sheet) -> RunMask | None:
    left, top, width, height = map(int, numbers(element, "left", "top", "width", "height"))
    if not (0 < width <= sheet.width + 1 and 0 < height <= sheet.height + 1):
        raise ValueError(f"a mask of {width}x{height} does not fit the photo")
    runs = np.array([int(number(run, "a run")) for run in element.get("rle", "").split(",")], np.int64)
    sideways = from_runs(runs, height, width)  # these runs go along the rows
    return sideways and from_pixels(sideways.pixels.T, left + sideways.top, top + sideways.left)

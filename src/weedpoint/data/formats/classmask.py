"""Class masks: a PNG a photo, in which each pixel's value or colour is its class."""

import re
from pathlib import Path

import numpy as np

from weedpoint.data import limits
from weedpoint.data.folder import MASK_ENDING
from weedpoint.data.parsing import FAULTS, cause, read_lines
from weedpoint.data.pictures import open_picture
from weedpoint.data.reading import Reading
from weedpoint.data.roles import role_from_name, words
from weedpoint.data.shapes import patches
from weedpoint.errors import InputError

_NAME_FILES = ("classes.txt", "labelmap.txt", "class_names.txt", "_classes.csv", "labels.txt")
_BACKGROUND = {"background", "soil", "ground", "bg", "void", "unlabeled", "unlabelled"}
_BORDER = 255  # VOC's band around each object
_COLOUR = 1 << 24  # added to 0xRRGGBB, so that no colour is also a value

_BY_COLOUR = re.compile(r"(?P<name>.+?):\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?::.*)?")  # CVAT's labelmap.txt
_BY_VALUE = re.compile(r"(\d+)(?:\s*[,;:=]\s*|\s+)(.+)")


def read(reading: Reading, files: list[Path]) -> None:
    lists = {}
    for file in reading.folder.settings(lambda file: file.name.lower() in _NAME_FILES):
        try:
            lists[file.parent] = _read_names(file)
        except FAULTS as error:  # no mask can be read without its names
            raise InputError(f"{file}: {cause(error)}") from None
    for file in files:
        with reading.guard(file):
            names = next((lists[p] for p in (*file.parents, *lists) if p in lists), {})
            reading.declared.update(names.values())
            values, colours = read_values(file)
            sheet = reading.sheet(file, [MASK_ENDING.sub("", file.stem)], values.shape[::-1])
            present = np.unique(values).tolist()
            if len(present) > limits.MASK_CLASSES:
                raise ValueError(
                    f"{len(present)} values are over the limit of {limits.MASK_CLASSES} in a class mask"
                )
            shapes = []
            for value in present:
                name = _name(value, colours, names)
                if name and not _is_background(name):
                    shapes += patches(name, name, values == value)
            reading.add(sheet, shapes)


def read_values(file: Path) -> tuple[np.ndarray, list[int]]:
    """Each pixel's value, and a palette if the values have one. Colours other than greys are values too."""
    with open_picture(file) as image:
        if image.mode in ("RGB", "RGBA", "LA"):
            red, green, blue = np.moveaxis(np.asarray(image.convert("RGB")).astype(np.int32), 2, 0)
            return np.where((red == green) & (red == blue), red, _colour(red, green, blue)), []
        palette = np.reshape(image.getpalette() or [], (-1, 3)).tolist()
        return np.asarray(image.convert("L") if image.mode == "1" else image), [_key(*rgb) for rgb in palette]


def _colour(red: int | np.ndarray, green: int | np.ndarray, blue: int | np.ndarray) -> int | np.ndarray:
    return _COLOUR | red << 16 | green << 8 | blue


def _key(red: int, green: int, blue: int) -> int:
    return red if red == green == blue else int(_colour(red, green, blue))


def _name(value: int, palette: list[int], names: dict[int, str]) -> str:
    """A value's class. One that no list names goes by its number or colour, and has no role."""
    by_colour = value < len(palette) and any(key >= _COLOUR for key in names)
    if name := names.get(palette[value] if by_colour else value):
        return name
    if value == 0 or (value == _BORDER and len(names) > 2):
        return ""
    return f"#{value - _COLOUR:06x}" if value >= _COLOUR else str(value)


def _is_background(name: str) -> bool:
    return " ".join(words(name)) in _BACKGROUND


def _read_names(file: Path) -> dict[int, str]:
    lines = [line for _, line in read_lines(file, limits.SETTINGS_BYTES) if not line.startswith("#")]
    if colours := [match for line in lines if (match := _BY_COLOUR.fullmatch(line))]:
        return {_key(*map(int, match.groups()[1:])): match["name"] for match in colours}
    numbered = [match for line in lines if (match := _BY_VALUE.fullmatch(line))]
    if numbered and len(numbered) >= max(len(lines) - (file.suffix == ".csv"), 1):  # a CSV has a header
        return {int(match[1]): match[2] for match in numbered}
    lines = [line for line in lines if line != "__ignore__"]
    # Counting from the wrong end would shift every class by one, and make crops weeds.
    if lines and not _is_background(lines[0]):
        if role_from_name(lines[0]) is None:
            raise ValueError(
                f"is {lines[0]!r} value 0 or 1? Start each line with its value, as in `1 {lines[0]}`"
            )
        lines.insert(0, "background")
    return dict(enumerate(lines))

"""The ACRE Crop-Weed Dataset's XML: an outline, a species and a stem for each plant."""

from pathlib import Path
from xml.etree.ElementTree import Element

from weedpoint.data.parsing import numbers, read_xml, stated_size
from weedpoint.data.reading import Reading
from weedpoint.data.shapes import Shape, points


def read(reading: Reading, files: list[Path]) -> None:
    for file in files:
        with reading.guard(file):
            root = read_xml(file)
            # The photo that the file names is not the one that was published beside it.
            sheet = reading.sheet(file, [file.stem], stated_size(root.find("metadata/size")))
            reading.add(
                sheet,
                reading.shapes(
                    sheet, "clipping", enumerate(root.findall("data/clippings/clipping"), 1), _shapes
                ),
            )


def _shapes(clipping: Element, where: str) -> list[Shape]:
    role, species = ((clipping.findtext(tag) or "").strip() for tag in ("class", "name"))
    name = "unknown" if role.lower() not in ("crop", "weed") else f"{role}: {species}" if species else role
    outline = points([numbers(point, "x", "y") for point in clipping.findall("points/point")])
    centre = clipping.find("center")
    has_stem = centre is not None and (centre.findtext("hasNoCenter") or "").strip().lower() != "true"
    stem = numbers(centre, "x", "y") if centre is not None and has_stem else None
    return [Shape(name, where, outlines=[outline], stem=stem)]

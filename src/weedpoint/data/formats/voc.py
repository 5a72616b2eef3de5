"""Pascal VOC: an XML file of boxes a photo."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from weedpoint.data.dataset import Dataset, mask_count
from weedpoint.data.names import split_named
from weedpoint.data.parsing import number, numbers, read_lines, read_xml, stated_size
from weedpoint.data.reading import Reading
from weedpoint.data.shapes import Shape, around, points
from weedpoint.files import write_file

_SIDES = ("xmin", "ymin", "xmax", "ymax")


def read(reading: Reading, files: list[Path]) -> None:
    splits: dict[str, str] = {}
    for file in reading.folder.files:
        if "ImageSets" in file.parts and (split := split_named(file.stem)):
            with reading.guard(file):
                splits |= {Path(name).name: split for _, name in read_lines(file)}
    for file in files:
        with reading.guard(file):
            root = read_xml(file)
            # Its own name first: `filename` stays as it was when people rename both files.
            names = [file.stem, (root.findtext("filename") or "").strip() or file.stem]
            sheet = reading.sheet(file, names, stated_size(root.find("size")), splits.get(file.stem, ""))
            reading.add(sheet, reading.shapes(sheet, "object", enumerate(root.findall("object"), 1), _shapes))


def _shapes(element: Element, where: str) -> list[Shape]:
    if (box := element.find("bndbox")) is None:
        raise ValueError("it has no bndbox")
    # Roboflow adds outlines, as x1, y1, x2, y2...
    outlines = [
        points([number(value.text, value.tag) for value in polygon]) for polygon in element.findall("polygon")
    ]
    return [Shape(element.findtext("name") or "", where, around(numbers(box, *_SIDES)), outlines)]


def write(dataset: Dataset) -> list[str]:
    """A file beside each photo, as LabelImg saves them."""
    for photo in dataset.photos:
        root = _filled(Element("annotation"), folder=photo.split, filename=photo.path.name)
        _filled(SubElement(root, "size"), width=photo.width, height=photo.height, depth=3)
        for name, (left, top, right, bottom) in zip(
            photo.plants.names, photo.plants.boxes.tolist(), strict=True
        ):
            plant = _filled(
                SubElement(root, "object"), name=name, pose="Unspecified", truncated=0, difficult=0
            )
            # Other tools want whole pixels, and the smallest plant must keep one.
            left, top = min(round(left), photo.width - 1), min(round(top), photo.height - 1)
            sides = (left, top, max(round(right), left + 1), max(round(bottom), top + 1))
            _filled(SubElement(plant, "bndbox"), **dict(zip(_SIDES, sides, strict=True)))
        indent(root)
        write_file(photo.path.with_suffix(".xml"), tostring(root, "unicode") + "\n")
    plants = dataset.all_plants()
    lost = {"masks": mask_count(plants), "stems": plants.has_stem.sum()}
    return [f"voc cannot hold {what}: {count} are left out" for what, count in lost.items() if count]


def _filled(element: Element, **children: object) -> Element:
    for tag, value in children.items():
        SubElement(element, tag).text = str(value)
    return element

"""Which format each file of a data set is in."""

import re
from collections import defaultdict
from pathlib import Path

import msgspec

from weedpoint.data.coco_writer import DETECTIONS_MARK
from weedpoint.data.folder import Folder
from weedpoint.data.formats import acre, classmask, coco, cropandweed, cvat, labelme, labelstudio, voc, yolo
from weedpoint.data.model_labels import MARK_FILE
from weedpoint.data.parsing import decode_json, read_bytes, xml_root_tag
from weedpoint.data.reading import Reading

DETECTIONS = "Weedpoint's detections"
CLASS_MASKS = "class masks"
READERS = {
    "COCO": coco.read,
    "CVAT": cvat.read,
    "LabelMe": labelme.read,
    "Label Studio": labelstudio.read,
    "ACRE": acre.read,
    "CropAndWeed": cropandweed.read,
    "YOLO": yolo.read,
    "Pascal VOC": voc.read,
    CLASS_MASKS: classmask.read,
    DETECTIONS: coco.read,
}

_XML_ROOTS = {"annotation": "Pascal VOC", "annotations": "CVAT", "root": "ACRE"}
_YOLO_ROW = re.compile(rb"\W*\d+(?:\.0*)?(?:[ \t]+-?[\d.]+(?:e-?\d+)?){4}")
_CSV_ROW = re.compile(rb"\W*(?:[\d.]+\"?\s*[,;\t]\s*\"?){6}[\d.]+\"?\s*$", re.MULTILINE)
_CROPANDWEED_NAME = re.compile(r"(?:ave|vwg)-\d{4}-\d{4}")


def recognise(reading: Reading, files: list[Path]) -> dict[str, list[Path]]:
    """Label files by format, in the order of READERS. Files of other programs are passed over."""
    found = defaultdict(list)
    for file in files:
        with reading.guard(file):
            found[_format(file, reading.folder)].append(file)
    found.pop("", None)
    if len(found) > 1:  # a model's own guesses never stand in for labels
        found.pop(DETECTIONS, None)
    return {name: found[name] for name in READERS if name in found}


def _format(file: Path, folder: Folder) -> str:
    match file.suffix.lower():
        case ".json" if file.name != MARK_FILE:
            return _json_format(read_bytes(file))
        case ".xml":
            return _XML_ROOTS.get(xml_root_tag(file), "")
        case ".txt" if folder.has_picture(file.stem) or _YOLO_ROW.match(_start(file)):
            return "YOLO"
        case ".csv" if (
            _CROPANDWEED_NAME.match(file.name) or "bboxes" in file.parts or _CSV_ROW.match(_start(file))
        ):
            return "CropAndWeed"
    return CLASS_MASKS if file in folder.masks and "SegmentationObject" not in file.parts else ""


def _start(file: Path) -> bytes:
    with file.open("rb") as content:
        return content.read(200)


def _json_format(content: bytes) -> str:
    if content[:200].lstrip().startswith(b"["):
        if b'"original_width"' in content or (b'"annotations"' in content and b'"data"' in content):
            return "Label Studio"
    elif b'"annotations"' in content and (b'"images"' in content or b'"categories"' in content):
        return DETECTIONS if DETECTIONS_MARK.encode() in content[:200] else "COCO"
    elif b'"shapes"' in content:
        return "LabelMe"
    content.decode()
    decode_json(content, msgspec.Raw)  # a broken file may have been labels, so it is reported
    return ""

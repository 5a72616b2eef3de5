"""COCO, with the flavours of WeedCOCO, Roboflow and CVAT."""

from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from weedpoint.data.coco_writer import DETECTIONS_MARK, LABELS_MARK
from weedpoint.data.names import split_in
from weedpoint.data.parsing import decode_json, read_bytes
from weedpoint.data.reading import Reading, Sheet
from weedpoint.data.runs import RunMask, from_runs, unpack_counts
from weedpoint.data.shapes import Shape, patches, points
from weedpoint.data.stems import stem_among
from weedpoint.plants import Role

_Id = int | float | str


class _Category(msgspec.Struct):
    id: _Id
    name: str | int
    supercategory: str | None = None
    keypoints: list[str | int] | None = None


class _Image(msgspec.Struct):
    id: _Id
    file_name: str
    width: float | None = None
    height: float | None = None
    agcontext_id: _Id | None = None


class _Runs(msgspec.Struct):
    size: tuple[int, int]
    counts: list[int] | str


class _Annotation(msgspec.Struct, gc=False):
    category_id: _Id
    bbox: list[float] | None = None
    segmentation: list[list[float] | float] | _Runs | None = None
    keypoints: list[float] | None = None
    iscrowd: bool | float | None = False
    attributes: Any = None


class _Owner(msgspec.Struct, gc=False):
    image_id: Any = None
    iscrowd: Any = 0


class _File(msgspec.Struct):
    """Annotations stay unparsed until their photo's turn, as their numbers are nearly all of the file."""

    images: list[msgspec.Raw]
    categories: list[_Category] = []
    annotations: list[msgspec.Raw] | None = None
    agcontexts: list[dict[str, Any]] | None = None
    info: Any = None


_ANNOTATION = msgspec.json.Decoder(_Annotation, strict=False)


def read(reading: Reading, files: list[Path]) -> None:
    for file in files:
        with reading.guard(file):
            _CocoFile(reading, file).read()


class _CocoFile:
    def __init__(self, reading: Reading, file: Path) -> None:
        self.reading, self.file, self.note = reading, file, partial(reading.report, file)
        self.content: _File = decode_json(read_bytes(file), _File)
        self.categories = {_key(kind.id): kind for kind in self.content.categories}
        if len({(_key(kind.id), kind.name) for kind in self.content.categories}) > len(self.categories):
            raise ValueError("two categories share one id")
        if self.content.annotations is None:
            raise ValueError("it lists photos but no annotations")
        info = self.content.info
        self.is_ours = isinstance(info, dict) and info.get("description") in (LABELS_MARK, DETECTIONS_MARK)
        self.by_image: dict[str, list[msgspec.Raw]] = defaultdict(list)
        self.all_crowds = not self.is_ours
        decoder = msgspec.json.Decoder(_Owner)
        for raw in self.content.annotations:
            owner = decoder.decode(raw)
            self.by_image[_key(owner.image_id)].append(raw)
            self.all_crowds &= bool(owner.iscrowd)

    def read(self) -> None:
        self._define_roles()
        contexts = {_key(context.get("id")): context for context in self.content.agcontexts or ()}
        images: list[_Image] = []
        for index, raw in enumerate(self.content.images, 1):
            with self.reading.guard(self.file, f"image {index}"):
                images.append(decode_json(raw, _Image))
        uses, split = Counter(_key(image.id) for image in images), split_in(self.file.stem)
        for image in images:
            with self.reading.guard(self.file, image.file_name):
                if uses[_key(image.id)] > 1:
                    raise ValueError(f"another photo also has the id {image.id}, so both are left out")
                sheet = self.reading.sheet(
                    self.file, [image.file_name], (image.width or 0, image.height or 0), split
                )
                self.reading.add(sheet, self._shapes(image, sheet), contexts.get(_key(image.agcontext_id)))
        if strays := sorted(self.by_image.keys() - uses.keys()):
            self.note(
                f"annotations of photos that it does not list are left out, as for image_id {strays[0]}"
            )

    def _define_roles(self) -> None:
        kinds = self.content.categories
        # Roboflow names every class's parent after the project, which may well be called "weed".
        dummies = {str(k.name) for k in kinds if k.supercategory == "none"} & {k.supercategory for k in kinds}
        parents = {str(kind.supercategory).lower() for kind in kinds if kind.supercategory not in dummies}
        roles = {role.name.lower(): role for role in Role} if self.is_ours or "crop" in parents else {}
        for kind in kinds:
            name, parent = str(kind.name), str(kind.supercategory)
            if not (name in dummies and parent == "none"):
                self.reading.declared.add(name)
            if parent not in dummies and parent.lower() in roles:
                self.reading.define(name, roles[parent.lower()])
            elif name == "none" and self.content.agcontexts is not None:
                self.reading.define(name, Role.UNKNOWN)

    def _shapes(self, image: _Image, sheet: Sheet) -> list[Shape]:
        rows = enumerate(self.by_image.get(_key(image.id), ()), 1)
        shapes = self.reading.shapes(
            sheet, f"{image.file_name}, annotation", rows, partial(self._shape, sheet)
        )
        if self.content.agcontexts is None:
            return shapes
        # WeedCOCO's mask importer writes one mask for all plants of a class, and no box.
        counts, plants = Counter(shape.name for shape in shapes), []
        for shape in shapes:
            if (mask := shape.mask) and not (
                shape.box or shape.stem or shape.crowd or counts[shape.name] > 1
            ):
                plants += patches(shape.name, shape.where, mask.pixels, mask.left, mask.top)
            else:
                plants.append(shape)
        return plants

    def _shape(self, sheet: Sheet, raw: msgspec.Raw, where: str) -> list[Shape]:
        row: _Annotation = _ANNOTATION.decode(raw)
        if (kind := self.categories.get(_key(row.category_id))) is None:
            raise ValueError(f"there is no category with the id {row.category_id}")
        shape = Shape(str(kind.name), where, crowd=bool(row.iscrowd))
        if shape.crowd and (
            self.all_crowds or (isinstance(row.attributes, dict) and "occluded" in row.attributes)
        ):
            shape.crowd = False
            self.note("masks marked iscrowd are read as single plants, since CVAT's COCO export marks all so")
        if row.bbox and any(row.bbox):
            if len(row.bbox) != 4:
                raise ValueError("bbox needs four numbers")
            left, top, width, height = row.bbox
            shape.box = (left, top, left + width, top + height)
        parts = row.segmentation
        if isinstance(parts, _Runs):
            shape.mask = _mask(parts, sheet)
        elif parts:
            shape.outlines = [points(parts)] if isinstance(parts[0], float) else list(map(points, parts))
        if values := row.keypoints:
            if len(values) % 3:
                raise ValueError("keypoints need three numbers each")
            marks = [values[at : at + 2] if values[at + 2] else None for at in range(0, len(values), 3)]
            # Tools that were given no names number the points.
            names = [name for name in map(str, kind.keypoints or ()) if not name.isdigit()]
            shape.stem = stem_among(marks, names, self.note)
        if not (row.bbox or parts or values):
            shape.box, shape.crowd = (0, 0, sheet.width, sheet.height), True
            self.note("labels of whole photos have no shape, and are read as regions of many plants")
        return [shape]


def _key(value: object) -> str:
    """An id, the same whether it is written 1, "1" or, as data frames do, 1.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _mask(runs: _Runs, sheet: Sheet) -> RunMask | None:
    if runs.size != (sheet.height, sheet.width):
        raise ValueError(
            f"the mask is for {runs.size[1]}x{runs.size[0]} pixels, not {sheet.width}x{sheet.height}"
        )
    counts = unpack_counts(runs.counts) if isinstance(runs.counts, str) else np.array(runs.counts, np.int64)
    return from_runs(counts, sheet.width, sheet.height)

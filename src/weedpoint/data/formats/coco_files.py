"""Writing a data set as COCO or WeedCOCO: one file beside the photos of each split."""

import json
import re
from dataclasses import replace

import numpy as np

from weedpoint.data.coco_writer import coco_writer
from weedpoint.data.dataset import Dataset
from weedpoint.plants import PlantClass, Role


def write_coco(dataset: Dataset) -> list[str]:
    for split in {photo.split for photo in dataset.photos}:
        with coco_writer(dataset.root / split / "_annotations.coco.json", dataset.classes) as add:
            for photo in dataset.split(split):
                add(photo.path.name, photo.width, photo.height, photo.plants)
    return []


def write_weedcoco(dataset: Dataset) -> list[str]:
    for split in {photo.split for photo in dataset.photos}:
        photos = dataset.split(split)
        # Photos from several files may use one id for different records, so all get new ids.
        records = [json.dumps((photo.agcontext or {}) | {"id": 0}) for photo in photos]
        ids = {record: index for index, record in enumerate(dict.fromkeys(records))}
        contexts = [json.loads(record) | {"id": index} for record, index in ids.items()]
        with coco_writer(dataset.root / split / "weedcoco.json", dataset.classes, agcontexts=contexts) as add:
            for photo, record in zip(photos, records, strict=True):
                add(photo.path.name, photo.width, photo.height, photo.plants, agcontext_id=ids[record])
    notes = ["before Weed-AI takes it, add info.metadata, and see that each species has its scientific name"]
    if not all(photo.agcontext for photo in dataset.photos):
        notes.append(
            "weedcoco also needs `agcontexts` filled in: the labels say nothing of the field or the camera"
        )
    if names := [repr(kind.name) for kind in dataset.classes if kind.role is None]:
        notes.append(
            f"weedcoco names need a role, which {', '.join(names)} lack: give --crop NAME or --weed NAME"
        )
    return notes


def with_weedcoco_names(dataset: Dataset) -> Dataset:
    """Classes named as `weed: species`. Those that then have one name become one."""
    renamed = [replace(kind, name=_weedcoco_name(kind)) for kind in dataset.classes]
    firsts = [renamed.index(kind) for kind in renamed]
    photos = [
        replace(
            photo, plants=replace(photo.plants, class_ids=np.array(firsts, np.int32)[photo.plants.class_ids])
        )
        for photo in dataset.photos
    ]
    return replace(dataset, classes=tuple(renamed)).with_photos(photos)


def _weedcoco_name(kind: PlantClass) -> str:
    if kind.role is None or kind.name == "weed: UNSPECIFIED":
        return kind.name if kind.role != Role.CROP else "crop"
    if kind.role == Role.UNKNOWN:
        return "none"
    species = re.sub(r"^(?:crop|weed)s?(?::\s*|$)", "", kind.name.lower())
    return f"{kind.role.name.lower()}: {species}" if species else kind.role.name.lower()

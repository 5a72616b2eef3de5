"""Writing YOLO. A row holds a polygon or a stem, never both, so there are two flavours."""

import cv2
import numpy as np
import yaml

from weedpoint.data.dataset import SPLITS, Dataset, Photo, mask_count
from weedpoint.files import write_file
from weedpoint.masks import Mask


def write(dataset: Dataset) -> list[str]:
    """Polygons if there are masks; else boxes, with stems if there are any."""
    plants = dataset.all_plants()
    if not mask_count(plants):
        return _write(dataset, pose=bool(plants.has_stem.any()))
    notes = _write(dataset, pose=False)
    if stems := plants.has_stem.sum():
        notes.append(
            f"yolo cannot hold stems beside masks: {stems} stems are left out; yolo-pose keeps them instead"
        )
    if boxes := len(plants) - mask_count(plants):
        notes.append(
            f"{boxes} plants have no mask and are written as boxes, which some tools refuse among polygons"
        )
    return notes


def write_pose(dataset: Dataset) -> list[str]:
    masks = mask_count(dataset.all_plants())
    return _write(dataset, pose=True) + [f"yolo-pose cannot hold masks: {masks} are left out"] * bool(masks)


def _write(dataset: Dataset, pose: bool) -> list[str]:
    for photo in dataset.photos:
        rows = (_row(photo, row, pose) for row in range(len(photo.plants)))
        write_file(dataset.root / "labels" / photo.path.parent.name / f"{photo.path.stem}.txt", "".join(rows))
    splits = {photo.path.parent.name for photo in dataset.photos}
    settings: dict[str, object] = {split: f"images/{split}" for split in SPLITS if split in splits}
    if pose:
        settings |= {"kpt_shape": [1, 3], "flip_idx": [0]}
    settings |= {"nc": len(dataset.classes), "names": [kind.name for kind in dataset.classes]}
    write_file(dataset.root / "data.yaml", yaml.safe_dump(settings, allow_unicode=True, sort_keys=False))
    unsplit = len(dataset.split(""))
    return [f"yolo needs splits: {unsplit} photos with none are put in train; see `data split`"] * bool(
        unsplit
    )


def _row(photo: Photo, row: int, pose: bool) -> str:
    plants, size = photo.plants, (photo.width, photo.height)
    mask, ending = plants.masks[row], ""
    if pose or mask is None or not len(values := _one_outline(mask)):
        corner, far_corner = plants.boxes[row].reshape(2, 2)
        values = np.array([(corner + far_corner) / 2, far_corner - corner])
    if pose:
        stem = plants.stems[row] / size
        ending = " 0 0 0" if np.isnan(stem[0]) else f" {stem[0]:.6f} {stem[1]:.6f} 2"
    shares = " ".join(f"{share:.6f}" for share in (values / size).ravel().tolist())
    return f"{plants.class_ids[row]} {shares}{ending}\n"


def _one_outline(mask: Mask) -> np.ndarray:
    """One polygon with the mask's pixels. Parts and holes are joined by lines of no width."""
    if len(mask.outlines) == 1:
        return mask.outlines[0]
    # Contours run through pixel centres. At twice the size they round to the pixels' own corners,
    # so that a blade one pixel wide keeps its area.
    doubled = mask.pixels.astype(np.uint8).repeat(2, axis=0).repeat(2, axis=1)
    contours, _ = cv2.findContours(doubled, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    if not contours:
        return np.empty((0, 2))
    loops = [(contour[:, 0] + 1) // 2 for contour in contours]
    closed = [np.vstack([loop, loop[:1]]) for loop in loops]
    outline = np.vstack(closed + [loop[:1] for loop in loops[-2::-1]])
    return outline[np.diff(outline, axis=0, prepend=-1).any(axis=1)][:-1] + np.array([mask.left, mask.top])

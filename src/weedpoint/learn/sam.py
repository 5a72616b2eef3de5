"""Boxes to masks, with SAM 2.1."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import cv2
import numpy as np
import torch
import transformers

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.pictures import read_picture
from weedpoint.data.runs import from_pixels
from weedpoint.errors import InputError
from weedpoint.learn.hardware import Hardware
from weedpoint.learn.nets.pretrained import downloading
from weedpoint.masks import Mask

MODEL = "facebook/sam2.1-hiera-tiny"
BOXES_A_BATCH = 8


class Sam:
    def __init__(self) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self.hardware = Hardware()
        with downloading(MODEL):
            self.processor = transformers.Sam2Processor.from_pretrained(MODEL)
            self.model = transformers.Sam2Model.from_pretrained(MODEL).eval()
        torch.nn.Module.to(self.model, self.hardware.device)

    @torch.no_grad()
    def masks(self, frame: np.ndarray, boxes: np.ndarray) -> list[Mask | None]:
        """A mask within each box, or None where SAM finds nothing."""
        rgb = cv2.cvtColor(frame, cv2.COLOR_BGR2RGB)
        inputs = self.processor(images=rgb, input_boxes=[boxes.tolist()], return_tensors="pt").to(
            self.hardware.device
        )
        masks = []
        with self.hardware.autocast():
            embeddings = self.model.get_image_embeddings(inputs["pixel_values"])
            for start in range(0, len(boxes), BOXES_A_BATCH):
                some = slice(start, start + BOXES_A_BATCH)
                result = self.model(
                    image_embeddings=embeddings,
                    input_boxes=inputs["input_boxes"][:, some],
                    multimask_output=False,
                )
                logits = result.pred_masks[0, :, 0].float().cpu().numpy()
                masks += [_within(*pair, frame.shape) for pair in zip(logits, boxes[some], strict=True)]
        return masks


def with_masks(dataset: Dataset, progress: Callable[[list[Photo]], Iterable[Photo]] = iter) -> Dataset:
    """Give a mask to every plant that has only a box. Masks that are there stay as they are."""
    if not any(_bare_rows(photo) for photo in dataset.photos):
        raise InputError(f"{dataset.shown(dataset.root)}: every plant has a mask already")
    sam, photos, problems = Sam(), [], list(dataset.problems)
    for photo in progress(dataset.photos):
        if rows := _bare_rows(photo):
            try:
                frame = read_picture(photo.path)
            except InputError as error:
                problems.append(dataset.shown(str(error)))
                continue
            masks = list(photo.plants.masks)
            for row, mask in zip(rows, sam.masks(frame, photo.plants.boxes[rows]), strict=True):
                masks[row] = mask
            photo = replace(
                photo, plants=replace(photo.plants, masks=masks), model_made=photo.model_made or "masks"
            )
        photos.append(photo)
    return replace(dataset, photos=photos, problems=problems)


def _bare_rows(photo: Photo) -> list[int]:
    return [
        row for row, mask in enumerate(photo.plants.masks) if mask is None and not photo.plants.crowds[row]
    ]


def _within(logits: np.ndarray, box: np.ndarray, shape: tuple[int, ...]) -> Mask | None:
    """Enlarge only the box's part of a map that spans the whole frame."""
    left, top, right, bottom = box.round().astype(int).tolist()
    across, down = logits.shape[1] / shape[1], logits.shape[0] / shape[0]
    matrix = np.array([[across, 0, (left + 0.5) * across - 0.5], [0, down, (top + 0.5) * down - 0.5]])
    size = (max(right - left, 1), max(bottom - top, 1))
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return from_pixels(
        cv2.warpAffine(logits, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE) > 0, left, top
    )

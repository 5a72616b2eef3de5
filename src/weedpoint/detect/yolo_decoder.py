"""From the YOLO head's maps to plants."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from weedpoint.detect import layout
from weedpoint.detect.card import Card
from weedpoint.detect.merge_boxes import in_frame, unsuppressed
from weedpoint.detect.prototype_masks import prototype_masks
from weedpoint.detect.tiles import Span, by_tiles
from weedpoint.detect.yolo_layout import BINS, SIDES, STEM_BOX_PX, STRIDES, Channels
from weedpoint.masks import Cover
from weedpoint.plants import Plants, Role
from weedpoint.treat.keepout import protected_cover

NMS_IOU = 0.7
MOST_CANDIDATES = 3000  # in a tile: only a network that has hardly learned offers more


class YoloDecoder:
    def __init__(self, card: Card) -> None:
        self.card, self.classes, self.head = card, card.plant_classes, card.learned_recipe.head
        self._channels = Channels(self.head)
        self._class_roles = np.array([kind.role for kind in self.classes])

    def __call__(
        self, maps: Sequence[np.ndarray], scale: float, size: tuple[int, int], min_score: float
    ) -> Plants:
        """This head has no cover map, so crops count as cover from a score of `crop_cover_chance`."""
        chance = self.card.crop_cover_chance
        floors = np.where(self._class_roles == Role.CROP, min(min_score, chance), min_score)
        least = np.array([layout.logit(floor) for floor in floors])
        plants = by_tiles(
            maps[0], STRIDES[0], lambda rows, columns: self._tile(maps, rows, columns, scale, size, least)
        )
        cover = protected_cover(plants[plants.scores >= chance], *size)
        return replace(plants[plants.scores >= min_score], crop_cover=cover)

    def cover(self, maps: Sequence[np.ndarray], scale: float, size: tuple[int, int]) -> Cover:
        return protected_cover(self(maps, scale, size, 1), *size)

    def channels_fit(self, channels: Sequence[int]) -> bool:
        return len(range(channels[0])[self._channels.classes]) == len(self.classes)

    def _tile(
        self,
        maps: Sequence[np.ndarray],
        rows: Span,
        columns: Span,
        scale: float,
        size: tuple[int, int],
        least_logits: np.ndarray,
    ) -> Plants:
        found = []
        for plant_map, stride in zip(maps, STRIDES, strict=False):
            window = plant_map[rows.cells(stride), columns.cells(stride)]
            y, x = np.nonzero((window[..., self._channels.classes] > least_logits).any(axis=2))
            points = (np.column_stack([x, y]) + 0.5) * stride + (columns.start, rows.start)
            found.append((window[y, x], points, np.full((len(x), 1), stride)))
        cells, points, strides = (np.concatenate(parts) for parts in zip(*found, strict=True))
        logits = cells[:, self._channels.classes]
        best = np.argsort(-logits.max(axis=1), kind="stable")[:MOST_CANDIDATES]
        cells, points, strides, logits = cells[best], points[best], strides[best], logits[best]
        class_ids, scores = logits.argmax(axis=1), layout.sigmoid(logits.max(axis=1))
        roles = self._class_roles[class_ids]

        odds = np.exp(cells[:, SIDES].reshape(-1, 4, BINS).clip(-40, 40))
        sides = odds @ np.arange(BINS) / odds.sum(axis=2) * strides
        boxes = np.hstack([points - sides[:, :2], points + sides[:, 2:]])
        stems, weeds = (boxes[:, :2] + boxes[:, 2:]) / 2, roles == Role.WEED
        if self.head.stems:
            stems[weeds] = (points + cells[:, self._channels.stem] * strides)[weeds]
        if self.head.stems_alone:
            boxes[weeds] = np.tile(stems[weeds], 2) + np.array([-1, -1, 1, 1]) * STEM_BOX_PX / 2

        # By role, not class: a weed that may be of either of two species is one shot.
        kept = unsuppressed(boxes, scores, roles, NMS_IOU)
        boxes, stems, shown = in_frame(boxes / scale, stems / scale, size)
        kept = kept[(shown & rows.owns(points[:, 1]) & columns.owns(points[:, 0]))[kept]]
        masks = None
        if self.head.masks:
            weights = cells[kept, self._channels.mask]
            masks = prototype_masks(maps[len(STRIDES)], weights, boxes[kept], layout.FINE_STRIDE / scale)
        return Plants.of(
            self.classes, boxes[kept], class_ids[kept], scores=scores[kept], stems=stems[kept], masks=masks
        )

"""From the stem-first head's maps to plants."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from weedpoint.detect import layout
from weedpoint.detect.card import Card
from weedpoint.detect.cut_masks import cut_masks
from weedpoint.detect.merge_boxes import in_frame, merge_boxes
from weedpoint.detect.stems import settle_stems
from weedpoint.detect.tiles import Span, by_tiles
from weedpoint.masks import Cover
from weedpoint.plants import Plants, Role

STEM_SHARE = 0.5  # of a weed's score; the rest is its box's
LEAST_PRESENCE = 0.04  # far below any threshold: weak cells help to place a box, and a stem can lift them
OUTSHONE = 1.5  # in logits: a cell this far below a neighbour adds nothing but work
_AROUND = np.ones((3, 3), np.uint8)


class StemDecoder:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.classes = card.plant_classes
        self._class_roles = np.array([kind.role for kind in self.classes])
        self._roles = sorted({int(role) for role in self._class_roles})

    def __call__(
        self, maps: Sequence[np.ndarray], scale: float, size: tuple[int, int], min_score: float
    ) -> Plants:
        """Plants best first, in the pixels of a frame of `size` that the network saw at `scale`."""
        votes = _votes(maps[1], scale) if self.card.learned_masks else None
        plants = by_tiles(
            maps[0],
            layout.FINE_STRIDE,
            lambda rows, columns: self._tile(maps, votes, rows, columns, scale, size, min_score),
        )
        return replace(plants, crop_cover=self.cover(maps, scale, size))

    def cover(self, maps: Sequence[np.ndarray], scale: float, size: tuple[int, int]) -> Cover:
        if Role.CROP not in self._roles:
            cells = np.zeros(maps[0].shape[:2], bool)
        else:
            cells = maps[0][..., layout.CROP_COVER] > layout.logit(self.card.crop_cover_chance)
        return Cover(cells, layout.FINE_STRIDE / scale)

    def channels_fit(self, channels: Sequence[int]) -> bool:
        return channels[1] == layout.CLASSES.start + len(self.classes)

    def _tile(
        self,
        maps: Sequence[np.ndarray],
        votes: np.ndarray | None,
        rows: Span,
        columns: Span,
        scale: float,
        size: tuple[int, int],
        min_score: float,
    ) -> Plants:
        cells, points, strides, presence, roles = self._candidates(maps[1:3], rows, columns, min_score)
        centres, sizes = _boxes(cells, points, strides)
        hopeless = min_score ** (1 / (1 - STEM_SHARE))  # even the surest stem would not lift it to min_score
        kept, centres, sizes = merge_boxes(centres, sizes, presence, roles, hopeless)
        cells, points, strides, scores, roles = (a[kept] for a in (cells, points, strides, presence, roles))
        stems = centres.copy()
        if self.card.learned_stems:
            stems = points + cells[:, layout.STEM] * _boxes(cells, points, strides)[1]
            weeds = np.flatnonzero(roles == Role.WEED)
            if len(weeds):
                stems[weeds], sureness = settle_stems(
                    maps[0][..., layout.STEM_HEAT], stems[weeds], sizes[weeds]
                )
                scores[weeds] = scores[weeds] ** (1 - STEM_SHARE) * sureness**STEM_SHARE

        boxes = np.hstack([centres - sizes / 2, centres + sizes / 2])
        boxes, stems, shown = in_frame(boxes / scale, stems / scale, size)
        kept = np.flatnonzero(
            (scores >= min_score) & shown & rows.owns(points[:, 1]) & columns.owns(points[:, 0])
        )
        kept = kept[np.argsort(-scores[kept], kind="stable")]
        boxes, roles = boxes[kept], roles[kept]
        class_logits = np.where(self._class_roles == roles[:, None], cells[kept, layout.CLASSES], -np.inf)
        masks = None
        if votes is not None:
            masks = cut_masks(maps[0], votes, boxes, roles, layout.FINE_STRIDE / scale)
        return Plants.of(
            self.classes,
            boxes,
            class_logits.argmax(axis=1),
            scores=scores[kept],
            stems=stems[kept],
            masks=masks,
        )

    def _candidates(
        self, plant_maps: Sequence[np.ndarray], rows: Span, columns: Span, min_score: float
    ) -> tuple[np.ndarray, ...]:
        """The cells that may hold a plant: their values, centres, strides, presence and roles."""
        least = layout.logit(min(min_score, LEAST_PRESENCE))
        found = []
        for plant_map, stride in zip(plant_maps, layout.PLANT_STRIDES, strict=True):
            window = plant_map[rows.cells(stride), columns.cells(stride)]
            presence = np.maximum(window[..., self._roles[0]], window[..., self._roles[-1]])
            y, x = np.divmod(
                np.flatnonzero(presence > np.maximum(cv2.dilate(presence, _AROUND) - OUTSHONE, least)),
                window.shape[1],
            )
            points = (np.column_stack([x, y]) + 0.5) * stride + (columns.start, rows.start)
            found.append((window[y, x], points, np.full((len(x), 1), stride), presence[y, x]))
        cells, points, strides, presence = (np.concatenate(parts) for parts in zip(*found, strict=True))
        roles = np.array(self._roles, np.int32)[cells[:, self._roles].argmax(axis=1)]
        return cells, points, strides, layout.sigmoid(presence), roles


def _boxes(cells: np.ndarray, points: np.ndarray, strides: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    sizes = np.exp(cells[:, layout.BOX_LOG_SIZE].clip(-layout.MOST_LOG_SIZE, layout.MOST_LOG_SIZE)) * strides
    return points + cells[:, layout.BOX_CENTRE] * sizes, sizes


def _votes(plant_map: np.ndarray, scale: float) -> np.ndarray:
    """The centre that each cell points at, in the frame's pixels."""
    rows, columns, _ = plant_map.shape
    # Channels first, since NumPy is slow over a short last axis.
    lengths = plant_map[..., layout.BOX_CENTRE.start : layout.BOX_LOG_SIZE.stop].transpose(2, 0, 1).copy()
    votes = lengths[:2] * np.exp(np.minimum(lengths[2:], layout.MOST_LOG_SIZE))
    votes[0] += np.arange(0.5, columns, dtype=np.float32)
    votes[1] += np.arange(0.5, rows, dtype=np.float32)[:, None]
    return votes * np.float32(layout.PLANT_STRIDES[0] / scale)

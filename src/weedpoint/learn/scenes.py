"""Labelled photos at the working scale, in the form that augmentation cuts patches from."""

from dataclasses import dataclass

import cv2
import numpy as np

from weedpoint.detect.layout import rescale
from weedpoint.plants import Plants, Role

MAP_STRIDE = 2
UNSURE = 2  # the channel of `Scene.cover` after crop and weed: cover that nobody outlined
IGNORED = 3  # plants of unknown role and crowds, which teach nothing


@dataclass(frozen=True)
class Scene:
    pixels: np.ndarray
    cover: np.ndarray  # four channels of 0 to 255, at MAP_STRIDE
    owners: np.ndarray  # each cell's plant or -1, at MAP_STRIDE
    edges: np.ndarray  # (m, 2) points around every plant, from which a turned plant gets a tight box
    edge_starts: np.ndarray  # where each plant's points start
    class_ids: np.ndarray
    roles: np.ndarray
    stems: np.ndarray


def make_scene(frame: np.ndarray, labels: Plants, scale: float, outlined_roles: frozenset[int]) -> Scene:
    """`outlined_roles` have outlines somewhere in the data. For the others, boxes are the cover."""
    everything = labels[np.argsort(-labels.sizes, kind="stable")]  # small ones end on top
    known = (everything.roles != Role.UNKNOWN) & ~everything.crowds
    plants = everything[known]
    cover = np.zeros((4, *frame.shape[:2]), np.uint8)
    owners = np.full(frame.shape[:2], -1, np.int16)
    for row in np.flatnonzero(~known).tolist():
        everything.paint(row, cover[IGNORED], 255)
    for row, role in enumerate(plants.roles.tolist()):
        unsure = plants.masks[row] is None and role in outlined_roles
        plants.paint(row, cover[UNSURE if unsure else role], 255)
        plants.paint(row, owners, row)
    small = np.dstack([rescale(channel, scale / MAP_STRIDE) for channel in cover])
    edges = [_edge(plants, row) * scale for row in range(len(plants))]
    return Scene(
        rescale(frame, scale),
        small,
        cv2.resize(owners, small.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT),
        np.concatenate([np.empty((0, 2)), *edges]).astype(np.float32),
        np.cumsum([0] + [len(edge) for edge in edges])[:-1],
        plants.class_ids,
        plants.roles,
        plants.stems * scale,
    )


def _edge(plants: Plants, row: int) -> np.ndarray:
    box = plants.boxes[row]
    if (mask := plants.masks[row]) and (pixels := mask.pixels).sum() > 4:
        contours = cv2.findContours(pixels.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
        points = np.concatenate(contours)[::3, 0].astype(float)
        points -= points.min(axis=0)
        return box[:2] + points * (box[2:] - box[:2]) / np.maximum(points.max(axis=0), 1)
    # An ellipse keeps its size when turned, where a box's corners would swell it.
    angles = np.linspace(0, 2 * np.pi, 64, endpoint=False)
    return plants.centres[row] + np.column_stack([np.cos(angles), np.sin(angles)]) * (box[2:] - box[:2]) / 2

"""From a camera's pixels to the ground under the machine, and back."""

import math
from functools import cached_property

import cv2
import numpy as np

from weedpoint.errors import InputError
from weedpoint.ground.grid import CELL_MM
from weedpoint.ground.rig import Camera


class CameraMap:
    """A measured calibration, or else an ideal lens at the stated height. The frame's top is forward."""

    def __init__(self, camera: Camera, width: int | None = None, height: int | None = None) -> None:
        """Frames may be a scaled copy of the rig's, of `width` by `height`."""
        self.width, self.height = width or camera.width_px, height or camera.height_px
        zoom = self.width / camera.width_px
        if abs(camera.height_px * zoom - self.height) > 2:
            raise InputError(
                f"frames of {self.width} x {self.height} have another shape than the rig's "
                f"width_px and height_px, {camera.width_px} x {camera.height_px}"
            )
        if known := camera.calibration:
            lens, self._distortion = np.array(known.lens), np.array(known.distortion)
            self._to_ground = np.array(known.to_ground)
        else:
            focal, tilt = camera.focal_px, math.radians(camera.tilt_deg)
            lens = np.array([[focal, 0, camera.width_px / 2], [0, focal, camera.height_px / 2], [0, 0, 1]])
            rays = [[1, 0, 0], [0, -math.cos(tilt), math.sin(tilt)], [0, math.sin(tilt), math.cos(tilt)]]
            mount = [[camera.height_mm, 0, camera.x_mm], [0, camera.height_mm, camera.y_mm], [0, 0, 1]]
            self._distortion, self._to_ground = np.zeros(5), np.array(mount) @ rays
        self._lens = np.diag([zoom, zoom, 1]) @ lens
        self._to_rays = np.linalg.inv(self._to_ground)
        self._from_pixels = self._to_ground @ np.linalg.inv(self._lens)
        self._ignored = np.reshape(camera.ignore_px, (-1, 4)) * zoom
        self._lookups: dict[tuple[float, tuple[int, ...]], np.ndarray] = {}

    def to_machine(self, points_px: np.ndarray) -> np.ndarray:
        points = np.asarray(points_px, float).reshape(-1, 1, 2)
        if not len(points):
            return np.empty((0, 2))
        if self._distortion.any():
            points = cv2.undistortPoints(points, self._lens, self._distortion, P=self._lens)
        return cv2.perspectiveTransform(points, self._from_pixels)[:, 0]

    def to_pixels(self, points_mm: np.ndarray) -> np.ndarray:
        """Good for points in and near the view: far outside it, a lens's model folds back."""
        if not len(points_mm):
            return np.empty((0, 2))
        rays = cv2.perspectiveTransform(np.asarray(points_mm, float).reshape(-1, 1, 2), self._to_rays)[:, 0]
        if self._distortion.any():
            still, points = np.zeros(3), np.column_stack([rays, np.ones(len(rays))])
            return cv2.projectPoints(points, still, still, self._lens, self._distortion)[0][:, 0]
        return rays * self._lens.diagonal()[:2] + self._lens[:2, 2]

    @cached_property
    def view_mm(self) -> tuple[float, float, float, float]:
        """Left, rear, right and front of the ground in view."""
        border = [(x * self.width / 2, y * self.height / 2) for x in range(3) for y in range(3)]
        ground = self.to_machine(np.array(border))
        (left, rear), (right, front) = ground.min(axis=0).tolist(), ground.max(axis=0).tolist()
        return left, rear, right, front

    @cached_property
    def mm_per_px(self) -> float:
        """At the middle of the frame."""
        middle, right, below = self.to_machine(np.array([[0, 0], [1, 0], [0, 1]]) + self.size / 2)
        return float(f"{math.sqrt(abs(np.linalg.det([right - middle, below - middle]))):.3g}")

    @cached_property
    def size(self) -> np.ndarray:
        return np.array([self.width, self.height], float)

    def watches(self, points_px: np.ndarray, inset_px: float = 0) -> np.ndarray:
        """Which points are in the frame and in no ignore region."""
        x, y = points_px.T
        inside = (x >= inset_px) & (x <= self.width - inset_px) & (y >= inset_px)
        inside &= y <= self.height - inset_px
        for left, top, right, bottom in self._ignored:
            inside &= (x < left) | (x > right) | (y < top) | (y > bottom)
        return inside

    def from_above(self, cells: np.ndarray, cell_px: float) -> np.ndarray:
        """A grid over the frame as ground cells from the view's left rear corner; 0 where not watched."""
        key = (cell_px, cells.shape)
        if key not in self._lookups:
            left, rear, right, front = self.view_mm
            x, y = np.meshgrid(
                np.arange(left + CELL_MM / 2, right + CELL_MM / 2, CELL_MM),
                np.arange(rear + CELL_MM / 2, front + CELL_MM / 2, CELL_MM),
            )
            pixels = self.to_pixels(np.column_stack([x.ravel(), y.ravel()]))
            columns, rows = (pixels // cell_px).clip(0, np.array(cells.shape[::-1]) - 1).astype(np.intp).T
            lookup = np.where(self.watches(pixels), rows * cells.shape[1] + columns, cells.size)
            self._lookups[key] = lookup.reshape(x.shape)
        return np.append(cells, cells.dtype.type(0)).take(self._lookups[key], mode="clip")

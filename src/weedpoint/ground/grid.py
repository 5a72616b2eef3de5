"""A raster of the ground that follows the machine."""

import math

import cv2
import numpy as np

from weedpoint.ground.pose import Pose

CELL_MM = 2.0
BLUR_MM = CELL_MM * math.sqrt(2)  # the most that an edge moves on its way from a frame to the ground
SLACK_MM = 400  # so that the window moves now and then, not with each frame

Area = tuple[float, float, float, float]  # left, rear, right and front


class GroundGrid:
    """Cells fixed to the ground, kept only around the machine. Columns run along x and rows along y."""

    def __init__(self, dtype: type, kept_mm: Area) -> None:
        self.cells: np.ndarray = np.zeros((0, 0), dtype)
        self.corner_mm = (0.0, 0.0)
        self._kept_mm = kept_mm

    def follow(self, pose: Pose) -> None:
        """Move the window, if need be, to hold the kept area around this pose."""
        left, rear, right, front = self._span(pose, self._kept_mm)
        height, width = self.cells.shape
        if left >= 0 and rear >= 0 and right <= width and front <= height:
            return
        slack = int(SLACK_MM / CELL_MM)
        left, rear, right, front = left - slack, rear - slack, right + slack, front + slack
        cells = np.zeros((front - rear, right - left), self.cells.dtype)
        x0, y0, x1, y1 = max(left, 0), max(rear, 0), min(right, width), min(front, height)
        if x0 < x1 and y0 < y1:
            cells[y0 - rear : y1 - rear, x0 - left : x1 - left] = self.cells[y0:y1, x0:x1]
        self.cells = cells
        self.corner_mm = (self.corner_mm[0] + left * CELL_MM, self.corner_mm[1] + rear * CELL_MM)

    def lay(self, patch: np.ndarray, pose: Pose, x_mm: float, y_mm: float) -> tuple[np.ndarray, np.ndarray]:
        """A window of the cells, and over it a patch whose left rear corner is at x, y on the machine."""
        self.follow(pose)
        warp = self._warp(pose, x_mm, y_mm)
        if not pose.heading_rad:
            left, rear = round(warp[0, 2]), round(warp[1, 2])
            return self.cells[rear : rear + patch.shape[0], left : left + patch.shape[1]], patch
        area = (x_mm, y_mm, x_mm + patch.shape[1] * CELL_MM, y_mm + patch.shape[0] * CELL_MM)
        left, rear, right, front = self._span(pose, area)
        warp[:, 2] -= (left, rear)
        laid = cv2.warpAffine(patch, warp, (right - left, front - rear), flags=cv2.INTER_NEAREST)
        return self.cells[rear:front, left:right], laid

    def lift(self, pose: Pose, x_mm: float, y_mm: float, columns: int, rows: int) -> np.ndarray:
        """The cells under a patch whose left rear corner is at x, y on the machine."""
        if not self.cells.size:
            return np.zeros((rows, columns), self.cells.dtype)
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self.cells, self._warp(pose, x_mm, y_mm), (columns, rows), flags=flags)

    def fill(self, corners_mm: np.ndarray, value: int) -> None:
        """Set the cells of a convex polygon on the ground."""
        cv2.fillConvexPoly(self.cells, ((corners_mm - self.corner_mm) // CELL_MM).astype(np.int32), (value,))

    def _warp(self, pose: Pose, x_mm: float, y_mm: float) -> np.ndarray:
        """From a patch's cell numbers to the grid's."""
        x, y = pose.ground_point(x_mm + CELL_MM / 2, y_mm + CELL_MM / 2)
        column, row = (x - self.corner_mm[0]) / CELL_MM - 0.5, (y - self.corner_mm[1]) / CELL_MM - 0.5
        cos, sin = math.cos(pose.heading_rad), math.sin(pose.heading_rad)
        return np.array([[cos, -sin, column], [sin, cos, row]])

    def _span(self, pose: Pose, area: Area) -> tuple[int, int, int, int]:
        xs, ys = zip(*(pose.ground_point(x, y) for x in area[::2] for y in area[1::2]), strict=True)
        x, y = self.corner_mm
        low = math.floor((min(xs) - x) / CELL_MM), math.floor((min(ys) - y) / CELL_MM)
        return *low, math.ceil((max(xs) - x) / CELL_MM), math.ceil((max(ys) - y) / CELL_MM)

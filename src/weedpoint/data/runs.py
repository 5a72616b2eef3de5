"""Masks kept as run lengths, so that they take no more memory than the file that they came from."""

import numpy as np

from weedpoint.masks import Mask


class RunMask(Mask):
    """`edges` are where the pixels turn on and off, counted down the columns of the mask's box."""

    __slots__ = ("edges", "height", "width")

    def __init__(self, left: int, top: int, width: int, height: int, edges: np.ndarray) -> None:
        self.left, self.top, self.width, self.height, self.edges = left, top, width, height, edges
        self.outlines = ()

    @property
    def pixels(self) -> np.ndarray:
        runs = np.diff(self.edges, prepend=0, append=self.width * self.height)
        columns = np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(self.width, self.height)
        return np.ascontiguousarray(columns.T)

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.left + self.width, self.top + self.height

    def moved(self, dx: int, dy: int) -> "RunMask":
        return RunMask(self.left + dx, self.top + dy, self.width, self.height, self.edges)


def from_pixels(pixels: np.ndarray, left: int = 0, top: int = 0) -> RunMask | None:
    """The set pixels of a patch whose corner is at `left`, `top`. None if there are none."""
    if not pixels.any():
        return None
    tight = Mask.from_frame(pixels)
    height, width = tight.pixels.shape
    edges = np.flatnonzero(np.diff(tight.pixels.T.ravel(), prepend=False, append=False))
    return RunMask(left + tight.left, top + tight.top, width, height, edges.astype(np.int32))


def from_runs(runs: np.ndarray, width: int, height: int) -> RunMask | None:
    """Runs down the columns of a frame, background first, without ever filling the frame."""
    if len(runs) and (runs.min() < 0 or runs.sum(dtype=float) > width * height):
        raise ValueError(f"the mask's runs do not fit its size of {width}x{height}")
    spans = np.cumsum(runs[: len(runs) // 2 * 2]).reshape(-1, 2)
    spans = spans[spans[:, 1] > spans[:, 0]]
    if not len(spans):
        return None
    columns, rows = np.divmod(spans - [0, 1], height)  # of each span's first and last pixel
    wraps = (columns[:, 0] != columns[:, 1]).any()
    top, bottom = (0, height) if wraps else (int(rows.min()), int(rows.max()) + 1)
    left, right = int(columns[0, 0]), int(columns[-1, 1]) + 1
    edges = (columns - left) * (bottom - top) + rows - top + [0, 1]
    return RunMask(left, top, right - left, bottom - top, edges.ravel().astype(np.int32))


def unpack_counts(text: str) -> np.ndarray:
    """COCO's compressed runs. pycocotools trusts its input too much to be given a user's file."""
    codes = np.frombuffer(text.encode(), np.uint8).astype(np.int64) - 48
    if not len(codes):
        return codes
    ends = np.flatnonzero(codes & 0x20 == 0)
    lengths = np.diff(ends, prepend=-1)
    if codes.min() < 0 or codes.max() > 63 or codes[-1] & 0x20 or lengths.max() > 7:
        raise ValueError("the mask's counts are not COCO's compressed runs")
    starts = ends - lengths + 1
    shifts = 5 * (np.arange(len(codes)) - np.repeat(starts, lengths))
    runs = np.add.reduceat((codes & 0x1F) << shifts, starts)
    runs -= (codes[ends] >> 4 & 1) << 5 * lengths  # the sign
    for first in (1, 2):  # from the fourth on, each is relative to the one two places back
        runs[first::2] = np.cumsum(runs[first::2])
    return runs


def cut(mask: Mask, left: int, top: int, right: int, bottom: int) -> RunMask | None:
    """The part of a mask that lies within a window."""
    left, top = max(left, mask.left), max(top, mask.top)
    rows = slice(top - mask.top, max(bottom - mask.top, 0))
    columns = slice(left - mask.left, max(right - mask.left, 0))
    return from_pixels(mask.pixels[rows, columns], left, top)

"""How many nozzles? The grid study of Petelewicz et al. (2024), and what each count would cost.

An n x n grid over a photo stands for n nozzles over its width, with equal opening times.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
from weedpoint.measure.statistics import block_anova, fit_decay
from weedpoint.plants import Plants, Role

COUNTS = (3, 6, 12, 24)
MAX_COUNTS = 26  # one Tukey letter each
RATIOS = ("true_infestation", "true_hit", "false_hit", "miss")


@dataclass(frozen=True)
class Prices:
    """In any one currency."""

    nozzle: float  # with its valve
    herbicide_per_ha: float  # of one broadcast pass
    hectares_per_year: float  # counting every pass
    years: float
    bands: int  # how many photo widths the boom spans


def weed_maps(
    photo: Photo, detector: Detector | None, mm_per_px: float | None
) -> tuple[np.ndarray, np.ndarray]:
    """The pixels of labelled weed and of detected weed. With no detector, the labels are the detections."""
    weed = _weed_pixels(photo, photo.plants)
    if detector is None:
        return weed, weed
    found = detector(read_picture(photo.path), mm_per_px)
    return weed, _weed_pixels(photo, found[(found.scores >= detector.threshold) & (not found.unfamiliar)])


def _weed_pixels(photo: Photo, plants: Plants) -> np.ndarray:
    canvas = np.zeros((photo.height, photo.width), bool)
    for row in np.flatnonzero(plants.roles == Role.WEED).tolist():
        plants.paint(row, canvas)
    return canvas


def grid_cells(pixels: np.ndarray, count: int) -> np.ndarray:
    """Which of count x count cells hold any of the pixels."""
    rows, columns = (np.arange(count) * side // count for side in pixels.shape)
    return np.logical_or.reduceat(np.logical_or.reduceat(pixels, columns, axis=1), rows)


def grid_ratios(weed: np.ndarray, found: np.ndarray, count: int) -> list[float]:
    """The RATIOS of one photo."""
    holds, fires = grid_cells(weed, count), grid_cells(found, count)
    return [float(cells.mean()) for cells in (holds, holds & fires, ~holds & fires, holds & ~fires)]


def photo_ratios(
    photos: Iterable[Photo], detector: Detector | None, counts: Sequence[int], mm_per_px: float | None = None
) -> np.ndarray:
    """An array of (photo, count, ratio)."""
    if not 2 <= len(counts) <= MAX_COUNTS or min(counts) < 1:
        raise InputError(f"--counts needs 2 to {MAX_COUNTS} different whole numbers above 0")
    ratios = []
    for photo in photos:
        if max(counts) > min(photo.width, photo.height):
            raise InputError(f"{photo.path}: it has fewer pixels a side than the {max(counts)} of --counts")
        weed, found = weed_maps(photo, detector, mm_per_px)
        ratios.append([grid_ratios(weed, found, count) for count in counts])
    if len(ratios) < 2:
        raise InputError("the nozzle study needs two photos or more")
    return np.array(ratios)


def nozzle_study(ratios: np.ndarray, counts: Sequence[int], prices: Prices | None = None) -> dict[str, Any]:
    """`counts` rise. The one recommended is the fewest that spray not significantly more than the best."""
    measures = {name: ratios[:, :, index] for index, name in enumerate(RATIOS)}
    measures["sprayed"] = measures["true_hit"] + measures["false_hit"]
    anovas = {name: block_anova(values) for name, values in measures.items()}
    fits = {name: fit_decay(np.square(counts), np.array(anova.means)) for name, anova in anovas.items()}
    rows: list[dict[str, Any]] = []
    for index, count in enumerate(counts):
        row: dict[str, Any] = {"nozzles": count}
        for name, anova in anovas.items():
            row[name], row[f"{name}_se"] = anova.means[index], anova.standard_errors[index]
            row[f"{name}_letters"] = anova.letters[index]
        row |= {"published_saving": 1 - row["true_hit"], "saving": 1 - row["sprayed"]}
        row["weed_coverage"] = row["true_hit"] / row["true_infestation"] if row["true_infestation"] else None
        rows.append(row | (_costs(count, row["sprayed"], prices) if prices else {}))
    good_enough = min(anovas["sprayed"].means) + anovas["sprayed"].tukey_difference
    best = next(row for row in rows if row["sprayed"] <= good_enough)
    study = {
        "photos": len(ratios),
        "recommended": best["nozzles"],
        "saving": best["saving"],
        "weed_coverage": best["weed_coverage"],
        "counts": rows,
        "anova": {name: asdict(anova) for name, anova in anovas.items()},
        "fits": {name: fit and asdict(fit) for name, fit in fits.items()},
    }
    if prices:
        cheapest = min(rows, key=lambda row: row["total_cost"])
        study |= {"cheapest": cheapest["nozzles"], "payback_years": cheapest["payback_years"]}
        broadcast = prices.herbicide_per_ha * prices.hectares_per_year * prices.years
        study |= {"broadcast_cost": broadcast, "prices": asdict(prices)}
    return study


def _costs(count: int, sprayed: float, prices: Prices) -> dict[str, float | None]:
    hardware = count * prices.bands * prices.nozzle
    broadcast = prices.herbicide_per_ha * prices.hectares_per_year
    saved = broadcast * (1 - sprayed)
    return {
        "hardware_cost": hardware,
        "saved_per_year": saved,
        "total_cost": hardware + broadcast * sprayed * prices.years,
        "payback_years": hardware / saved if saved > 1e-9 else None,
    }

"""The nozzle study, from photos to a written report."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from matplotlib.axes import Axes

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.detect.detector import Detector
from weedpoint.measure.nozzles import (
    COUNTS,
    RATIOS,
    Prices,
    grid_cells,
    nozzle_study,
    photo_ratios,
    weed_maps,
)
from weedpoint.measure.report import Report, Result
from weedpoint.measure.statistics import Decay

Study = dict[str, Any]
TINTS = np.array(
    [(0, 0, 0), (0, 200, 255), (255, 60, 220), (255, 170, 30)], np.uint8
)  # BGR, by weed + 2 * found
OVERLAY_PX = 480


def simulate_nozzles(
    photos: Sequence[Photo],
    detector: Detector | None,
    out: Path,
    counts: Sequence[int] = COUNTS,
    mm_per_px: float | None = None,
    prices: Prices | None = None,
) -> Result:
    counts = sorted(set(counts))
    ratios = photo_ratios(photos, detector, counts, mm_per_px)
    study: Study = {"detections": "model" if detector else "labels"} | nozzle_study(ratios, counts, prices)
    report = Report("How many nozzles?")
    report.text(verdict(study))
    report.text(
        f"Each of {len(photos)} photos is cut into n x n cells, for n nozzles over its width. Figures are "
        "the mean share of cells and its standard error. Within a column, counts that share a letter do not "
        f"differ by Tukey's test at 0.05. Detections come from the {study['detections']}."
    )
    report.table(*ratio_table(study))
    report.text(
        "The last column is the paper's saving, which leaves out false hits. A real sprayer sprays them too."
    )
    panels = _curves(study, RATIOS[:2]), _curves(study, RATIOS[2:])
    report.plot("Means, standard errors and the fitted curves.", *panels)
    report.heading("Mixed model and exponential fit")
    report.text("Photos are random and the grid is fixed. The fit is y0 + a exp(-b x), over x cells.")
    report.table(
        ["Ratio", "F", "df", "p", "y0", "a", "b", "R²"], [_model_row(study, n) for n in study["anova"]]
    )
    if prices:
        report.heading("Cost")
        report.table(*cost_table(study))
    report.heading("On the ground")
    photo = photos[int(ratios[:, -1, 0].argsort()[len(photos) // 2])]
    report.text("Blue is a true hit, purple a false hit and yellow a miss.")
    caption = f"{photo.path.name}, at {counts[0]} and {counts[-1]} nozzles."
    report.picture(caption, _overlay(photo, detector, mm_per_px, (counts[0], counts[-1])))
    each = [
        {"photo": photo.path.name, "nozzles": count} | dict(zip(RATIOS, values, strict=True))
        for photo, rows in zip(photos, ratios.tolist(), strict=True)
        for count, values in zip(counts, rows, strict=True)
    ]
    return report.write(out, study, {"counts": study["counts"], "photos": each})


def verdict(study: Study) -> str:
    text = (
        f"Recommended: {study['recommended']} nozzles, the fewest that spray not significantly more than "
        f"the best count. They save {study['saving']:.1%} of the herbicide."
    )
    if "cheapest" not in study:
        return text
    years, payback = study["prices"]["years"], study["payback_years"]
    text += f" Cheapest over {years:g} years: {study['cheapest']} nozzles, which "
    text += "never pay back." if payback is None else f"pay back in {payback:.2g} years."
    return text + (" Broadcasting costs less." if payback is None or payback > years else "")


def ratio_table(study: Study) -> tuple[list[str], list[list[str]]]:
    """Percentages, each with its standard error and Tukey letters."""
    rows = []
    for row in study["counts"]:
        means = [row[name] for name in (*RATIOS, "saving")]
        cells = [
            f"{100 * mean:.1f}±{100 * row[f'{name}_se']:.1f} {row[f'{name}_letters']}"
            for mean, name in zip(means, (*RATIOS, "sprayed"), strict=True)
        ]
        rows.append([str(row["nozzles"]), *cells, f"{100 * row['published_saving']:.1f}"])
    return ["Nozzles", "Infested %", "True hit %", "False hit %", "Miss %", "Saving %", "Paper's %"], rows


def cost_table(study: Study) -> tuple[list[str], list[list[str]]]:
    total = f"Total over {study['prices']['years']:g} years"
    rows = [
        [
            str(row["nozzles"]),
            *(f"{row[key]:,.0f}" for key in ("hardware_cost", "saved_per_year", "total_cost")),
            "never" if row["payback_years"] is None else f"{row['payback_years']:.2f}",
        ]
        for row in study["counts"]
    ]
    rows.append(["Broadcast", "0", "0", f"{study['broadcast_cost']:,.0f}", "-"])
    return ["Nozzles", "Hardware", "Saved a year", total, "Payback, years"], rows


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _model_row(study: Study, name: str) -> list[str]:
    anova, fit = study["anova"][name], study["fits"][name]
    test = [
        "-" if anova["f"] is None else f"{anova['f']:.2f}",
        f"{anova['treatment_df']}, {anova['error_df']}",
    ]
    curve = [f"{fit[key]:.3g}" if fit else "-" for key in ("y0", "a", "b", "r2")]
    return [_title(name), *test, f"{anova['p']:.2g}", *curve]


def _curves(study: Study, names: Sequence[str]) -> Callable[[Axes], None]:
    def draw(axes: Axes) -> None:
        cells = np.square([row["nozzles"] for row in study["counts"]])
        for index, name in enumerate(names):
            means, errors = (
                100 * np.array(study["anova"][name][key]) for key in ("means", "standard_errors")
            )
            axes.errorbar(cells, means, errors, fmt=f"oC{index}", capsize=3, label=_title(name))
            if fit := study["fits"][name]:
                x = np.linspace(cells[0], cells[-1], 200)
                axes.plot(x, 100 * Decay(**fit)(x), f"C{index}")
        axes.set(xlabel="Cells in the grid", ylabel="% of cells", ylim=(0, None))
        axes.legend()

    return draw


def _overlay(
    photo: Photo, detector: Detector | None, mm_per_px: float | None, counts: Sequence[int]
) -> np.ndarray:
    size = (OVERLAY_PX, max(OVERLAY_PX * photo.height // photo.width, 1))
    small = cv2.resize(read_picture(photo.path), size, interpolation=cv2.INTER_AREA)
    weed, found = weed_maps(photo, detector, mm_per_px)
    panels = []
    for count in counts:
        kinds = (grid_cells(weed, count) + 2 * grid_cells(found, count)).astype(np.uint8)
        kinds = np.asarray(cv2.resize(kinds, size, interpolation=cv2.INTER_NEAREST_EXACT))
        panel = np.where(kinds[..., None] > 0, cv2.addWeighted(small, 0.6, TINTS[kinds], 0.4, 0), small)
        panel[np.arange(count) * size[1] // count] = panel[:, np.arange(count) * size[0] // count] = 230
        panels.append(np.pad(panel, ((0, 0), (0, 8), (0, 0)), constant_values=255))
    return np.hstack(panels)

"""The pages of the laser and spray simulations."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from weedpoint.detect.detector import unfamiliar_notes
from weedpoint.field import wording
from weedpoint.ground.rig import Boom, Rig
from weedpoint.measure.report import Report

Figures = dict[str, Any]
Pictures = Sequence[tuple[str, np.ndarray]]


def laser_report(figures: Figures, rig: Rig, shots: Sequence[Figures], pictures: Pictures) -> Report:
    report = _opening("Simulated laser pass", figures, wording.LASER_SUMMARY)
    doses = ", ".join(
        f"{j:g} J at {mm:g} mm" for mm, j in zip(rig.dose.size_mm, rig.dose.joules, strict=True)
    )
    report.text(
        f"A kill is a shot within {rig.dose.kill_radius_mm:g} mm of a labelled stem. The doses are an "
        f"assumption, by the weed's size: {doses}. Clear of crop means over "
        f"{figures['clear_margin_mm']:.0f} mm from it, the widest margin that this rig's beams need."
    )
    report.heading("Speed")

    def errors(axes: Axes) -> None:
        hits = [shot["error_mm"] for shot in shots if shot["result"] == "hit"]
        axes.hist(hits, bins=20, range=(0, rig.dose.kill_radius_mm))
        axes.set(xlabel=f"Aim error at {figures['speed_m_s']:g} m/s, mm", ylabel="Hits")

    if figures["stems"]:
        by_speed = _by_speed(figures, ("hit_rate", "clear_hit_rate"))
        report.plot("Weeds killed at each speed, and how near the hits land.", by_speed, errors)
    else:
        report.plot("Weeds with a shot on any part, at each speed.", _by_speed(figures, ("touch_rate",)))
    report.table(*wording.comparison(figures["sweep"], ("speed_m_s", *wording.LASER_COLUMNS)))
    report.heading("Where to aim")
    report.table(*wording.comparison(figures["aims"], ("aim", *wording.LASER_COLUMNS)))
    report.text("A plant with no stem, or no mask, is aimed at by its box centre instead.")
    _closing(report, figures, pictures, "Red crosses are shots, and purple ones are misses.")
    return report


def spray_report(figures: Figures, boom: Boom, pictures: Pictures) -> Report:
    report = _opening("Simulated spray pass", figures, wording.SPRAY_SUMMARY)
    mode = (
        f"keeps {boom.buffer_mm:g} mm or more off the crop"
        if boom.spare_crop
        else "spot sprays, and may wet crop"
    )
    report.text(
        f"The boom has {boom.nozzles} nozzles {boom.pitch_mm:g} mm apart, and {mode}. "
        "The saving is against driving with every nozzle open."
    )
    report.heading("Speed")
    panels = (
        _by_speed(figures, ("weed_coverage", "saving")),
        _by_speed(figures, ("area_sprayed", "off_target_area")),
    )
    report.plot("Coverage, saving and ground sprayed at each speed.", *panels)
    report.table(*wording.comparison(figures["sweep"], ("speed_m_s", *wording.SPRAY_COLUMNS)))
    _closing(report, figures, pictures, "Purple is spray.")
    return report


def setting_line(figures: Figures) -> str:
    source = "a model's detections" if figures["detections"] == "model" else "the labels as detections"
    noise = "with blur and odometry error" if figures["noise"] else "with no noise"
    swing = f" The speed swings by {figures['vary']:.0%}." if figures["vary"] else ""
    stemless = (
        " No weed has a labelled stem, so kills cannot be counted." if figures.get("stems") == 0 else ""
    )
    return (
        f"Rig: {figures['rig']}. {figures['photos']} photos at {figures['mm_per_px']:g} mm a pixel make "
        f"{figures['length_m']:.1f} m of ground, driven on {source}, {noise}.{swing} Figures are for the "
        f"{figures['swath_mm']:.0f} mm under the tools, of photos {figures['photo_width_mm']:.0f} mm wide."
        + stemless
        + "".join(f" {note}" for note in unfamiliar_notes(figures["unfamiliar_frames"], figures["frames"]))
    )


def _opening(title: str, figures: Figures, keys: Sequence[str]) -> Report:
    report = Report(title)
    report.text(setting_line(figures))
    report.table(*wording.summary(figures, keys))
    return report


def _closing(report: Report, figures: Figures, pictures: Pictures, legend: str) -> None:
    report.text(
        f"The rig check gives {figures['top_speed_m_s']:.3g} m/s, limited by {figures['limited_by']}."
    )
    if figures["skips"]:
        report.heading("Weeds that the planner saw and left")
        report.table(["Reason", "Weeds"], figures["skips"].items())
    report.heading("On the ground")
    report.text(f"Labelled crops are outlined in blue and weeds in orange. {legend}")
    for name, picture in pictures:
        report.picture(name, picture)


def _by_speed(figures: Figures, keys: Sequence[str]) -> Callable[[Axes], None]:
    def draw(axes: Axes) -> None:
        speeds = [row["speed_m_s"] for row in figures["sweep"]]
        for key in keys:
            shares = np.array([row[key] for row in figures["sweep"]], float)
            axes.plot(speeds, 100 * shares, "o-", label=wording.FIGURES[key][0])
        axes.set(xlabel="Speed, m/s", ylabel="%", ylim=(0, 104), xlim=(0, None))
        axes.legend()

    return draw

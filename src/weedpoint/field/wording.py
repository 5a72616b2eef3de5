"""How a simulation's figures are named and rounded, on the page and in the terminal alike."""

from collections.abc import Mapping, Sequence
from typing import Any

FIGURES = {
    "speed_m_s": ("Speed, m/s", "g"),
    "aim": ("Aim", ""),
    "hit_rate": ("Weeds killed", ".1%"),
    "clear_hit_rate": ("Killed, of those clear of crop", ".1%"),
    "touch_rate": ("Weeds shot anywhere", ".1%"),
    "stems": ("Weeds with a labelled stem", "d"),
    "crops": ("Crops", "d"),
    "crops_struck": ("Crops struck", "d"),
    "f1": ("Stem F1", ".3f"),
    "shots": ("Shots", "d"),
    "hit_twice": ("Weeds hit twice", "d"),
    "shots_per_kill": ("Shots a kill", ".2f"),
    "joules_per_kill": ("Joules a kill", ".1f"),
    "aim_error_mm": ("Aim error of hits, mm", ".2f"),
    "weed_coverage": ("Weed area covered", ".1%"),
    "saving": ("Herbicide saved", ".1%"),
    "weeds": ("Weeds", "d"),
    "weeds_covered": ("Weeds covered", "d"),
    "area_sprayed": ("Ground sprayed", ".1%"),
    "off_target_area": ("Ground sprayed off target", ".1%"),
    "broadcast_l_ha": ("Broadcast, L/ha", ".0f"),
    "applied_l_ha": ("Applied, L/ha", ".0f"),
}
LASER_SUMMARY = (
    *("speed_m_s", "stems", "hit_rate", "clear_hit_rate", "touch_rate", "crops", "crops_struck"),
    *("f1", "shots", "hit_twice", "shots_per_kill", "joules_per_kill", "aim_error_mm"),
)
LASER_COLUMNS = ("hit_rate", "crops_struck", "shots_per_kill", "joules_per_kill", "aim_error_mm")
SPRAY_SUMMARY = (
    *("speed_m_s", "weed_coverage", "saving", "weeds", "weeds_covered", "crops", "crops_struck"),
    *("area_sprayed", "off_target_area", "broadcast_l_ha", "applied_l_ha"),
)
SPRAY_COLUMNS = ("weed_coverage", "saving", "off_target_area", "crops_struck", "applied_l_ha")

Table = tuple[list[str], list[list[str]]]  # a header and rows


def summary(figures: Mapping[str, Any], keys: Sequence[str]) -> Table:
    return ["Figure", "Value"], [[FIGURES[key][0], _shown(figures, key)] for key in keys]


def comparison(rows: Sequence[Mapping[str, Any]], keys: Sequence[str]) -> Table:
    return [FIGURES[key][0] for key in keys], [[_shown(row, key) for key in keys] for row in rows]


def _shown(figures: Mapping[str, Any], key: str) -> str:
    return "-" if figures[key] is None else format(figures[key], FIGURES[key][1])

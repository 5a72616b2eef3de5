"""A survey, summed in square cells."""

from dataclasses import dataclass

import numpy as np
import shapely

from weedpoint.errors import InputError
from weedpoint.field.maps.survey import Survey
from weedpoint.ground.earth import Plane

MAX_CELLS = 4_000_000
LEAST_AREA_M2 = 0.05  # a weed just over the line from the ground that showed it must not make a peak


@dataclass(frozen=True)
class Cells:
    """Rows run from south to north, and columns from west to east."""

    plane: Plane  # its origin is the south-west corner
    side_m: float
    layers: dict[str, np.ndarray]
    barred: np.ndarray  # in or near a zone

    @classmethod
    def of(cls, survey: Survey, side_m: float) -> "Cells":
        tables = {name: np.concatenate([np.zeros((0, 3)), *parts]) for name, parts in survey.layers.items()}
        places = np.concatenate(list(tables.values()))[:, :2]
        if not len(places):
            raise InputError(next(iter(survey.problems), "there is nothing to map: the machine never moved"))
        # Nine decimals are all that a task file keeps.
        plane = Plane(*(np.floor(places.min(axis=0) * 1e8 - 1) / 1e8))
        extent_m = (places.max(axis=0) - plane.to_degrees((0, 0))) * plane.metres_a_degree
        columns, rows = (int(length_m // side_m) + 1 for length_m in extent_m)
        if columns * rows > MAX_CELLS:
            raise InputError(
                f"the places span {extent_m[0]:.0f} x {extent_m[1]:.0f} m, over {MAX_CELLS:,} cells; "
                "map one field at a time, or raise --cell-m"
            )
        layers = {name: np.zeros((rows, columns)) for name in tables}
        for name, table in tables.items():
            column, row = (plane.to_metres(table[:, :2]) // side_m).astype(int).T
            np.add.at(layers[name], (row.clip(0, rows - 1), column.clip(0, columns - 1)), table[:, 2])
        cells = cls(plane, side_m, layers, np.zeros((rows, columns), bool))
        if survey.zones:
            zones = shapely.STRtree(shapely.transform(survey.zones, plane.to_metres))
            row, column = cells.visited.nonzero()
            near = zones.query(cells.squares_m(row, column), "dwithin", survey.zone_margin_m)[0]
            cells.barred[row[near], column[near]] = True
        return cells

    @property
    def visited(self) -> np.ndarray:
        return np.any([layer > 0 for layer in self.layers.values()], axis=0)

    @property
    def weeds_per_m2(self) -> np.ndarray:
        return self.layers["weeds"] / np.maximum(self.layers["surveyed_m2"], LEAST_AREA_M2)

    @property
    def applied_l_ha(self) -> np.ndarray:
        """Over the whole cell, passed or not."""
        return self.layers["applied_l"] / self.side_m**2 * 10_000

    def to_spray(self, threshold_per_m2: float) -> np.ndarray:
        return (self.weeds_per_m2 > threshold_per_m2) & ~self.barred

    def squares_m(self, rows: np.ndarray, columns: np.ndarray, width: np.ndarray | int = 1) -> np.ndarray:
        """Polygons on the plane, each `width` cells long."""
        return shapely.box(*(self.side_m * edge for edge in (columns, rows, columns + width, rows + 1)))

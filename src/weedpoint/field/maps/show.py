"""Maps for people: GeoJSON for a GIS, and a picture."""

from pathlib import Path

import msgspec
import numpy as np
from matplotlib.figure import Figure

from weedpoint.field.maps.cells import Cells

VERSION = 1
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])  # anticlockwise


def write_geojson(path: Path, cells: Cells, rates_l_ha: np.ndarray | None) -> None:
    """One square for each cell that was visited."""
    grids = cells.layers | {"weeds_per_m2": cells.weeds_per_m2, "applied_l_ha": cells.applied_l_ha}
    grids |= {} if rates_l_ha is None else {"rate_l_ha": rates_l_ha}
    rows, columns = cells.visited.nonzero()
    rings = cells.plane.to_degrees((np.column_stack([columns, rows])[:, None] + _SQUARE) * cells.side_m)
    figures = np.column_stack([grid[rows, columns] for grid in grids.values()]).round(6)
    with path.open("wb") as file:
        file.write(b'{"type":"FeatureCollection","weedpoint_version":%d,"features":[' % VERSION)
        for index, (ring, values) in enumerate(zip(rings.round(8), figures, strict=True)):
            feature = {
                "type": "Feature",
                "geometry": {"type": "Polygon", "coordinates": [ring.tolist()]},
                "properties": dict(zip(grids, values.tolist(), strict=True)),
            }
            file.write((b",\n" if index else b"\n") + msgspec.json.encode(feature))
        file.write(b"\n]}\n")


def draw_map(path: Path, cells: Cells, rates_l_ha: np.ndarray | None) -> None:
    panels = [("Weeds a square metre", cells.weeds_per_m2, "YlOrRd")]
    if cells.layers["applied_l"].any():
        panels.append(("Applied, L/ha", cells.applied_l_ha, "YlGnBu"))
    elif cells.layers["treated"].any():
        panels.append(("Weeds treated in each cell", cells.layers["treated"], "YlGnBu"))
    if rates_l_ha is not None:
        panels.append(("Prescription, L/ha", rates_l_ha, "YlGn"))
    visited = cells.visited
    north_m, east_m = np.array(visited.shape) * cells.side_m
    figure = Figure((5 * len(panels), np.clip(4 * north_m / east_m, 2, 6) + 1), layout="compressed")
    for axes, (title, grid, colours) in zip(
        figure.subplots(1, len(panels), squeeze=False)[0], panels, strict=True
    ):
        shown = np.ma.masked_array(grid, ~visited)
        image = axes.imshow(
            shown, colours, vmin=0, vmax=grid.max() or 1, origin="lower", extent=(0, east_m, 0, north_m)
        )
        axes.set(title=title, xlabel="East, m", ylabel="North, m", facecolor="0.8")
        figure.colorbar(image, ax=axes)
    lon, lat = cells.plane.to_degrees((0, 0))
    figure.suptitle(f"From latitude {lat:.5f}, longitude {lon:.5f}.\nGrey was not seen.", fontsize=10)
    figure.savefig(path, dpi=130, bbox_inches="tight")

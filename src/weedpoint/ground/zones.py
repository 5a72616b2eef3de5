"""No-treatment zones, from GeoJSON."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely.geometry import shape

from weedpoint.errors import InputError
from weedpoint.ground.earth import Plane
from weedpoint.ground.rig_file import read_text

MAX_ZONES_MB = 20
FAR_M = 50_000  # zones that are all further off belong to another farm, or have their axes swapped


class Zones:
    def __init__(self, document: Any) -> None:
        """Raises ValueError for a GeoJSON document that could leave a zone unprotected."""
        self.document = document
        parts = [part for geometry in _geometries(document) for part in _parts(geometry)]
        if not parts:
            raise ValueError("it holds no zone")
        if not (np.abs(shapely.get_coordinates(parts)) <= (180, 90)).all():
            raise ValueError("coordinates must be [longitude, latitude] in degrees; export it as WGS 84")
        self.shapes = [_filled(part) for part in parts]
        self._flat: tuple[Plane, shapely.STRtree] | None = None

    def distance_m(self, lon_lat: tuple[float, float]) -> float:
        """To the nearest zone; 0 inside one."""
        if self._flat is None or np.abs(self._flat[0].to_metres(lon_lat)).max() > FAR_M:
            plane = Plane(*lon_lat)
            self._flat = plane, shapely.STRtree(shapely.transform(self.shapes, plane.to_metres))
        plane, tree = self._flat
        return float(tree.query_nearest(shapely.Point(plane.to_metres(lon_lat)), return_distance=True)[1][0])


def read_zones(path: Path) -> Zones:
    if path.stat().st_size > MAX_ZONES_MB * 1e6:
        raise InputError(f"{path}: it is over the limit of {MAX_ZONES_MB} MB")
    text = read_text(path)
    try:
        return Zones(json.loads(text))
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not JSON: {error}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def _geometries(node: Any) -> Iterator[Any]:
    if not isinstance(node, dict) or not isinstance(node.get("type"), str):
        raise ValueError("not GeoJSON: each zone needs a type and a geometry")
    if node.get("crs") and not re.search(r"CRS:?84|4326", json.dumps(node["crs"]), re.IGNORECASE):
        raise ValueError("crs: export it as WGS 84 (EPSG:4326)")
    if key := {"FeatureCollection": "features", "GeometryCollection": "geometries"}.get(node["type"]):
        if not isinstance(node.get(key), list):
            raise ValueError(f"not GeoJSON: a {node['type']} needs a list of {key}")
        for child in node[key]:
            yield from _geometries(child)
    elif node["type"] == "Feature":
        yield from _geometries(node.get("geometry"))
    else:
        yield node


def _parts(geometry: dict[str, Any]) -> list[shapely.Geometry]:
    try:
        parts = shapely.get_parts(shapely.force_2d(shape(geometry))).tolist()
    except Exception as error:  # shapely raises errors of every kind on wrong nesting
        raise ValueError(f"a {geometry['type'][:30]} cannot be read: {error}") from None
    if not parts or any(part.is_empty for part in parts):
        raise ValueError(f"a {geometry['type']} has no coordinates")
    return parts


def _filled(part: shapely.Geometry) -> shapely.Geometry:
    """A line that was walked around a green means the green. An outline may cross itself."""
    if part.geom_type == "LineString" and part.is_closed and len(part.coords) > 3:
        part = shapely.Polygon(part)
    return shapely.make_valid(part, method="structure")

"""Prescriptions for a sprayer's terminal. The rate is 0 wherever nothing is known."""

from importlib.metadata import version
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np
import shapefile
import shapely

from weedpoint.field.maps.cells import Cells

SHAPES, TASK, GRID = "RX", "TASKDATA", "GRD00001"  # old terminals take only short names
VOLUME_PER_AREA, STEPS_A_L_HA = "0001", 10_000  # the setpoint's DDI, and its unit
WGS84 = (
    'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],'
    'PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]'
)


def write_shapefile(folder: Path, cells: Cells, sprayed: np.ndarray, rate_l_ha: float) -> int:
    """Neighbouring cells are merged, since terminals take few areas. Returns how many there are."""
    areas = [
        (polygon, rate)
        for chosen, rate in ((sprayed, rate_l_ha), (cells.visited & ~sprayed, 0))
        for polygon in _merged(cells, chosen)
    ]
    with shapefile.Writer(str(folder / SHAPES), shapeType=shapefile.POLYGON) as writer:
        writer.field("RATE_L_HA", "N", 10, 2)
        for polygon, rate in areas:
            writer.poly([list(ring.coords) for ring in shapely.get_rings(polygon)])
            writer.record(rate)
    (folder / f"{SHAPES}.prj").write_text(WGS84)
    return len(areas)


def write_isoxml(folder: Path, cells: Cells, sprayed: np.ndarray, rate_l_ha: float) -> None:
    """ISO 11783-10 version 3, with a grid of type 2."""
    values, (rows, columns) = (sprayed * round(rate_l_ha * STEPS_A_L_HA)).astype("<i4"), sprayed.shape
    corners_m = np.array([(0, 0), (columns, 0), (columns, rows), (0, rows), (0, 0)]) * cells.side_m
    corners = [(f"{lon:.9f}", f"{lat:.9f}") for lon, lat in cells.plane.to_degrees(corners_m)]
    width, height = (f"{side:.15f}" for side in cells.side_m / cells.plane.metres_a_degree)
    root = Element(
        "ISO11783_TaskData",
        VersionMajor="3",
        VersionMinor="3",
        ManagementSoftwareManufacturer="Weedpoint",
        ManagementSoftwareVersion=version("weedpoint"),
        DataTransferOrigin="1",
    )
    SubElement(root, "CTR", A="CTR1", B="Weedpoint")
    SubElement(root, "FRM", A="FRM1", B="Weedpoint", I="CTR1")
    area_m2 = str(round(sprayed.size * cells.side_m**2))
    plot = SubElement(root, "PFD", A="PFD1", C="Weed map", D=area_m2, E="CTR1", F="FRM1")
    ring = SubElement(SubElement(plot, "PLN", A="1"), "LSG", A="1")
    for lon, lat in corners:
        SubElement(ring, "PNT", A="2", C=lat, D=lon)
    SubElement(root, "VPN", A="VPN1", B="0", C=str(1 / STEPS_A_L_HA), D="2", E="l/ha")
    # Zone 0, which sprays nothing, holds by default (H), with no position (I) and outside the field (J).
    task = SubElement(root, "TSK", A="TSK1", B="Weed map", C="CTR1", D="FRM1", E="PFD1", G="1")
    task.attrib.update(H="0", I="0", J="0")
    for zone in "01":
        SubElement(SubElement(task, "TZN", A=zone), "PDV", A=VOLUME_PER_AREA, B="0", E="VPN1")
    grid = SubElement(task, "GRD", A=corners[0][1], B=corners[0][0], C=height, D=width)
    grid.attrib.update(E=str(columns), F=str(rows), G=GRID, H=str(values.nbytes), I="2", J="1")
    indent(root)
    (folder / TASK).mkdir()
    ElementTree(root).write(folder / TASK / f"{TASK}.XML", encoding="UTF-8", xml_declaration=True)
    values.tofile(folder / TASK / f"{GRID}.bin")


def _merged(cells: Cells, chosen: np.ndarray) -> np.ndarray:
    """Polygons in degrees, with outer rings clockwise."""
    rows, edges = np.diff(chosen, prepend=False, append=False).nonzero()
    runs = cells.squares_m(rows[::2], edges[::2], edges[1::2] - edges[::2])
    polygons = shapely.simplify(shapely.get_parts(shapely.union_all(runs)), 0)
    return shapely.orient_polygons(shapely.transform(polygons, cells.plane.to_degrees), exterior_cw=True)

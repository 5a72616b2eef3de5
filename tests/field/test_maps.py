import json
import shutil
from pathlib import Path

import numpy as np
import pyogrio
import pytest
import shapefile
import shapely
from field.passes import FARM, RIG, drive
from isoxml.converter.np_grid import to_numpy_array
from isoxml.util.isoxml_io import isoxml_from_text
from PIL import ExifTags, Image

from weedpoint.data.render.field import render_field
from weedpoint.field.log import LogReader
from weedpoint.field.maps.survey import Survey
from weedpoint.field.records import Commanded

# Two weeds left of a pass to the east, and one right of a pass back to the south-west.
WEEDS = np.array([(2.5, 0.3), (2.8, 0.35), (5.3, 4.7)])


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    drive(folder, WEEDS, (0, 0), 90, 8)
    drive(folder, WEEDS, (7, 6), 225, 6, tells_course=False)
    return folder


def read_with_gdal(path):
    meta, _, shapes, columns = pyogrio.raw.read(path)
    return meta, shapely.from_wkb(shapes), dict(zip(meta["fields"], columns, strict=True))


def read_task(folder):
    """The grid's description and its values, through the isoxml package."""
    task = isoxml_from_text((folder / "TASKDATA.XML").read_text()).tasks[0]
    grid = task.grids[0]
    return task, grid, to_numpy_array((folder / f"{grid.filename}.bin").read_bytes(), grid, scale=False)


def places(weeds_m):
    return shapely.points(FARM.to_degrees(weeds_m))


def test_weeds_lie_where_they_grew_with_or_without_a_course(runs):
    survey = Survey()
    for run in sorted(runs.iterdir()):
        survey.add_log(LogReader(run))
    assert FARM.to_metres(np.concatenate(survey.layers["weeds"])[:, :2]) == pytest.approx(WEEDS, abs=0.02)
    wet_m = FARM.to_metres(np.concatenate(survey.layers["applied_l"])[:, :2])
    assert np.linalg.norm(wet_m[:, None] - WEEDS, axis=2).min(axis=1).max() < 0.15  # half a nozzle's lane


def test_gdal_reads_the_density_and_what_was_applied(cli, runs):
    result = json.loads(cli("map", runs, runs, "--cell-m", 1, "--out", "map", "--json").out)
    _, cells, columns = read_with_gdal("map/map.geojson")
    assert columns["weeds"].sum() == columns["treated"].sum() == result["weeds"] == 3
    assert shapely.is_ccw(shapely.get_exterior_ring(cells)).all()
    assert all(columns["weeds"][shapely.contains(cells, place)] > 0 for place in places(WEEDS))
    assert columns["surveyed_m2"].sum() == pytest.approx(14 * 1.014, rel=0.03)
    pulses = [
        line.command for run in runs.iterdir() for line in LogReader(run) if isinstance(line, Commanded)
    ]
    litres = sum(pulse["off_s"] - pulse["on_s"] for pulse in pulses) * RIG.boom.flow_l_min / 60
    assert columns["applied_l_ha"].sum() / 10_000 == pytest.approx(litres, rel=1e-4)
    assert Image.open("map/map.png").width > 500 and not Path("map/RX.shp").exists()
    assert cli("map", runs, "--out", "map").code == 2


def test_independent_readers_find_the_rate_on_the_weeds_and_none_elsewhere(cli, runs):
    assert cli("map", runs, "--cell-m", 1, "--rate", 200, "--out", "map").code == 0
    bare = [(6, 0), (4, 3)]
    meta, areas, columns = read_with_gdal("map/RX.shp")
    rates = [columns["RATE_L_HA"][shapely.contains(areas, place)].item() for place in places([*WEEDS, *bare])]
    assert rates == [200, 200, 200, 0, 0] and meta["crs"] == "EPSG:4326" and len(areas) < 10
    with shapefile.Reader("map/RX") as reader:
        assert reader.shapeType == 5
        assert not any(
            shapely.LinearRing(area.points[: (*area.parts, None)[1]]).is_ccw for area in reader.shapes()
        )

    task, grid, values = read_task(Path("map/TASKDATA"))
    corner = np.array([grid.minimum_east_position, grid.minimum_north_position], float)
    side = np.array([grid.cell_east_size, grid.cell_north_size], float)
    column, row = ((FARM.to_degrees([*WEEDS, *bare]) - corner) // side).astype(int).T
    assert values[row, column].ravel().tolist() == [2_000_000] * 3 + [0, 0]
    zones = {zone.code: zone.process_data_variables[0] for zone in task.treatment_zones}
    fallbacks = (
        task.default_treatment_zone_code,
        task.position_lost_treatment_zone_code,
        task.out_of_field_treatment_zone_code,
    )
    assert [zones[code].process_data_value for code in fallbacks] == [0, 0, 0]
    assert zones[grid.treatment_zone_code].process_data_ddi == b"\0\1"


def test_that_reader_gets_the_known_counts_from_a_commercial_task(shared):
    _, _, values = read_task(shared / "samples" / "isoxml" / "grid_type_2")
    assert values.shape[:2] == (178, 236) and (values == 490_000).sum() == 16_454


def test_a_dry_run_applied_nothing_and_a_zone_gets_no_prescription(cli, tmp_path):
    pond = shapely.geometry.mapping(shapely.buffer(places(WEEDS[0]), 1e-6))
    run = drive(tmp_path, [WEEDS[0], (9, 0)], (0, 0), 90, 11, armed=False, zones=pond)
    result = json.loads(cli("map", run, "--cell-m", 1, "--rate", 100, "--json").out)
    assert (result["weeds"], result["treated"], result["applied_l"]) == (2, 0, 0)
    assert result["prescribed_l"] == pytest.approx(0.01)


def test_geotagged_photos_are_mapped_and_the_others_named(cli, starter):
    frame, _ = render_field(2, 640, 480)
    Path("photos").mkdir()
    for name, seconds in (("a.jpg", 30.0), ("b.jpg", 31.0), ("indoors.jpg", None)):
        exif, gps = Image.Exif(), ExifTags.GPS
        tags = {gps.GPSLatitudeRef: "S", gps.GPSLatitude: (33.0, 30.0, seconds), gps.GPSLongitudeRef: "W"}
        exif[ExifTags.IFD.GPSInfo] = tags | {gps.GPSLongitude: (70.0, 15.0, 0.0)} if seconds else {}
        Image.fromarray(frame[..., ::-1]).save(f"photos/{name}", exif=exif, quality=95)
    assert "--mm-per-px" in cli("map", "photos").err
    result = cli("map", "photos", "--mm-per-px", 0.5, "--out", "map")
    _, cells, columns = read_with_gdal("map/map.geojson")
    assert "indoors.jpg: it has no geotag" in result.err and len(cells) == 2
    assert shapely.contains_xy(cells[1], -70.25, -(33.5 + 30 / 3600))
    assert (
        columns["weeds_per_m2"] == pytest.approx(columns["weeds"] / (0.32 * 0.24)) and columns["weeds"].all()
    )


def test_what_cannot_be_mapped_gets_one_line(cli, runs, tmp_path):
    shutil.copytree(runs, "far")
    drive(tmp_path / "far", WEEDS, (9000, 9000), 0, 2)
    Path("empty").mkdir()
    for source, named in (
        ("far", "one field at a time"),
        ("empty", "neither logs nor photos"),
        ("no", "No such"),
    ):
        result = cli("map", source)
        assert result.code == 2 and named in result.err and result.err.count("\n") == 1
    assert not Path("weedpoint-out").exists()

import csv
import json
import shutil
from pathlib import Path

import cv2
import pytest

OUT = Path("weedpoint-out/detect")


@pytest.fixture
def photos(rendered, tmp_path):
    return shutil.copytree(rendered / "val", tmp_path / "photos")


def table():
    return list(csv.DictReader((OUT / "plants.csv").read_text().splitlines()))


def test_it_writes_overlays_csv_and_coco_that_agree_with_python(cli, photos, starter):
    assert cli("detect", photos, "--coco", "found.json").code == 0
    plants = starter(cv2.imread(str(photos / "rendered_30.jpg")))
    rows = [row for row in table() if row["file"] == "rendered_30.jpg"]
    assert [float(row["x_px"]) for row in rows] == pytest.approx(plants.stems[:, 0], abs=0.051)
    assert [row["fire"] == "1" for row in rows] == plants.fire.tolist()
    found = json.loads(Path("found.json").read_text())["annotations"]
    assert len(found) > len(table())
    assert sum(entry["fire"] for entry in found) == sum(row["fire"] == "1" for row in table()) > 0
    assert all({"segmentation", "keypoints", "score"} <= set(entry) for entry in found)
    assert cv2.imread(str(OUT / "rendered_30.jpg.overlay.jpg")).shape == (480, 640, 3)


def test_a_cut_off_photo_is_named_and_the_rest_are_done(cli, photos):
    (photos / "cut.jpg").write_bytes((photos / "rendered_30.jpg").read_bytes()[:9000])
    result = cli("detect", photos)
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert "cut.jpg" in result.err
    assert {row["file"] for row in table()} == {"rendered_30.jpg", "rendered_31.jpg"}


@pytest.mark.parametrize("source", ["empty", "missing.jpg", "missing.mp4"])
def test_nothing_to_read_gets_one_line_and_writes_nothing(cli, source):
    Path("empty").mkdir()
    result = cli("detect", source)
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert source in result.err
    assert not (OUT / "plants.csv").exists()


def test_labels_are_never_written_over_but_its_own_results_are(cli, photos):
    labels = photos / "_annotations.coco.json"
    before = labels.read_bytes()
    assert cli("detect", photos, "--coco", labels).code == 2
    assert labels.read_bytes() == before
    for _ in range(2):
        assert cli("detect", photos, "--out", photos).out.startswith("2 frames")


def test_a_file_name_stays_text(cli, photos):
    (photos / "rendered_30.jpg").rename(photos / "=1+1.jpg")
    cli("detect", photos)
    assert table()[0]["file"] == "'=1+1.jpg"


def test_a_video_gives_results_for_each_frame(cli, photos):
    writer = cv2.VideoWriter("row.avi", cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for _ in range(3):
        writer.write(cv2.imread(str(photos / "rendered_30.jpg")))
    writer.release()
    assert cli("detect", "row.avi").code == 0
    assert {row["file"] for row in table()} == {f"row_00000{index}.jpg" for index in range(3)}

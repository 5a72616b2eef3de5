import json

import pytest


@pytest.mark.parametrize(("model", "engine"), [("starter", "openvino"), ("green", "none")])
def test_each_stage_is_timed(cli, rendered, model, engine):
    timings = json.loads(cli("bench", rendered / "val", "--model", model, "--frames", 3, "--json").out)
    stages = [stage.strip() for stage in timings["stages_ms"]]
    assert (timings["engine"], timings["megapixels"]) == (engine, 0.31)
    assert stages[:2] == ["read the photo", "detect"]
    assert ("the network in it" in stages) == (engine != "none")
    assert timings["plants"] > 0


def test_it_needs_no_photo_and_names_a_bad_one(cli):
    assert "frames a second" in cli("bench", "--frames", 1).out
    missing = cli("bench", "absent.jpg")
    assert (missing.code, "absent.jpg" in missing.err) == (2, True)

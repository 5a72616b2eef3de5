from pathlib import Path


def test_the_demo_needs_no_data_and_says_that_it_is_rendered(cli):
    result = cli("demo")
    assert result.code == 0
    assert "rendered" in result.out
    assert "\n0 of " in result.out
    assert Path("weedpoint-out/demo/detections.jpg").is_file()
    assert "<html" in Path(result.out.split("Report: ")[-1].strip()).read_text()


def test_the_demo_takes_a_data_set(cli, rendered):
    result = cli("demo", rendered)
    assert result.code == 0
    assert f"photos of {rendered}" in result.out

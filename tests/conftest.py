import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from weedpoint import Detector
from weedpoint.cli.main import main
from weedpoint.data.render.field import write_rendered

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared():
    """The folder of real photos and sample files that may lie beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run `weedpoint ARGS` in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["weedpoint", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stop.value.code, out=out, err=err)

    return run


@pytest.fixture(scope="session")
def rendered(tmp_path_factory):
    """A small rendered data set with train and val splits. Tests that change it copy it first."""
    folder = tmp_path_factory.mktemp("rendered")
    write_rendered(folder / "train", 3, 20, 640, 480)
    write_rendered(folder / "val", 2, 30, 640, 480)
    return folder


@pytest.fixture(scope="session")
def starter():
    return Detector.load()

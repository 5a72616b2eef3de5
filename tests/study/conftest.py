import secrets
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from study.ray_cluster import LOOPBACK_ONLY

TINY = """
version = 1
title = "<b>Tiny</b>"
steps = 3
seeds = 1
folds = 2
measures = ["box_map50", "stem_f1"]

[fixed]
pretrained = false

[[factors.labels]]
name = "=1+1 <i>two steps</i>"
manual_to_automatic = "2:1"

[[factors.labels]]
name = "teacher"
labelled_share = 0.6
unlabelled = true
"""


@pytest.fixture(scope="session")
def tiny(rendered, tmp_path_factory):
    """A study that has run on one machine. Tests that change its folder copy it first."""
    from weedpoint.data.read import read_dataset
    from weedpoint.study.grid import Grid
    from weedpoint.study.photos import Photos
    from weedpoint.study.plan import read_study

    folder = tmp_path_factory.mktemp("tiny")
    (file := folder / "tiny.toml").write_text(TINY)
    photos = Photos.of(read_dataset(rendered), None)
    grid = Grid(read_study(file), photos, folder / "out", threads=1)
    with grid.claimed():
        grid.perform(lambda run, done: None)
    return SimpleNamespace(file=file, out=grid.out, grid=grid, arguments=(file, rendered, "--threads", 1))


@pytest.fixture(scope="module")
def ray_cluster():
    # Not under pytest's folder, as the path of a Unix socket must be short.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        pytest.MonkeyPatch.context() as patch,
    ):
        for name, value in (LOOPBACK_ONLY | {"RAY_AUTH_TOKEN": secrets.token_hex()}).items():
            patch.setenv(name, value)
        command = [sys.executable, Path(__file__).with_name("ray_cluster.py"), folder]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as process:
            address = next(line.split()[1] for line in process.stdout if line.startswith("address"))
            yield SimpleNamespace(
                address=address, kill=lambda node: print(node, file=process.stdin, flush=True)
            )

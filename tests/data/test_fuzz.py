"""Damaged files of every kind end in a usable data set or a one-line InputError, and nothing else."""

import json
import os
import random
import re
import shutil

import numpy as np
import pytest
from data.kit import SCENES, put, scene, soil

from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_labels
from weedpoint.errors import InputError

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 120))
TOKENS = [
    b"",
    b"-1",
    b"0",
    b"1e308",
    b"-1e308",
    b"9" * 30,
    b"nan",
    b"inf",
    b"0.5",
    b"99999",
    b"\xff",
    b"\0",
    b"[",
    b"../x",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1e308,
    10**30,
    0.5,
    "",
    "\0",
    "..",
    "5220003",
    [],
    {},
    [[]],
    [None],
    [1],
    [[1]],
    [1, [2]],
]


def damaged(content, rng):
    start = rng.randrange(len(content))
    way = rng.random()
    if way < 0.1:
        return content[:start]
    if way < 0.3:
        return content[:start] + rng.randbytes(2) + content[start + rng.randrange(9) :]
    if way < 0.8 and content[:1] in b"[{":
        return json.dumps(swapped(json.loads(content), rng)).encode()
    word = rng.choice(
        list(re.finditer(rb"[\d.]+" if rng.random() < 0.6 else rb"[\w.]+", content)) or [re.match(b"", b"")]
    )
    return content[: word.start()] + rng.choice(TOKENS) + content[word.end() :]


def swapped(value, rng):
    """JSON with one value, at any depth, swapped or gone."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.08:
        return rng.choice(VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = swapped(value[key], rng)
    if rng.random() < 0.05:
        del value[key]
    return value


def assert_clear(path):
    try:
        dataset = read_labels(path)
    except InputError as error:
        lines = [str(error)]
    else:
        lines = dataset.problems
        for photo in dataset.photos:
            boxes, size = photo.plants.boxes, (photo.width, photo.height)
            assert (
                (boxes[:, :2] >= 0).all()
                and (boxes[:, 2:] > boxes[:, :2]).all()
                and (boxes[:, 2:] <= size).all()
            )
            assert ((photo.plants.aims >= 0) & (photo.plants.aims <= size)).all()
            assert all(np.less_equal(m.pixels.shape[::-1], size).all() for m in photo.plants.masks if m)
    for line in lines:
        assert line.startswith(str(path)) and "\n" not in line
        # Python's own words for a fault mean nothing to a user.
        assert not re.search("to unpack|reshape|inhomogeneous|convert|zero-size|Python|broadcast", line), line


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("format_name", SCENES)
def test_label_files(tmp_path, capfd, format_name):
    rng = random.Random(format_name)
    scene(tmp_path, format_name)
    files = [tmp_path / name for name in SCENES[format_name]]
    if format_name == "Pascal VOC":
        files.append(put(tmp_path / "roles.toml", 'version = 1\ncrop = ["crop"]\n'))
    for _ in range(ROUNDS):
        good = (file := rng.choice(files)).read_bytes()
        put(file, damaged(good, rng))
        assert_clear(tmp_path)
        put(file, good)
    assert capfd.readouterr().err == ""


def test_zips(tmp_path):
    rng = random.Random(0)
    shutil.make_archive(tmp_path / "set", "zip", scene(tmp_path / "in", "YOLO"))
    good = (tmp_path / "set.zip").read_bytes()
    for _ in range(ROUNDS):
        start = -rng.randrange(2, 400)  # its list of files
        assert_clear(put(tmp_path / "set.zip", good[:start] + rng.randbytes(1) + good[start + 1 :]))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("ending", [".jpg", ".png", ".tif", ".webp", ".bmp"])
def test_pictures(tmp_path, capfd, ending):
    rng, path = random.Random(ending), tmp_path / f"a{ending}"
    good = put(path, soil(0, 16, 16)).read_bytes()
    for _ in range(ROUNDS):
        try:
            assert read_picture(put(path, damaged(good, rng))).shape[2] == 3
        except InputError as error:
            assert str(error).startswith(f"{path}: ") and capfd.readouterr().err == ""
        capfd.readouterr()

import json
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
import pytest
from data.kit import photo_set, put, soil
from hypothesis import given
from hypothesis import strategies as st

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.read import read_dataset
from weedpoint.data.split import split_dataset
from weedpoint.plants import PlantClass, Plants

CLASSES = (PlantClass("common"), PlantClass("rare"))


def named(names):
    plants = Plants.of(CLASSES, [(0, 0, 1, 1)], [0])
    return Dataset(Path(), CLASSES, [Photo(Path(name), 9, 9, plants, found=False) for name in names])


def runs(*lengths):
    return named(f"run{run}_{frame:03}.jpg" for run, length in enumerate(lengths) for frame in range(length))


def splits_by(dataset, key):
    splits = defaultdict(set)
    for photo in dataset.photos:
        splits[key(photo.path)].add(photo.split)
    return splits


@given(
    st.lists(st.integers(1, 40), min_size=1, max_size=6),
    st.sampled_from([(7, 2, 1), (9, 1, 0)]),
    st.integers(0, 9),
)
def test_train_and_val_are_never_empty_and_runs_break_at_most_twice(lengths, shares, seed):
    dataset = split_dataset(runs(*lengths), shares, seed)
    sizes = Counter(photo.split for photo in dataset.photos)
    assert sizes["train"] and (sizes["val"] or sum(lengths) == 1) and (shares[2] or not sizes["test"])
    for _, run in groupby(dataset.photos, lambda photo: photo.path.name[:4]):
        assert len(list(groupby(photo.split for photo in run))) <= 3


@pytest.mark.parametrize("lengths", [[10] * 10, [100], [50, 50], [98, 1, 1]])
def test_shares_are_met(lengths):
    sizes = Counter(photo.split for photo in split_dataset(runs(*lengths)).photos)
    np.testing.assert_allclose([sizes["train"], sizes["val"], sizes["test"]], [70, 20, 10], atol=2)


@pytest.mark.parametrize(
    "pattern",
    [
        "clip{0}_mp4-{1}_jpg.rf.{0}a{1}f.jpg",
        "day{0}/{1}.jpg",
        "rgb-2022-10-0{0}-17-{1}0-05.jpg",
        "v{0}_{1}_tile_0_{1}.jpg",
    ],
)
def test_videos_and_runs_stay_whole(pattern):
    names = {pattern.format(run, frame): run for run in range(1, 6) for frame in range(6)}
    splits = splits_by(split_dataset(named(names)), lambda path: names[str(path)])
    assert all(len(found) == 1 for found in splits.values()) and len(set.union(*splits.values())) == 3


def test_the_seed_decides_and_a_rare_class_is_trained_on():
    dataset = runs(*[5] * 10)
    dataset.photos[0] = replace(dataset.photos[0], plants=Plants.of(CLASSES, [(0, 0, 1, 1)], [1]))
    deals = [
        tuple(photo.split for photo in split_dataset(dataset, seed=seed).photos) for seed in (0, 0, 1, 2, 3)
    ]
    assert deals[0] == deals[1] != deals[2] and {deal[0] for deal in deals} == {"train"}


def test_copies_under_other_names_stay_together(tmp_path, cli):
    photos = {f"p_{index:02}.jpg": index for index in range(10)}
    photos |= {f"p_{index + 10}.jpg": soil(index)[:, ::-1] // 2 for index in range(10)}
    photo_set(tmp_path / "in", photos)
    assert "20 photos (14 train, 4 val, 2 test)" in cli("data", "split", "in", "--out", "out").out
    splits = splits_by(read_dataset(tmp_path / "out"), lambda path: path.stem[-1])
    assert all(len(found) == 1 for found in splits.values())
    assert json.loads(cli("data", "check", "out", "--json").out)["leaks"] == []


@pytest.mark.parametrize("shares", ["7:2", "a:b:c", "0:0:0", "-1:1:1", "1:nan:1"])
def test_bad_shares(tmp_path, cli, shares):
    result = cli("data", "split", photo_set(tmp_path / "in", {"a.jpg": 0}), f"--shares={shares}")
    assert result.code == 2 and "three numbers" in result.err


def test_check_finds_each_kind_of_leak_and_nothing_else(tmp_path, cli):
    strip = soil(50, 520, 300)
    photos = {
        "train/a.jpg": 1,
        "val/same.jpg": 1,
        "train/b.jpg": 2,
        "val/turned.png": cv2.resize(np.rot90(soil(2)) // 2 + 40, None, fx=2, fy=2),
        "train/c_jpg.rf.01.jpg": 3,
        "test/c_jpg.rf.02.jpg": 4,
        "train/pass_10.jpg": strip[:, :400],
        "val/pass_11.jpg": strip[:, 120:],
        "train/frame_7.jpg": 5,
        "val/frame_8.jpg": 6,
        "train/IMG_1.jpg": soil(7, 400, 300),
        "val/IMG_1.jpg": soil(8, 400, 300),
        "test/IMG_2.jpg": soil(9, 400, 300),
    }
    report = json.loads(cli("data", "check", photo_set(tmp_path / "in", photos), "--json").out)
    assert {Path(leak["file"]).stem: leak["kind"] for leak in report["leaks"]} == {
        "same": "same photo",
        "turned": "copy",
        "c_jpg.rf.02": "copy",
        "pass_11": "neighbouring frame",
        "frame_8": "neighbouring frame",
    }
    assert len(report["problems"]) == 5


def test_check_counts_draws_and_names_a_damaged_photo(tmp_path, cli):
    folder = photo_set(tmp_path / "in", {"train/a.jpg": 0, "valid/b.jpg": 1, "valid/c.jpg": 2})
    put(folder / "train/a.txt", "0 0.1 0.1 0.5 0.1 0.5 0.5\n0 0.5 0.5 0.2 0.2 0.5 0.5 2\n")
    put(folder / "valid/c.jpg", (folder / "valid/c.jpg").read_bytes()[:2000] + b"\xff\xd9")
    report = json.loads(cli("data", "check", "in", "--json").out)
    assert [report[key] for key in ("images", "plants", "masks", "stems", "unreadable_images")] == [
        3,
        4,
        1,
        1,
        1,
    ]
    assert report["classes"]["weed"]["splits"] == {"train": 2, "val": 2}
    assert report["problems"] == ["in/valid/c.jpg: the picture is cut off or damaged"]
    assert cv2.imread(report["contact_sheet"]).shape[1] > 1280

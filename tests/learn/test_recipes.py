import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn

from weedpoint import Detector, InputError, Role
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.detect.card import Card
from weedpoint.detect.engine import Engine
from weedpoint.detect.recipe import read_recipe, shipped_recipes
from weedpoint.detect.yolo_decoder import YoloDecoder
from weedpoint.learn.course import Course
from weedpoint.learn.export import write_onnx
from weedpoint.learn.lessons import PlantLesson
from weedpoint.learn.mosaic import mosaics
from weedpoint.learn.nets import plant_net
from weedpoint.learn.nets.layers import Part
from weedpoint.learn.nets.plant_net import PlantNet, load_net
from weedpoint.learn.patches import collate

ALL_BLOCKS = {
    "backbone": {"rcs_msa": True, "spd": True, "snake": True},
    "neck.kind": "bifpn",
    "losses.atfl": True,
}
VARIANTS = [
    *((name, {}) for name in shipped_recipes() if not name.startswith("crop-first")),
    ("stem-first", ALL_BLOCKS),
    ("stem-first", {"size": "pico"}),
    ("yolov8", {"size": "pico"}),
    ("stem-first", {"size": "medium", "neck.kind": "pan"}),
    ("stem-first", {"size": "small", "head.kind": "yolo"}),
    ("stem-regression", {"head.stems_alone": True, "head.own_cell": False}),
]


@pytest.fixture(scope="module")
def course(rendered):
    return Course(read_dataset(rendered))


@pytest.mark.parametrize(
    ("size", "masks", "original"),
    [
        ("nano", False, 3_157_200),
        ("small", False, 11_166_560),
        ("medium", False, 25_902_640),
        ("nano", True, 3_409_968),
        ("small", True, 11_821_056),
        ("medium", True, 27_285_968),
    ],
)
def test_yolov8_has_as_many_parameters_as_the_original(size, masks, original):
    with torch.device("meta"):
        net = PlantNet(read_recipe("yolov8", {"size": size, "head.masks": masks}), 80)
    assert sum(weight.numel() for weight in net.parameters()) == pytest.approx(original, rel=0.001)


@pytest.mark.parametrize(("name", "switches"), VARIANTS)
def test_every_weight_learns_and_onnx_agrees_with_torch(name, switches, course, tmp_path):
    torch.manual_seed(0)
    net = PlantNet(read_recipe(name, switches), 2, pretrained=False)
    lesson, batch = PlantLesson(course, net), collate(course.patches(np.random.default_rng(0), 2))
    for weight in net.parameters():  # silent branches and straight snakes would hide a fault
        weight.data += 0.02 * torch.randn_like(weight) * weight.requires_grad
    for norm in net.modules():
        if isinstance(norm, nn.BatchNorm2d):
            norm.momentum = 1
    maps = net(batch.pixels.permute(0, 3, 1, 2).float())
    soil = lesson.losses(maps, replace(batch, roles=batch.roles * 0 - 1, owners=batch.owners * 0 - 1))
    assert all(value.isfinite() and value.requires_grad for value in soil.values())
    sum(lesson.losses(maps, batch).values()).backward()
    assert all(weight.grad.isfinite().all() for weight in net.parameters() if weight.requires_grad)

    pixels = batch.pixels[:1, :160, :224].contiguous()
    with torch.no_grad():
        wanted = net.eval()(pixels.permute(0, 3, 1, 2).float())
    write_onnx(net, tmp_path / "model.onnx")
    made = Engine((tmp_path / "model.onnx").read_bytes)(pixels[0].numpy())
    for ours, theirs in zip(wanted, made, strict=False):
        np.testing.assert_allclose(theirs, ours[0].permute(1, 2, 0), atol=0.01, rtol=0.01)


@pytest.mark.parametrize(
    "switches", [{"head.masks": True}, {"head.own_cell": False}, {"head.stems_alone": True}]
)
def test_maps_that_fit_the_yolo_losses_decode_to_the_labels(switches, course):
    """Fitting the maps themselves shows that the losses and the decoder read them alike."""
    torch.manual_seed(0)
    recipe = read_recipe("stem-regression", switches)
    lesson = PlantLesson(course, PlantNet(recipe, 2))
    batch = collate(course.patches(np.random.default_rng(1), 1))
    maps = [
        item.detach().clone().requires_grad_()
        for item in lesson.net(batch.pixels.permute(0, 3, 1, 2).float())
    ]
    optimiser = torch.optim.Adam(maps, 0.2)
    for step in range(160):
        optimiser.param_groups[0]["lr"] = 0.3 * (1 - step / 160)
        optimiser.zero_grad()
        sum(lesson.losses(maps, batch).values()).backward()
        optimiser.step()
    card = Card(
        classes={"crop": "crop", "weed": "weed"},
        recipe=recipe,
        scale=1,
        learned_stems=True,
        learned_masks=recipe.head.masks,
    )
    found = YoloDecoder(card)(
        [item[0].detach().permute(1, 2, 0).numpy() for item in maps], 1, (320, 320), 0.4
    )
    weeds = found[found.roles == Role.WEED]
    rows = ((batch.roles[0] == Role.WEED) & ((batch.stems[0] - 160).abs() < 150).all(1)).nonzero()[:, 0]
    gaps = np.linalg.norm(batch.stems[0, rows, None].numpy() - weeds.stems, axis=2)
    assert len(rows) >= 3
    assert np.median(gaps.min(axis=1)) < 1
    assert found.crop_cover.cells.any() == (batch.roles == Role.CROP).any()
    if not recipe.head.stems_alone:
        assert np.median(np.abs(weeds.boxes[gaps.argmin(axis=1)] - batch.boxes[0, rows].numpy())) < 1
    if recipe.head.masks:
        canvas = np.zeros((320, 320), bool)
        for row in range(len(found)):
            found.paint(row, canvas)
        made, wanted = canvas[2::4, 2::4], batch.fine_owners[0].numpy() >= 0
        assert (made & wanted).sum() / (made | wanted).sum() > 0.8


@pytest.mark.parametrize("seed", range(5))
def test_a_mosaics_labels_follow_its_pixels(course, seed):
    rng = np.random.default_rng(seed)
    patches = course.patches(rng, 8)
    mixed = mosaics(patches, rng)
    assert sum(p["pixels"].sum() for p in mixed) == sum(p["pixels"].sum() for p in patches)
    for patch in mixed:
        y, x = (patch["fine_owners"] >= 0).nonzero()
        owners = patch["fine_owners"][y, x]
        points, boxes = np.column_stack([x, y]) * 4 + 2, patch["boxes"][owners]
        assert ((points > boxes[:, :2] - 5) & (points < boxes[:, 2:] + 5)).mean() > 0.98
        assert (patch["cover"][y, x, patch["roles"][owners]] > 0).mean() > 0.95


def test_a_users_recipe_trains_with_a_teacher_and_fine_tunes_as_itself(cli, rendered):
    Path("mine.toml").write_text('based_on = "stem-regression"\n[neck]\nkind = "bifpn"\nrepeats = 1\n')
    options = ["--steps", 3, "--unlabelled", rendered / "train", "--set", "head.masks=true"]
    assert cli("train", rendered, "--out", "first", "--recipe", "mine.toml", *options).code == 0
    assert cli("train", rendered, "--out", "second", "--from", "first", "--steps", 1).code == 0
    recipe = Card.read(Path("second")).recipe
    assert (recipe.name, recipe.neck.repeats, recipe.head.masks) == ("mine", 1, True)
    first, second = (load_net(Path(name)).backbone.first[0].weight for name in ("first", "second"))
    torch.testing.assert_close(first, second, atol=1e-3, rtol=0)
    plants = Detector.load("second", min_score=1e-6)(read_picture(rendered / "val/rendered_30.jpg"))
    assert len(plants) > 0
    assert all(plants.masks)
    refused = cli("train", rendered, "--out", "third", "--from", "first", "--recipe", "stem-first")
    assert (refused.code, "backbone" in refused.err) == (2, True)


def test_a_recipe_can_name_a_part_of_ones_own(monkeypatch):
    class Bare(Part):
        def __init__(self, recipe, channels):
            super().__init__()
            self.channels = channels

        def forward(self, maps):
            return maps

    recipe = read_recipe("yolov8", {"neck.kind": "bare"})
    with pytest.raises(InputError, match="top-down, pan, bifpn"):
        PlantNet(recipe, 1)
    monkeypatch.setitem(plant_net.NECKS, "bare", Bare)
    assert [item.shape[2] for item in PlantNet(recipe, 1)(torch.zeros(2, 3, 64, 64))] == [8, 4, 2]


@pytest.mark.parametrize("backbone", ["mobilenet", "c2f"])  # the second fixes its norms, alike in both
def test_two_processes_train_one_model_under_torchrun(rendered, tmp_path, backbone):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--local-addr=127.0.0.1"]
    meeting = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0"]
    script = tmp_path / "train.py"
    script.write_text(
        "import os, torch\n"
        "from weedpoint.cli.main import main\n"
        "from weedpoint.learn.trainer import Trainer\n"
        "run = Trainer.run\n"
        "def spy(self, *args):\n"
        "    run(self, *args)\n"
        "    seen = self.lesson.next_batch(self._rng(0), 0).pixels\n"
        "    torch.save((self.net.state_dict(), seen), f'{os.environ[\"RANK\"]}.pt')\n"
        "Trainer.run = spy\n"
        "main()\n"
    )
    command = [*torchrun, *meeting, script, "train", rendered, "--out", "model", "--epochs", "14"]
    command += ["--set", f"backbone.kind={backbone}"]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("The model is in") == 1
    (weights, seen), (other_weights, other_seen) = (torch.load(tmp_path / f"{rank}.pt") for rank in (0, 1))
    torch.testing.assert_close(weights, other_weights, atol=0, rtol=0)
    assert not torch.equal(seen, other_seen)
    record = json.loads((tmp_path / "model/card.json").read_text())["training"]
    assert record["processes"] == 2
    assert record["epochs"] == pytest.approx(14, abs=2)

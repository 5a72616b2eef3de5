from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn

from weedpoint import InputError
from weedpoint.data.read import read_dataset
from weedpoint.detect import layout
from weedpoint.detect.card import Card
from weedpoint.detect.models import STARTER
from weedpoint.detect.recipe import Recipe
from weedpoint.learn.course import Course
from weedpoint.learn.imitation import ImitationLesson, mirrored_maps
from weedpoint.learn.inherit import starting_net
from weedpoint.learn.nets.narrow import Waist, narrow
from weedpoint.learn.nets.plant_net import PlantNet, load_net
from weedpoint.learn.patches import collate


@pytest.fixture(scope="module")
def course(rendered):
    return Course(read_dataset(rendered))


def test_narrowing_loses_nothing_where_channels_repeat():
    torch.manual_seed(0)
    maker, reader = nn.Conv2d(3, 12, 3, bias=False), nn.Conv2d(12, 5, 3)
    maker.weight.data = maker.weight.data[[0, 0, 1, 1, 1, 2, 2, 0, 3, 3, 2, 1]] * (
        torch.rand(12, 1, 1, 1) + 0.5
    )
    net, pixels = nn.Sequential(maker, nn.ReLU(), reader), torch.randn(4, 3, 20, 20)
    before = net(pixels)
    narrow(Waist([maker], reader), 4, lambda: net(pixels))
    assert (len(maker.weight), reader.weight.shape[1]) == (4, 4)
    torch.testing.assert_close(net(pixels), before, atol=1e-4, rtol=0)


def test_a_pico_backbone_starts_near_the_one_that_it_was_narrowed_from(course):
    card = Card.read(STARTER).model_copy(update={"recipe": Recipe(size="pico")})
    pixels = collate(course.patches(np.random.default_rng(5), 8)).pixels.permute(0, 3, 1, 2).float()
    nets = PlantNet(Recipe(), 2), starting_net(None, card, course), PlantNet(card.recipe, 2)
    with torch.no_grad():
        wide, narrowed, cut = (net.backbone(pixels)[2] for net in nets)
    assert (narrowed - wide).norm() < 0.8 * (cut - wide).norm()
    assert sum(w.numel() for w in nets[1].parameters()) < sum(w.numel() for w in nets[0].parameters()) / 2


def test_every_mirrored_view_tells_of_the_same_boxes_and_stems(course, starter):
    pixels = collate(course.patches(np.random.default_rng(0), 4)).pixels
    plain = torch.from_numpy(starter.engine.runner.run(pixels.numpy())[1].copy())
    sure = plain[..., layout.PRESENCE].amax(-1) > 0
    for seed in range(16):
        cells = mirrored_maps(starter.engine, pixels, np.random.default_rng(seed))[1]
        for channel in range(layout.BOX_CENTRE.start, layout.STEM.stop):
            assert np.corrcoef(cells[sure][:, channel], plain[sure][:, channel])[0, 1] > 0.7


def test_a_model_is_nearer_its_own_maps_than_a_fresh_network_is(course):
    card, errors = Card.read(STARTER), []
    for net in (load_net(STARTER), PlantNet(card.recipe, len(card.classes), pretrained=False)):
        lesson = ImitationLesson(course, net, [STARTER], card)
        batch = lesson.next_batch(np.random.default_rng(0), 0).to(torch.device("cpu"))
        errors.append(lesson.losses(net.eval()(batch.pixels.permute(0, 3, 1, 2).float()), batch)["imitation"])
    assert 0 < errors[0] < errors[1] / 3


def test_the_command_makes_a_pico_model_that_imitates_others(cli, rendered):
    options = "--set", "size=pico", "--imitate", "bean", "--imitate", "bean-fast", "--steps", 3
    assert cli("train", rendered, "--out", "small", *options).code == 0
    card = Card.read(Path("small"))
    assert (card.recipe.size, card.training["imitated"]) == ("pico", ["bean", "bean-fast"])
    assert "size is not" in cli("train", rendered, "--out", "x", "--from", "small", "--set", "size=nano").err


def test_a_model_that_would_teach_wrongly_is_not_imitated(cli, rendered):
    def refusal(*options):
        return cli("train", rendered, "--out", "model", *options).err

    assert "no crops" in refusal("--imitate", "lawn")
    assert "no stems" in refusal("--imitate", "soy")
    assert "stem-first head" in refusal("--imitate", "bean", "--recipe", "yolov8")
    assert "either" in refusal("--imitate", "bean", "--unlabelled", rendered)


def test_a_model_of_another_field_is_not_imitated(shared):
    card = Card.read(STARTER)
    with pytest.raises(InputError, match="another field"):
        ImitationLesson(Course(read_dataset(shared / "data/lawn")), load_net(STARTER), [STARTER], card)

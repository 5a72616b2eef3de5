"""Each published block, by the property that defines it."""

import copy

import pytest
import torch
from torch import nn
from torch.nn import functional

from weedpoint.detect.recipe import Losses
from weedpoint.learn.nets.morse import Rcs, RcsMsa, RepVgg, SpdConv, fold_repvgg
from weedpoint.learn.nets.necks import Fusion
from weedpoint.learn.nets.snake import TAPS, Snake
from weedpoint.learn.score_loss import ScoreLoss


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_repvgg_folds_exactly_into_one_convolution():
    block = RcsMsa(32, 1)
    for norm in (layer for layer in block.modules() if isinstance(layer, nn.BatchNorm2d)):
        for values in (norm.weight, norm.bias, norm.running_mean, norm.running_var):
            nn.init.uniform_(values, 0.5, 1.5)
    folded, features = copy.deepcopy(block.eval()), torch.randn(2, 32, 9, 7)
    fold_repvgg(folded)
    assert not any(isinstance(layer, RepVgg) for layer in folded.modules())
    assert [type(layer) for layer in folded.plain] == [nn.Conv2d, nn.SiLU]
    torch.testing.assert_close(folded(features), block(features), atol=1e-4, rtol=1e-4)


def test_rcs_passes_half_of_the_channels_and_shuffles_them_in():
    features = torch.randn(1, 8, 5, 5)
    assert torch.equal(Rcs(8)(features)[:, ::2], features[:, :4])


def test_spd_loses_no_pixel_and_starts_as_the_layer_that_it_replaces():
    strided, features = nn.Conv2d(3, 5, 3, 2, 1, bias=False), torch.randn(1, 3, 8, 12)
    block = SpdConv(strided)
    assert block.conv.stride == (1, 1)
    assert torch.equal(block.to_depth(features).flatten().sort().values, features.flatten().sort().values)
    torch.testing.assert_close(block(features), strided(features))


@pytest.mark.parametrize("axis", [0, 1])
def test_a_snake_with_zero_offsets_is_a_straight_kernel(axis):
    snake, features = Snake(3, 4, axis), torch.randn(2, 3, 11, 14)
    shape = (1, TAPS) if axis == 0 else (TAPS, 1)
    straight = functional.conv2d(features, snake.kernel.weight.view(4, 3, *shape), padding="same")
    torch.testing.assert_close(snake(features), straight, atol=1e-5, rtol=0)


def test_a_snake_bends_by_at_most_a_cell_a_tap_and_can_follow_a_diagonal():
    snake = Snake(1, 1, 0)
    nn.init.normal_(snake.steps.weight, std=5)
    offsets = snake.offsets(torch.randn(1, 1, 6, 6))
    assert not offsets[:, TAPS // 2].any()
    assert offsets.diff(dim=1).abs().max() <= 1 + 1e-6 < offsets.abs().max()

    nn.init.zeros_(snake.steps.weight)
    nn.init.ones_(snake.kernel.weight)
    snake.steps.bias.data = torch.tensor([-20.0] * 4 + [20.0] * 4)
    assert snake(torch.eye(15)[None, None])[0, 0, 7, 7].item() == pytest.approx(TAPS, abs=1e-4)


def test_fusion_weights_sum_to_one_and_none_is_negative():
    fusion = Fusion(3, 4)
    fusion.weights.data = torch.tensor([2.0, -1.0, 6.0])
    assert fusion.shares().tolist() == pytest.approx([0.25, 0, 0.75], abs=1e-3)


def test_atfl_is_its_formula_and_weighs_hard_samples_up():
    logits, wanted = torch.tensor([3.0, -3.0, -3.0, 3.0]), torch.tensor([1.0, 1.0, 0.0, 0.0])
    right = torch.where(wanted > 0, logits.sigmoid(), 1 - logits.sigmoid())
    loss = ScoreLoss(Losses(atfl=True, atfl_lambda=3, atfl_beta=4, atfl_nu=2))
    expected = -3 / (1 + torch.exp(-4 * (0.5 - right))) * (1 - right) ** 2 * right.log()
    torch.testing.assert_close(loss(logits, wanted), expected)
    torch.testing.assert_close(ScoreLoss(Losses())(logits, wanted), -right.log())
    for _ in range(200):
        loss(logits[:1], wanted[:1])
    assert loss.mean_hardness.item() == pytest.approx(1 - right[0].item(), abs=1e-3)

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weedpoint import InputError
from weedpoint.detect.recipe import Recipe, read_recipe, shipped_recipes

KEYS = [
    "size",
    "mosaic",
    "head",
    "head.kind",
    "head.own_cell",
    "losses.gains",
    "losses.gains.box",
    "size.x",
    "",
]
VALUES = st.recursive(
    st.booleans() | st.floats() | st.text(max_size=5) | st.sampled_from(["yolo", "small"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=2),
)


def test_the_default_is_stem_first_and_every_recipe_survives_a_card():
    assert read_recipe("stem-first") == Recipe()
    for recipe in map(read_recipe, shipped_recipes()):
        assert Recipe.model_validate_json(recipe.model_dump_json()) == recipe


def test_a_file_changes_only_what_it_names(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(
        b'\xef\xbb\xbfbased_on = "yolo-morse"\r\nbackbone.spd = false\r\n[losses.gains]\r\nbox = 1\r\n'
    )
    recipe = read_recipe(file, {"size": "small"})
    assert (recipe.name, recipe.size, recipe.backbone.spd, recipe.backbone.rcs_msa) == (
        "mine",
        "small",
        False,
        True,
    )
    assert (recipe.gains["box"], recipe.gains["class"]) == (1, 0.5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[backbone]\nsnek = true", "backbone.snek: a recipe has no such key"),
        ('based_on = "yolov9"', "based_on must be one of"),
        ('size = "huge"', "'nano', 'small' or 'medium'"),
        ("head.own_cell = true", 'need kind = "yolo"'),
        ("losses.gains.mask = 1", "no 'mask' loss"),
        ("version = 2", "version"),
        ("", "empty"),
        ("size = small", "line 1"),
    ],
)
def test_a_bad_recipe_names_its_fault(tmp_path, text, cause):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError, match=r"bad\.toml") as error:
        read_recipe(tmp_path / "bad.toml")
    assert cause in str(error.value)


@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3))
def test_any_switches_give_a_recipe_or_a_refusal(switches):
    with contextlib.suppress(InputError):
        recipe = Recipe().switched(switches)
        assert recipe.switched({}) == recipe

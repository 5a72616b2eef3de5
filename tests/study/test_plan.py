import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weedpoint.detect.recipe import read_recipe
from weedpoint.errors import InputError
from weedpoint.study.plan import SHIPPED, read_study

SIZES = "[factors]\nsize = ['nano', 'small']\n"
KEYS = [
    "recipe",
    "size",
    "head.masks",
    "head",
    "labelled_share",
    "manual_to_automatic",
    "teacher.ema",
    "teacher",
    "x",
]
VALUES = st.recursive(
    st.booleans()
    | st.integers(-1, 3)
    | st.sampled_from([0.5, "nano", "small", "1:1", "yolov8"])
    | st.text(max_size=4),
    lambda values: st.lists(values, max_size=3),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("plans") / "my.toml"

    def parsed(content):
        path.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
        return read_study(path)

    return parsed


def test_the_shipped_studies_have_the_papers_designs():
    studies = {path.stem: read_study(path.stem) for path in SHIPPED.glob("*.toml")}
    designs = {name: (len(s.variants), s.budget.seeds, s.budget.folds) for name, s in studies.items()}
    assert designs == {
        "morse": (8, 3, 1),
        "bffdc": (4, 3, 1),
        "stems": (5, 3, 1),
        "boxes-and-masks": (6, 1, 3),
        "label-ratios": (10, 1, 3),
    }
    for study, row, name in [("morse", 0, "yolov8"), ("morse", -1, "yolo-morse"), ("bffdc", -1, "bffdc")]:
        assert studies[study].variants[row].recipe.switched({"name": name}) == read_recipe(name)
    shares = [12 * variant.setup.manual_share for variant in studies["label-ratios"].variants[:5]]
    assert shares == pytest.approx([12, 10, 8, 6, 4])


def test_a_shipped_study_can_be_copied_but_not_over_a_file(cli):
    assert cli("study", "morse", "--copy", "my.toml").code == 0
    assert read_study("my.toml", steps=5).variants == read_study("morse").variants
    assert "exists already" in cli("study", "bffdc", "--copy", "my.toml").err
    assert "names no dataset" in cli("study", "my.toml").err
    assert "label-ratios" in cli("study", "mores").err


def test_ways_of_typing_and_saving_give_the_same_study(read):
    clean = read("version = 1\n[factors]\nhead.masks = [false, true]")
    assert [variant.recipe.head.masks for variant in clean.variants] == [False, True]
    for text in ('[factors]\r\n"head.masks" = [false, true,]', "[factors.head]\nmasks=[false,true] # both"):
        assert read(f"\ufeffversion = 1\r\n{text}").variants == clean.variants


def test_paths_count_from_the_file(tmp_path):
    (tmp_path / "own.toml").write_text("size = 'medium'")
    (tmp_path / "s.toml").write_text("version = 1\ndataset = 'beet'\nfactors.recipe = ['own.toml', 'yolov8']")
    study = read_study(tmp_path / "s.toml")
    assert (study.dataset, study.variants[0].recipe.size) == (Path(tmp_path, "beet"), "medium")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"seed = 3\n{SIZES}", "did you mean seeds"),
        (f"seeds = true\n{SIZES}", "seeds"),
        (f"recipe = 'yolov8'\n{SIZES}", r"\[fixed\]"),
        (f"[fixed]\nsteps = 5\n{SIZES}", "belongs at the top"),
        (f"measures = ['box_mAP']\n{SIZES}", "did you mean box_map50"),
        (f"[fixed]\nsize = 'nano'\n{SIZES}", "set twice"),
        (f"[fixed]\nunlabelled = true\n{SIZES}", "labelled_share below 1"),
        ("[factors]\nsize = ['nano']", "two or more"),
        ("[factors]\nsize = ['nano', 'nano']", "twice"),
        ("[factors]\nsize = [{size = 'nano'}, {size = 'small'}]", "needs a name"),
        ("[factors]\nbackbone.spdd = [false, true]", "backbone.spdd"),
        ("[factors]\nmanual_to_automatic = ['12:0', '0:12']", "first part is not 0"),
        ("[factors]\n" + "".join(f"k{n} = [1, 2]\n" for n in range(200)), "2 to 48"),
        ("[factors]\nsize = [nano, small]", "not TOML.*line 3"),
    ],
)
def test_a_mistake_is_named(read, text, cause):
    with pytest.raises(InputError, match=f"my.toml: .*{cause}"):
        read(f"version = 1\n{text}")


@given(
    *[st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2)] * 2,
    st.integers(0, 200),
    st.binary(max_size=2),
)
def test_any_file_gives_a_full_grid_or_one_line(read, fixed, factors, place, damage):
    lines = ["version = 1"]
    for heading, table in (("fixed", fixed), ("factors", {"backbone.spd": [False, True]} | factors)):
        lines += [f"[{heading}]", *(f'"{key}" = {json.dumps(value)}' for key, value in table.items())]
    content = "\n".join(lines).encode()
    for text in (content, content[:place] + damage + content[place:]):
        try:
            study = read(text)
        except InputError as error:
            assert "my.toml: " in str(error)
            assert "\n" not in str(error)
        else:
            assert len({tuple(v.levels.values()) for v in study.variants}) == len(study.variants) > 1

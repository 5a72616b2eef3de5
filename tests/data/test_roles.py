import shlex

import pytest
from data.kit import coco_set, put

from weedpoint.data.read import read_dataset, read_labels
from weedpoint.data.roles import role_from_name
from weedpoint.errors import InputError
from weedpoint.plants import Role


def with_classes(folder, *names, parent=""):
    categories = [{"id": i, "name": name, "supercategory": parent} for i, name in enumerate(names)]
    rows = [{"category_id": i, "bbox": [10 * i, 1, 5, 5]} for i in range(len(names))]
    return coco_set(folder, rows, categories=categories)


def roles(dataset):
    return {kind.name: kind.role for kind in dataset.classes}


@pytest.mark.parametrize(
    ("role", "names"),
    [
        (Role.WEED, ["weed: avena sativa", "Weeds", "caruru_weed", "WEED", "BroadleafWeed", "weed2"]),
        (Role.CROP, ["crop: zea mays", "Crops", "row-crop"]),
        (Role.UNKNOWN, ["unknown", "__ignore__"]),
        (None, ["non-weed", "NonWeed", "NoWeed", "nonweed", "not weed", "weed-free", "crop_weed", "weed?"]),
        (None, ["milkweed", "soy_plant", "weed mat", "", "1", "soy, weeds", "soy/weed", "maize+weed"]),
    ],
)
def test_roles_from_names(role, names):
    assert [role_from_name(name) for name in names] == [role] * len(names)


def test_the_error_shows_what_to_type_and_typing_it_works(tmp_path):
    with_classes(tmp_path, "sugar beet", "weed")
    with pytest.raises(InputError, match="Add --crop 'sugar beet' or --weed 'sugar beet'") as error:
        read_dataset(tmp_path)
    typed = shlex.split(str(error.value).split("Add ")[1])[1]
    assert roles(read_dataset(tmp_path, crop=[typed]))["sugar beet"] == Role.CROP
    put(tmp_path / "roles.toml", str(error.value).split(", as ")[1].split(" or ")[0])
    assert roles(read_dataset(tmp_path))["sugar beet"] == Role.CROP


def test_options_win_over_the_file_and_the_file_over_names(tmp_path):
    with_classes(tmp_path / "train", "weed", "Dock")
    put(tmp_path / "roles.toml", '\ufeffcrop = ["weed", "dock"]\r\n')
    for folder in (tmp_path, tmp_path / "train"):
        assert roles(read_dataset(folder, weed=["DOCK"])) == {"weed": Role.CROP, "Dock": Role.WEED}


@pytest.mark.parametrize(
    ("crop", "weed", "text", "cause"),
    [
        (["bet"], [], "", "--crop 'bet' is not a class; the classes are beet"),
        (["beet"], ["Beet"], "", "both crop and weed"),
        ([], [], 'crop = ["beet"]\nweed = ["beet"]', "roles.toml: 'beet' is given as both"),
        ([], [], 'crops = ["beet"]', "roles.toml: crops"),
        ([], [], "crop = [beet]", "roles.toml: .*line 1"),
        ([], [], "version = 2", "roles.toml: version"),
    ],
)
def test_roles_that_cannot_be_right(tmp_path, crop, weed, text, cause):
    put(with_classes(tmp_path, "beet") / "roles.toml", text)
    with pytest.raises(InputError, match=cause):
        read_labels(tmp_path, crop, weed)


def test_a_project_named_weed_makes_no_class_a_weed(tmp_path):
    assert roles(read_labels(with_classes(tmp_path, "maize", parent="weed"))) == {"maize": None}


COMMANDS = [["convert", "--to", to] for to in ("coco", "weedcoco", "yolo", "yolo-pose", "voc", "labelme")]


@pytest.mark.parametrize("command", [*COMMANDS, ["split"], ["tile"]], ids=" ".join)
def test_roles_survive_every_command(tmp_path, cli, command):
    with_classes(tmp_path / "in", "weed", "Ampfer größer", "unknown")
    result = cli("data", *command, "in", "--out", "out", "--crop", "weed", "--weed", "Ampfer größer")
    assert result.code == 0
    assert read_dataset(tmp_path / "out").photos[0].plants.roles.tolist() == [
        Role.CROP,
        Role.WEED,
        Role.UNKNOWN,
    ]

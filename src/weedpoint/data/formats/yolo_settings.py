"""What a YOLO data set says about itself, in data.yaml or a list of class names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from weedpoint.data import limits
from weedpoint.data.names import split_named
from weedpoint.data.parsing import FAULTS, cause, number, read_lines, read_text
from weedpoint.data.reading import Reading, Sheet
from weedpoint.errors import InputError


@dataclass(frozen=True)
class Settings:
    file: Path | None = None
    names: dict[float, str] = field(default_factory=dict)
    keypoint_shape: tuple[int, int] | None = None
    keypoint_names: Sequence[str] = ()
    splits: dict[str, list[str]] = field(default_factory=dict)

    def name(self, class_id: float) -> str:
        if class_id in self.names:
            return self.names[class_id]
        if self.names or class_id < 0 or class_id % 1:
            raise ValueError(f"class {class_id:g} has no name in {self.file or 'data.yaml'}")
        return f"{class_id:g}"


def read_settings(reading: Reading) -> dict[Path | None, Settings]:
    """The settings that hold in each folder and below it. Under None are those for anywhere else."""
    found: dict[Path | None, Settings] = {}
    for wanted, parse in ((_is_yaml, _from_yaml), (_is_name_list, _from_name_list)):
        # data.yaml goes before its neighbours, which may be old versions.
        for file in sorted(reading.folder.settings(wanted), key=lambda file: file.stem != "data"):
            try:
                settings = parse(file)
            except (*FAULTS, yaml.YAMLError) as error:  # no label can be read without its names
                raise InputError(f"{file}: {cause(error)}") from None
            if settings is not None:
                found.setdefault(None, settings)
                found.setdefault(file.parent, settings)
                reading.declared.update(settings.names.values())
        if found:
            break
    return found


class Splits:
    """The split that data.yaml gives each photo. Its paths are often another computer's."""

    def __init__(self, reading: Reading, settings: dict[Path | None, Settings]) -> None:
        folder = reading.folder
        known = {*folder.files, *(parent for path in folder.photos for parent in path.parents)}
        self._splits: dict[Path, str] = {}
        for base, found in settings.items():
            for split, stated in [(split, path) for split, paths in found.splits.items() for path in paths]:
                if base is None or found.file is None or (path := _locate(stated, base, known)) is None:
                    continue
                with reading.guard(path):
                    listed = [line for _, line in read_lines(path)] if path.is_file() else []
                    for target in filter(None, [path, *(folder.find(line, path) for line in listed)]):
                        if self._splits.setdefault(target, split) != split:
                            self._splits[target] = ""
                            reading.report(found.file, f"{stated} is in two splits, so that is ignored")

    def placed(self, sheet: Sheet) -> Sheet:
        given = (self._splits[path] for path in (sheet.path, *sheet.path.parents) if path in self._splits)
        return replace(sheet, split=next(given, "") or sheet.split)


def _locate(stated: str, base: Path, known: set[Path]) -> Path | None:
    """The longest end of a stated path that is there."""
    parts = [part for part in PureWindowsPath(stated).parts if part != ".."]
    for start in range(max(len(parts) - 8, 0), len(parts)):
        tells = start == 0 or start < len(parts) - 1 or split_named(Path(parts[-1]).stem)
        if tells and (path := base.joinpath(*parts[start:])) in known:
            return path
    return None


def _is_yaml(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml")


def _is_name_list(file: Path) -> bool:
    return file.name.lower() in ("classes.txt", "labels.txt", "_darknet.labels") or file.suffix == ".names"


def _from_name_list(file: Path) -> Settings:
    return Settings(file, dict(enumerate(line for _, line in read_lines(file, limits.SETTINGS_BYTES))))


def _from_yaml(file: Path) -> Settings | None:
    text = read_text(file, limits.SETTINGS_BYTES)
    if not re.search(r"^\W*names\W", text, re.MULTILINE) and file.stem != "data":  # some other program's file
        return None
    # This loader builds only text, lists and mappings: tags do nothing, and a class named `no` stays so.
    content = yaml.load(text, yaml.BaseLoader)
    if not isinstance(content, dict) or "names" not in content:
        raise ValueError("it has no `names`")
    names = content["names"]
    ids = [number(key, "a class id") for key in names] if isinstance(names, dict) else range(len(names))
    if isinstance(names, str):
        raise ValueError("`names` must be a list, such as [crop, weed]")
    shape = [number(value, "kpt_shape") for value in _texts(content.get("kpt_shape") or [], "kpt_shape")]
    if shape and not (len(shape) == 2 and shape[0] >= 1 and shape[1] in (2, 3)):
        raise ValueError("kpt_shape must be [points, 2] or [points, 3]")
    keypoint_names = content.get("kpt_names") or []
    if isinstance(keypoint_names, dict):  # one list a class
        keypoint_names = next(iter(keypoint_names.values()))
    return Settings(
        file,
        dict(
            zip(ids, _texts(list(names.values()) if isinstance(names, dict) else names, "names"), strict=True)
        ),
        (int(shape[0]), int(shape[1])) if shape else None,
        _texts(keypoint_names, "kpt_names"),
        {split_named(key): _texts(paths, key) for key, paths in content.items() if split_named(key)},
    )


def _texts(value: Any, key: str) -> list[str]:
    values = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in values):
        raise ValueError(f"`{key}` must be a plain list")
    return values

"""What a project's folder holds, by kind, for the pages' menus."""

import os
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from weedpoint.data.names import KIND_FOLDERS, split_named
from weedpoint.data.pictures import PICTURE_ENDINGS
from weedpoint.data.review import INDEX
from weedpoint.data.video import VIDEO_ENDINGS
from weedpoint.detect.card import CARD
from weedpoint.field.log import FRAMES
from weedpoint.web.project import MODELS, OUT, RUNS, Project

DEPTH, MOST_FOLDERS = 3, 2_000
_LABEL_ENDINGS = {".json", ".xml", ".txt", ".yaml"}


@dataclass
class Contents:
    photos: list[str] = field(default_factory=list)  # folders
    videos: list[str] = field(default_factory=list)
    datasets: list[str] = field(default_factory=list)
    reviews: list[str] = field(default_factory=list)
    models: list[str] = field(default_factory=list)
    rigs: list[str] = field(default_factory=list)


def contents_of(project: Project) -> Contents:
    found, waiting = Contents(), deque([(project.root, 0)])
    for _ in range(MOST_FOLDERS):
        if not waiting:
            break
        folder, depth = waiting.popleft()
        with suppress(OSError):
            below = _survey(project, folder, found)
            waiting += [(path, depth + 1) for path in below if depth < DEPTH]
    found.photos += [
        project.name(path) for path in sorted(project.root.glob(f"{RUNS}/*/{FRAMES}"))[::-1][:20]
    ]
    return found


def _survey(project: Project, folder: Path, found: Contents) -> list[Path]:
    """Note what this folder is, and return those to look into. Links are passed over."""
    with os.scandir(folder) as scan:
        entries = sorted((e for e in scan if e.name.isprintable()), key=lambda entry: entry.name)
    names, name = {entry.name for entry in entries}, project.name(folder)
    entries = [entry for entry in entries if entry.name[0] != "." and not entry.is_symlink()]
    folders = [Path(entry) for entry in entries if entry.is_dir() and entry.name != OUT]
    files = [Path(entry) for entry in entries if entry.is_file()]
    if folder != project.root:
        endings = {file.suffix.lower() for file in files}
        if INDEX in names:
            found.reviews.append(name)
            found.datasets.append(name)
        elif CARD in names:
            found.models.append(name)
        if names & {INDEX, CARD, "pyvenv.cfg"}:
            return []
        has_photos = bool(endings & PICTURE_ENDINGS) and not name.startswith(f"{MODELS}/")
        found.photos += [name] * has_photos
        has_parts = any(split_named(path.name) or path.name.lower() in KIND_FOLDERS for path in folders)
        found.datasets += [name] * bool(has_parts or (has_photos and endings & _LABEL_ENDINGS))
    for file in files:
        if file.suffix.lower() in VIDEO_ENDINGS:
            found.videos.append(project.name(file))
        elif file.suffix == ".onnx" and "checkpoint.pt" not in names:
            found.models.append(project.name(file))
        elif is_rig(file):
            found.rigs.append(project.name(file))
    return folders


def is_rig(file: Path) -> bool:
    """Other programs' settings may hold secrets, so the console shows no other TOML file."""
    if file.suffix != ".toml" or not file.is_file():
        return False
    with file.open("rb") as content:
        return file.stem.startswith("rig") or b"cameras" in content.read(100_000)

"""The project's folder. Every name that a browser sends becomes a path here, or is refused."""

import os
import re
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from weedpoint.data.pictures import find_files
from weedpoint.devices.cameras import is_stream
from weedpoint.errors import InputError
from weedpoint.ground.rig import Rig

PHOTOS, VIDEOS, LABELS, MODELS, OUT = "photos", "videos", "labels", "models", "weedpoint-out"
RUNS, SIMULATED_RUNS = f"{OUT}/runs", f"{OUT}/simulated-runs"
LONGEST_NAME = 150  # bytes

_NETWORK = re.compile(r"(?:rtsps?|rtmps?|https?|udp|tcp|srt)://", re.IGNORECASE)


class Project:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def path(self, name: str | Path) -> Path:
        """Nothing outside, whatever link leads there, and nothing hidden."""
        try:
            path = (self.root / name).resolve()
            parts = path.relative_to(self.root).parts
        except (ValueError, RuntimeError):
            raise InputError(f"{name}: it is outside the project's folder") from None
        if not parts or any(part.startswith(".") for part in parts):
            raise InputError(f"{name}: the console does not open this")
        return path

    def whole(self, name: str | Path) -> Path:
        """A file, or a folder that is about to be read with all that is in it."""
        if not (path := self.path(name)).exists():
            raise InputError(f"{name}: no such file or folder")
        for file in find_files(path):
            self.path(file)
        return path

    def new(self, folder: str, name: str) -> Path:
        """A path for a name that the user typed or uploaded."""
        plain = name.isprintable() and not re.search(r'^[.\s-]|\s$|[/\\:*?"<>|]', name)
        if not (plain and 0 < len(name.encode()) <= LONGEST_NAME):
            raise InputError(
                f"{name[:LONGEST_NAME]!r} cannot be a name: use up to {LONGEST_NAME} letters, "
                'none of / \\ : * ? " < > |, and no dot or dash first'
            )
        return self.path(Path(folder, name))

    def stamped(self, kind: str) -> Path:
        """A free path for output, named by the time."""
        return free(self.path(f"{OUT}/{kind}/{datetime.now(UTC):%Y%m%d-%H%M%SZ}"))

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def argument(self, path: Path) -> str:
        """For a command that runs in the project's folder, and must not take it for an option."""
        return f"./{self.name(path)}"

    def shown(self, message: object) -> str:
        return str(message).replace(f"{self.root}{os.sep}", "")

    def check_reach(self, rig: Rig, folder: Path, sources: bool = True) -> None:
        """A rig can be edited in the browser, so it must not lead to files outside either."""
        for camera in rig.cameras if sources else ():
            name = str(camera.source)
            if camera.source is not None and not is_stream(name):
                self.whole(folder / Path(name).expanduser())
            elif ".." in name or ("://" in name and not _NETWORK.match(name)):
                raise InputError("source: the console opens cameras, and recordings in the project's folder")
        if rig.safety.zones:
            self.path(folder / Path(rig.safety.zones).expanduser())


def free(path: Path) -> Path:
    """The path, or if it is taken, the like of name-2.jpg."""
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if not path.exists() else next(other for other in others if not other.exists())

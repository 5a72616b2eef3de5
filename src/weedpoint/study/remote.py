"""A study's runs on a cluster. Each checkpoint is sent home, so that another worker can go on from it."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from weedpoint.detect.card import CARD
from weedpoint.detect.spread import Cluster, Files, fetch, files_under, packed, unpack
from weedpoint.files import write_file
from weedpoint.study.photos import Photos
from weedpoint.study.run import OUTCOME, Run, perform

PROGRESS_STEP = 0.01


@dataclass(frozen=True)
class _Note:
    done: float
    changed: Files
    deleted: list[str]


def perform_on(
    cluster: Cluster, runs: Sequence[Run], photos: Photos, out: Path, progress: Callable[[Run, float], None]
) -> None:
    contents = {photo.path: cluster.share(photo.path.read_bytes()) for photo in photos.all}
    shared = cluster.share(photos), cluster.share(contents)

    def listen(run: Run, note: _Note) -> None:
        unpack(note.changed, out / run.place)
        for name in note.deleted:
            (out / run.place / name).unlink(missing_ok=True)
        progress(run, note.done)

    for _ in cluster.map(
        _perform_on_worker,
        runs,
        lambda run: (run, *shared, packed(out / run.place)),
        ahead=len(runs),
        listen=listen,
        num_cpus=min(runs[0].threads, max(cluster.cores)),
        num_gpus=int(cluster.has_gpus),
    ):
        pass


def _perform_on_worker(
    run: Run, photos: Photos, contents: dict[Path, Any], saved: Files, tell: Callable[[_Note], None]
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        places = {path: Path(scratch, str(number), path.name) for number, path in enumerate(contents)}
        for path, place in places.items():
            write_file(place, fetch(contents[path]))
        folder = Path(scratch, "run")
        unpack(saved, folder)
        sent, told = _stamps(folder), 0.0

        def progress(done: float) -> None:
            nonlocal sent, told
            stamps = _stamps(folder)
            if stamps != sent or done >= told + PROGRESS_STEP:
                changed = [name for name in stamps if stamps[name] != sent.get(name)]
                # These two say that all before them is whole.
                changed.sort(key=lambda name: (name == OUTCOME, name.endswith(CARD)))
                files = {name: (folder / name).read_bytes() for name in changed}
                tell(_Note(done, files, list(sent.keys() - stamps.keys())))
                sent, told = stamps, done

        perform(run, photos.moved(places.__getitem__), folder, progress)
        progress(1)


def _stamps(folder: Path) -> dict[str, int]:
    return {name: path.stat().st_mtime_ns for name, path in files_under(folder).items()}

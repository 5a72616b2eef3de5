"""A run's log: JSON lines, in gzip blocks that are each whole and on disk within a second."""

import gzip
import os
import shutil
import threading
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from weedpoint.data.pictures import write_picture
from weedpoint.errors import InputError
from weedpoint.field.records import Gap, Record, Start
from weedpoint.ground.rig import Rig

LOG, FRAMES = "log.jsonl.gz", "frames"
BLOCK_S = 0.4
MAX_WAITING = 5_000  # lines, while a disk hangs
FRAMES_STOP_MB = 500  # of free space, which is kept for the log
LONGEST_LINE = 50_000_000

_ENCODER = msgspec.json.Encoder(enc_hook=lambda number: number.item())  # for numpy's scalars


class LogWriter:
    """Writing never blocks and never fails: what a full disk refuses is counted in `lost`."""

    def __init__(self, parent: Path, start: Start) -> None:
        self.folder = parent / datetime.now(UTC).strftime("%Y%m%d-%H%M%SZ")
        self.lost, self.trouble = 0, ""
        self._start, self._told_lost, self._size, self._last_s = start, 0, 0, 0.0
        self._file: int | None = None
        self._lines: deque[Record | Callable[[], Record]] = deque()
        self._frames: deque[tuple[str, np.ndarray]] = deque(maxlen=8)
        self._closing = threading.Event()
        self._flush()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def write(self, record: Record | Callable[[], Record]) -> None:
        """A record that takes time to build may come as a function, which the log's thread calls."""
        if len(self._lines) < MAX_WAITING:
            self._lines.append(record)
        else:
            self.lost, self.trouble = self.lost + 1, "the disk is too slow"

    def keep_frame(self, camera: int, time_s: float, frame: np.ndarray) -> None:
        self._frames.append((f"{self.folder.name}_camera{camera}_{round(time_s * 1000):09d}.jpg", frame))

    def close(self) -> None:
        self._closing.set()
        self._thread.join(10)

    def _work(self) -> None:
        while not self._closing.wait(BLOCK_S):
            self._flush()
        self._flush()
        if self._file is not None:
            os.close(self._file)

    def _flush(self) -> None:
        waiting = (self._lines.popleft() for _ in range(len(self._lines)))
        records, lost = [line() if callable(line) else line for line in waiting], self.lost
        head: list[Record] = [] if self._size else [self._start]
        if lost > self._told_lost:
            head.append(Gap(self._last_s, lost - self._told_lost))
        try:
            if head or records:
                self._append(gzip.compress(_ENCODER.encode_lines(head + records), 1))
            self._told_lost, self._last_s = lost, records[-1].t if records else self._last_s
        except OSError as error:
            self.lost, self.trouble = self.lost + len(records), error.strerror or str(error)
        with suppress(OSError):
            while self._frames:
                name, frame = self._frames.popleft()
                if self._size and shutil.disk_usage(self.folder).free > FRAMES_STOP_MB * 1e6:
                    write_picture(self.folder / FRAMES / name, frame)

    def _append(self, block: bytes) -> None:
        if self._file is None:
            self._file = self._create()
        try:
            rest = block
            while rest:
                rest = rest[os.write(self._file, rest) :]
            os.fsync(self._file)
        except OSError:
            os.ftruncate(self._file, self._size)  # half a block would hide all that follow it
            raise
        self._size += len(block)

    def _create(self) -> int:
        first = self.folder
        first.parent.mkdir(parents=True, exist_ok=True)
        for number in count(2):
            with suppress(FileExistsError):
                self.folder.mkdir()
                break
            self.folder = first.with_name(f"{first.name}-{number}")
        file = os.open(self.folder / LOG, os.O_WRONLY | os.O_CREAT | os.O_EXCL | os.O_APPEND, 0o666)
        for folder in (self.folder, self.folder.parent):  # or a power cut could take the file's name
            with suppress(OSError):
                os.fsync(handle := os.open(folder, os.O_RDONLY))
                os.close(handle)
        return file


class LogReader:
    """Iterate for the records after `start`. A log that was cut off gives all up to the cut."""

    def __init__(self, path: Path) -> None:
        if path.is_dir() and not (path / LOG).exists():
            raise InputError(f"{path}: it holds no {LOG}; give the folder of one run")
        self.path = path / LOG if path.is_dir() else path
        self.problems: list[str] = []
        start = next(self._records(), None)
        if not isinstance(start, Start):
            raise InputError(f"{self.path}: not a run's log, or an empty one")
        self.start = start
        try:
            self.rig = Rig.model_validate(start.rig)
        except ValueError:
            raise InputError(f"{self.path}: the rig in its first line is damaged") from None

    def __iter__(self) -> Iterator[Record]:
        for record in self._records():
            if isinstance(record, Gap):
                self.problems.append(f"{self.path}: {record.lines} lines are missing after {record.t:.1f} s")
            elif not isinstance(record, Start):
                yield record

    def _records(self) -> Iterator[Record]:
        decoder, time_s = msgspec.json.Decoder(Record), None
        with gzip.open(self.path) as file:
            try:
                while line := file.readline(LONGEST_LINE):
                    record = decoder.decode(line)
                    time_s = record.t
                    yield record
            except (EOFError, gzip.BadGzipFile, zlib.error, msgspec.MsgspecError, UnicodeError) as error:
                if time_s is None and "$.version" in str(error):
                    raise InputError(f"{self.path}: a newer Weedpoint wrote it; upgrade") from None
                self.problems.append(f"{self.path}: it is cut off after {time_s or 0:.1f} s")


def find_logs(path: Path) -> list[Path]:
    """A log, a run's folder, or a folder of runs."""
    return sorted(path.rglob(LOG)) if path.is_dir() else [path] if path.name.endswith(".gz") else []


def rig_for_log(rig: Rig) -> dict[str, Any]:
    device = {"device": True}
    hidden: dict[str, Any] = {
        "cameras": {"__all__": {"source"}},
        "lasers": {"__all__": device},
        "boom": device,
        "position": device,
        "safety": {"interlock"},
    }
    settings = rig.model_dump(mode="json", exclude=hidden)
    if rig.position:
        settings["position"]["device"] = {"driver": rig.position.device.driver}
    return settings

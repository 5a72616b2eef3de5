"""Spreading work over a Ray cluster. Its workers need no shared file system."""

import logging
import os
import re
import socket
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from weedpoint.errors import InputError
from weedpoint.files import write_file

T = TypeVar("T")
R = TypeVar("R")
Files = dict[str, bytes]
TRIES = 5  # a job that has lost this many workers is what kills them
KNOCK_S = 5


class Cluster:
    def __init__(self, ray: Any, address: str) -> None:
        self._ray, self._name = ray, f"--ray {address}"
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        self.cores = [int(node.get("CPU", 0)) for node in nodes]
        self.has_gpus = any(node.get("GPU") for node in nodes)
        if not any(self.cores):
            raise InputError(f"{self._name}: no worker with a CPU has joined this cluster")

    def share(self, value: object) -> Any:
        """Send a large value once. As an argument the result stands for it; inside one, `fetch` it."""
        return self._ray.put(value)

    def map(
        self,
        work: Callable[..., R],
        items: Iterable[T],
        arguments: Callable[[T], Sequence[object]],
        *,
        ahead: int,
        listen: Callable[[T, Any], None] | None = None,
        **resources: int,
    ) -> Iterator[R]:
        """`work(*arguments(item))` for each item, in order, with at most `ahead` in hand.

        If a worker dies, `arguments` is asked again and the job goes to another. With `listen`, the work
        gets a last argument: a function that passes a note to `listen` at once.
        """
        task = self._ray.remote(max_retries=0, **resources)(_perform)
        waiting = enumerate(items)
        running: dict[Any, tuple[int, T, int]] = {}
        finished: dict[int, R] = {}

        def start(number: int, item: T, tries: int) -> None:
            running[task.remote(work, listen is not None, *arguments(item))] = (number, item, tries)

        for wanted in count():
            for number, item in islice(waiting, ahead - len(running) - len(finished)):
                start(number, item, 1)
            while wanted not in finished:
                if not running:
                    return
                for job in self._ray.wait(list(running), timeout=1)[0]:
                    number, item, tries = running.pop(job)
                    try:
                        is_result, value = self._ray.get(next(job))
                    except self._ray.exceptions.RayError as error:
                        self._raise_unless_lost(error, tries)
                        start(number, item, tries + 1)
                        continue
                    if is_result:
                        finished[number] = value
                    elif listen:
                        running[job] = (number, item, tries)
                        listen(item, value)
            yield finished.pop(wanted)

    def _raise_unless_lost(self, error: Exception, tries: int) -> None:
        cause = getattr(error, "cause", None) or error
        if isinstance(cause, InputError):
            raise InputError(str(cause)) from None
        if isinstance(cause, ImportError) or "ModuleNotFoundError" in str(error):
            raise InputError(f"{self._name}: install the same Weedpoint, with its extras, on each worker")
        if not isinstance(cause, self._ray.exceptions.RayError):
            raise error
        if tries == TRIES:
            raise InputError(f"{self._name}: one job lost {TRIES} workers; they may be short of memory")


@contextmanager
def joined(address: str | None) -> Iterator[Cluster | None]:
    """The cluster whose head is at HOST:PORT, or None for no address. It never starts one."""
    if address is None:
        yield None
        return
    _knock(address)
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        import ray
    except ImportError:
        raise InputError("--ray needs the ray extra: run `pip install '.[ray]'`") from None
    try:
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (ConnectionError, RuntimeError, ValueError) as error:
            cause = " ".join(str(error).split())[:300]
            raise InputError(f"--ray {address}: this machine cannot join: {cause}") from None
        yield Cluster(ray, address)
    finally:
        ray.shutdown()  # which also ends this program's jobs


def fetch(shared: Any) -> Any:
    """On a worker, the value that was given to `Cluster.share`."""
    import ray

    return ray.get(shared)


def files_under(folder: Path) -> dict[str, Path]:
    """By their names within it, without hidden drafts."""
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("[!.]*") if path.is_file()}


def packed(folder: Path) -> Files:
    return {name: path.read_bytes() for name, path in files_under(folder).items()}


def unpack(files: Files, folder: Path) -> None:
    for name, content in files.items():
        write_file(folder / name, content)


def _knock(address: str) -> None:
    """Ray itself would wait for minutes, and takes some words as an order to start a cluster."""
    parts = re.fullmatch(r"([\w.-]+|\[[\da-fA-F:]+\]):(\d{1,5})", address)
    if not parts or int(parts[2]) > 65535:
        raise InputError(f"--ray {address}: give the head's HOST:PORT, as `ray start --head` prints it")
    try:
        socket.create_connection((parts[1].strip("[]"), int(parts[2])), KNOCK_S).close()
    except (OSError, UnicodeError):
        raise InputError(f"--ray {address}: nothing answers there; is the cluster running?") from None


def _perform(work: Callable[..., object], tells: bool, *arguments: object) -> Iterator[tuple[bool, object]]:
    """On a worker: each note as it is told, and then the result."""
    notes: SimpleQueue[tuple[bool, object] | None] = SimpleQueue()
    if tells:
        arguments += (lambda note: notes.put((False, note)),)
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(work, *arguments)
        job.add_done_callback(lambda _: notes.put(None))
        while note := notes.get():
            yield note
    yield True, job.result()

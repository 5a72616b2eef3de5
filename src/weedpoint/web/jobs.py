"""Long work in the background: one job of each kind at a time, which any browser can follow or cancel."""

import os
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

from weedpoint.errors import InputError
from weedpoint.web.project import Project

T = TypeVar("T")

# -P keeps the project's folder off the import path.
WEEDPOINT = [sys.executable, "-P", "-u", "-m", "weedpoint"]
NICENESS = 10  # a live run comes first

_numbers = count(1)


class Cancelled(Exception):
    pass


class Job:
    def __init__(self, project: Project, title: str, output: str) -> None:
        self.number, self.title, self.output = next(_numbers), title, output
        self.state, self.error = "running", ""
        self.share: float | None = None
        self._project, self._lines = project, deque[str](maxlen=80)
        self._cancelled = False
        self._process: subprocess.Popen[str] | None = None

    def say(self, *lines: object) -> None:
        self._lines.extend(self._project.shown(line)[:500] for line in lines)

    def advance(self, share: float) -> None:
        if self._cancelled:
            raise Cancelled
        self.share = min(self.share + share, 1) if self.share else share

    def through(self, items: Iterable[T], total: int, part: float = 1) -> Iterator[T]:
        """The items, which are this `part` of the job."""
        for item in items:
            yield item
            self.advance(part / max(total, 1))

    def command(self, *arguments: str) -> None:
        """Run `weedpoint ARGUMENTS` in the project's folder."""
        with subprocess.Popen(
            [*WEEDPOINT, *arguments],
            cwd=self._project.root,
            env=os.environ | {"COLUMNS": "110", "TERM": "dumb", "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            self._process = process
            with suppress(AttributeError, OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
            if self._cancelled:
                process.terminate()
            for line in process.stdout or ():
                self.say(line.rstrip())
                if done := re.match(r" *(\d+)% ", line):
                    self.share = int(done[1]) / 100
        if self._cancelled:
            raise Cancelled
        if process.returncode:
            raise InputError(self._lines.pop() if self._lines else f"exit status {process.returncode}")

    def cancel(self) -> None:
        self._cancelled = True
        if self._process:
            self._process.terminate()

    def do(self, work: Callable[["Job"], None]) -> None:
        try:
            work(self)
            self.state = "done"
        except Cancelled:
            self.state = "cancelled"
        except Exception as error:
            self.error, self.state = self._project.shown(error) or type(error).__name__, "failed"
            if not isinstance(error, InputError | OSError):
                raise

    def figures(self) -> dict[str, Any]:
        keys = ("number", "title", "output", "state", "error", "share")
        return {key: getattr(self, key) for key in keys} | {"lines": list(self._lines.copy())}


class Jobs:
    def __init__(self) -> None:
        self.latest: dict[str, Job] = {}  # by kind
        self._lock = threading.Lock()
        self._threads: dict[str, threading.Thread] = {}

    def running(self) -> list[Job]:
        return [job for job in list(self.latest.values()) if job.state == "running"]

    def start(self, kind: str, job: Job, work: Callable[[Job], None]) -> None:
        with self._lock:
            if (last := self.latest.get(kind)) and last.state == "running":
                raise InputError(f"{last.title} is not done yet; wait, or cancel it")
            self.latest[kind] = job
            self._threads[kind] = threading.Thread(target=job.do, args=(work,), daemon=True)
            self._threads[kind].start()

    def close(self) -> None:
        for job in self.running():
            job.cancel()
        for thread in self._threads.values():
            thread.join(5)

"""Runs: past logs, with their maps, and the reports of simulations."""

import shutil
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from weedpoint.errors import InputError
from weedpoint.field.log import FRAMES, LOG, LogReader
from weedpoint.field.summary import summarise
from weedpoint.files import replacing
from weedpoint.web.console import Console
from weedpoint.web.jobs import Job
from weedpoint.web.project import OUT, RUNS, SIMULATED_RUNS, free
from weedpoint.web.routes import get, post

MOST_LISTED, MOST_FRAMES = 500, 12

Positive = Annotated[float, Field(gt=0)]


class RunsPage:
    def __init__(self, console: Console) -> None:
        self._console, self._project = console, console.project
        self._summary = lru_cache(8)(lambda log, _: summarise(LogReader(log)))

    @get
    def past(self) -> dict[str, Any]:
        """The newest first."""
        logs = self._newest(f"{RUNS}/*/{LOG}", f"{SIMULATED_RUNS}/*/{LOG}")
        reports = self._newest(f"{OUT}/*/report.html", f"{OUT}/*/*/report.html")
        return {
            "runs": [self._heading(log) for log in logs],
            "reports": [
                {"path": self._project.name(path), "time_s": path.stat().st_mtime} for path in reports
            ],
        }

    @get
    def run(self, run: str) -> dict[str, Any]:
        self._console.check_unarmed()
        log = self._project.path(f"{run}/{LOG}")
        summary, frames = self._summary(log, log.stat().st_size), sorted(log.parent.glob(f"{FRAMES}/*.jpg"))
        maps = self._newest(f"{self._project.name(log.parent)}/map*/map.png")
        return {
            "summary": summary,
            "problems": [self._project.shown(problem) for problem in summary.problems],
            "frames": [self._project.name(path) for path in frames[:: len(frames) // MOST_FRAMES + 1]],
            "map": self._project.name(maps[0].parent) if maps else None,
        }

    @post
    def map(self, run: str, cell_m: Positive, rate: Positive | None = None) -> object:
        folder = self._project.whole(run)
        out = free(folder / "map")
        arguments = [self._project.argument(folder / LOG), "--out", self._project.argument(out)]
        arguments += [f"--cell-m={cell_m}"] + ([f"--rate={rate}"] if rate else [])

        def work(job: Job) -> None:
            job.command("map", *arguments)
            with replacing(out.with_suffix(".zip")) as draft:
                shutil.make_archive(str(draft.with_suffix("")), "zip", out)

        return self._console.start_job("map", f"Mapping {folder.name}", out, work)

    def _newest(self, *patterns: str) -> list[Path]:
        root = self._project.root
        paths = [path for pattern in patterns for path in root.glob(pattern) if path.resolve() == path]
        paths = [path for path in paths if "/." not in self._project.name(path)]  # still being written
        return sorted(paths, key=lambda path: -path.stat().st_mtime)[:MOST_LISTED]

    def _heading(self, log: Path) -> dict[str, Any]:
        heading = {"path": self._project.name(log.parent), "bytes": log.stat().st_size}
        try:
            reader = LogReader(log)
        except InputError as error:
            return heading | {"fault": self._project.shown(error)}
        tool = "boom" if reader.rig.boom else "lasers"
        simulated = log.is_relative_to(self._project.root / SIMULATED_RUNS)
        kind = "Armed" if reader.start.armed else "Simulated" if simulated else "Dry run"
        return heading | {"utc": reader.start.utc, "kind": kind, "tool": tool}

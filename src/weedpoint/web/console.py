"""What the pages share: the project, its jobs and the live run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from weedpoint.detect.card import CARD
from weedpoint.detect.models import STARTER
from weedpoint.errors import InputError
from weedpoint.field.remote import RemoteRun
from weedpoint.ground.rig_file import preset_names, preset_text, read_text
from weedpoint.web.contents import is_rig
from weedpoint.web.jobs import Job, Jobs
from weedpoint.web.project import Project

PRESET = "preset:"  # before a preset's name, where a rig's file may be named
RENDERED = ":rendered"  # where a source of frames may be named


@dataclass
class Console:
    project: Project
    may_arm: bool = False
    model: str | None = None  # from the command line, so it may lie outside the project
    jobs: Jobs = field(default_factory=Jobs)
    run: RemoteRun | None = None
    mode: str = ""  # of the run: simulated, dry or armed

    @property
    def running(self) -> bool:
        return self.run is not None and not self.run.over

    @property
    def given_models(self) -> list[str]:
        others = [card.parent.name for card in sorted(STARTER.parent.glob(f"*/{CARD}"))]
        names = [self.model or "starter", "starter", *(n for n in others if n != STARTER.name), "green"]
        return list(dict.fromkeys(names))

    def model_named(self, name: str) -> str:
        """What `Detector.load` takes."""
        return name if name in self.given_models else str(self.project.whole(name))

    def rig_named(self, name: str) -> tuple[str, Path]:
        """A rig's text, and where it lies or would lie."""
        if name.startswith(PRESET) and (preset := name.removeprefix(PRESET)) in preset_names():
            return preset_text(preset), self.project.root / f"{preset}.toml"
        if not is_rig(path := self.project.path(name)):
            raise InputError(f"{name}: not a rig file")
        return read_text(path), path

    def check_unarmed(self) -> None:
        run = self.run
        if run and not run.over and self.mode == "armed" and (run.status is None or run.status["armed"]):
            raise InputError("the machine is armed and needs the processor; stop it first")

    def start_job(
        self, kind: str, title: str, output: Path, work: Callable[[Job], None]
    ) -> dict[str, object]:
        self.check_unarmed()
        self.jobs.start(kind, job := Job(self.project, title, self.project.name(output)), work)
        return job.figures()

    def close(self) -> None:
        if self.run:
            self.run.close()
        self.jobs.close()

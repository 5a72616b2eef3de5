"""Field: starting, watching, arming and stopping a run."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from starlette.responses import Response

from weedpoint.errors import InputError
from weedpoint.field.rehearsal import prepare_rendered
from weedpoint.field.remote import RemoteRun
from weedpoint.field.setup import Setup, model_of, prepare
from weedpoint.ground.rig_file import parse_rig
from weedpoint.web.console import PRESET, RENDERED, Console
from weedpoint.web.project import RUNS, SIMULATED_RUNS
from weedpoint.web.routes import get, post

Sensitivity = Literal["low", "normal", "high"]


class FieldPage:
    """What starts or stops a run is `async`, so it waits for no thread and keeps the order it came in."""

    def __init__(self, console: Console) -> None:
        self._console, self._project = console, console.project
        self._key = ""  # only the browser that started the run has it
        self._sensitivity: Sensitivity = "normal"
        self._about: dict[str, Any] = {"number": 0}

    @post
    async def start(self, rig: str, source: str = "", model: str = "", arm: bool = False) -> dict[str, str]:
        """With no `source` or `model`, the rig's own."""
        console = self._console
        if console.running:
            raise InputError("a run is going on; stop it first")
        if arm:
            self._check_arming(source, model)
        text, path = console.rig_named(rig)
        machine = parse_rig(text, rig)
        chosen = console.model_named(model) if model else None if machine.model or arm else console.model
        self._project.check_reach(machine, path.parent, sources=not source)
        if source == RENDERED:
            setup: Callable[[], Setup] = partial(prepare_rendered, machine, chosen or model_of(machine, path))
        elif rig.startswith(PRESET):
            raise InputError("a preset drives only over the rendered field; save it as a rig on the Rig page")
        else:
            sources = [str(self._project.whole(source))] * len(machine.cameras) if source else []
            setup = partial(prepare, path, sources, arm, chosen)
        cameras, self._key = len(machine.cameras), secrets.token_hex(16)
        console.mode = "armed" if arm else "simulated" if source == RENDERED else "dry"
        logs = self._project.path(SIMULATED_RUNS if source == RENDERED else RUNS)
        console.run = RemoteRun(setup, cameras, logs, self._sensitivity)
        self._about = {"number": self._about["number"] + 1, "rig": rig, "source": source, "cameras": cameras}
        return {"key": self._key}

    @post
    async def stop(self) -> None:
        """Any browser may."""
        if self._console.run:
            self._console.run.stop()

    @post
    async def state(self, key: str = "") -> dict[str, Any]:
        """Asking with the key keeps an armed run armed."""
        console, run = self._console, self._console.run
        if run and key and secrets.compare_digest(key.encode(), self._key.encode()):
            run.renew()
        return {
            "run": run and self._about | self._figures(run),
            "may_arm": console.may_arm,
            "sensitivity": self._sensitivity,
            "jobs": {kind: job.figures() for kind, job in list(console.jobs.latest.items())},
        }

    @post
    async def sensitivity(self, level: Sensitivity) -> None:
        self._sensitivity = level
        if self._console.run:
            self._console.run.choose(level)

    @get
    def view(self, camera: int = 0, after: int = 0) -> Response:
        """A browser asks when it has drawn the last picture, so a slow one only sees fewer."""
        if not (self._console.run and (newest := self._console.run.picture(camera, after, wait_s=0.5))):
            return Response(status_code=204)
        return Response(newest[1], headers={"x-number": str(newest[0]), "cache-control": "no-store"})

    def _figures(self, run: RemoteRun) -> dict[str, Any]:
        over, status = run.over, run.status  # in this order, so that a run that is over has its last status
        return {
            "mode": self._console.mode,
            "over": over,
            "error": run.error and self._project.shown(run.error),
            "status": status and status | {"log": self._project.shown(status["log"])},
        }

    def _check_arming(self, source: str, model: str) -> None:
        if not self._console.may_arm:
            raise InputError("this console cannot arm; start it as `weedpoint serve --arm`")
        if source or model:
            raise InputError("only a rig's own cameras and model can be armed")
        if busy := self._console.jobs.running():
            raise InputError(f"{busy[0].title} would slow the machine; wait, or cancel it")
